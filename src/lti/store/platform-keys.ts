import type { JWK } from "jose";
import * as z from "zod";
import { CallError, callPlatform, parseReply, type UrlPolicy } from "../outgoing.ts";

/** After this, a key that the platform has withdrawn stops working. */
const MAX_AGE_MS = 3_600_000;
/** After a fetch that did not help, so that made-up key ids can't turn launches into a flood of calls. */
const COOL_DOWN_MS = 5000;

const keySetSchema = z.object({ keys: z.array(z.looseObject({ kid: z.string().optional() })) });

/** A key, or why there is none, as a clause. */
export type KeyLookup = { key: JWK } | { fault: string };

/** One platform's public keys. Launches that arrive together share one fetch. */
export class PlatformKeys {
  private readonly url: string;
  private readonly policy: UrlPolicy;
  private keys: JWK[] = [];
  private fetchedAt = 0;
  private quietUntil = 0;
  private fault: string | undefined;
  private fetching: Promise<void> | undefined;

  constructor(url: string, policy: UrlPolicy) {
    this.url = url;
    this.policy = policy;
  }

  async find(kid: string): Promise<KeyLookup> {
    const current = (): JWK | undefined =>
      Date.now() - this.fetchedAt < MAX_AGE_MS ? this.keys.find((key) => key.kid === kid) : undefined;
    if (!current() && Date.now() >= this.quietUntil) {
      this.fetching ??= this.refresh().finally(() => {
        this.fetching = undefined;
      });
      await this.fetching;
      if (!current()) this.quietUntil = Date.now() + COOL_DOWN_MS;
    }
    const key = current();
    return key ? { key } : { fault: this.fault ?? "the platform does not publish the key that signed it" };
  }

  private async refresh(): Promise<void> {
    try {
      this.keys = parseReply(
        await callPlatform(this.url, { headers: {} }, this.policy),
        "its keys",
        keySetSchema.parse,
      ).keys;
      this.fetchedAt = Date.now();
      this.fault = undefined;
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      this.fault = error.message;
    }
  }
}
