/** Sends scores to platforms, by Assignment and Grade Services. */
import * as z from "zod";
import { quote } from "../../text/faults.ts";
import { SCORE_SCOPE } from "../claims.ts";
import {
  CallError,
  callPlatform,
  describeReply,
  isAllowedUrl,
  jsonOf,
  type PlatformReply,
  type UrlPolicy,
} from "../outgoing.ts";
import type { Platform } from "../platform.ts";
import { dueParcels, type Outcome, type Parcel, settle, stamp } from "./outbox.ts";
import { findPlatforms } from "./platforms.ts";
import type { Signer } from "./signer.ts";

/** A Worker may wait on six connections at once. */
const BATCH_SIZE = 5;
/** On the free plan, one run may make 50 calls, and a score can take two. */
const BATCHES_PER_RUN = 4;
const TOKEN_MARGIN_MS = 60_000;

/** Each can pass: a stale token, a slow or busy platform, or a second score in one second. */
const PASSING_STATUSES = [401, 408, 409, 425, 429];

const tokenSchema = z.object({ access_token: z.string().min(1), expires_in: z.coerce.number().catch(3600) });

/** Moodle's line item ends in a query, so this can't just be appended. */
function scoresUrl(lineItemUrl: string): string {
  const url = new URL(lineItemUrl);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/scores`;
  return url.href;
}

/** How long Retry-After asks us to wait, in seconds or as a date. */
function pauseOf({ headers }: PlatformReply): number | undefined {
  const value = headers.get("Retry-After") ?? "";
  const pauseMs = /^\d+$/.test(value) ? 1000 * Number(value) : Date.parse(value) - Date.now();
  return pauseMs > 0 ? pauseMs : undefined;
}

export function outcomeOf(reply: PlatformReply): Outcome {
  const { status, text } = reply;
  if (status < 300) return { kind: "delivered" };
  const note = `The platform answered ${describeReply(reply)}`;
  // Canvas answers 400 to a timestamp that is older than its own, and 403 when it throttles.
  const isPassingOnCanvas = (status === 400 && /timestamp/i.test(text)) || (status === 403 && /rate limit/i.test(text));
  const canPass = status >= 500 || PASSING_STATUSES.includes(status) || isPassingOnCanvas;
  return canPass ? { kind: "retry", note, pauseMs: pauseOf(reply) } : { kind: "refused", note };
}

export class Courier {
  private readonly sql: SqlStorage;
  private readonly signer: Signer;
  private readonly policy: UrlPolicy;
  /** By platform. Scores that are sent together share one request for a token. */
  private readonly tokens = new Map<string, { value: Promise<string>; expiresAt: number }>();

  constructor(sql: SqlStorage, signer: Signer, policy: UrlPolicy) {
    this.sql = sql;
    this.signer = signer;
    this.policy = policy;
  }

  async deliverDue(): Promise<void> {
    for (let batch = 0; batch < BATCHES_PER_RUN; batch++) {
      const parcels = dueParcels(this.sql, BATCH_SIZE);
      await Promise.all(parcels.map(async (parcel) => settle(this.sql, parcel, await this.deliver(parcel))));
    }
  }

  forget(platform: string): void {
    this.tokens.delete(platform);
  }

  private async deliver(parcel: Parcel): Promise<Outcome> {
    if (!isAllowedUrl(parcel.lineItemUrl, this.policy)) {
      return { kind: "refused", note: `The line item ${quote(parcel.lineItemUrl)} is not a public HTTPS address.` };
    }
    const [platform] = findPlatforms(this.sql, { id: parcel.platform });
    try {
      const token = await this.tokenFor(platform);
      const sentAt = stamp(this.sql, parcel);
      if (sentAt === undefined) return { kind: "refused", note: "The platform has been removed." };
      const body = JSON.stringify({
        userId: parcel.user,
        scoreGiven: parcel.passed,
        scoreMaximum: parcel.total,
        activityProgress: "Completed",
        gradingProgress: "FullyGraded",
        timestamp: new Date(sentAt).toISOString(),
        // Without it, Canvas takes a grade that was held up for late work.
        submission: { submittedAt: new Date(parcel.bestAt).toISOString() },
      });
      const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/vnd.ims.lis.v1.score+json" };
      const reply = await callPlatform(scoresUrl(parcel.lineItemUrl), { method: "POST", headers, body }, this.policy);
      if (reply.status === 401) this.forget(platform.id);
      return outcomeOf(reply);
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      return { kind: "retry", note: `The grade could not be sent: ${error.message}.` };
    }
  }

  private tokenFor(platform: Platform): Promise<string> {
    const held = this.tokens.get(platform.id);
    if (held && held.expiresAt > Date.now()) return held.value;
    const entry = {
      expiresAt: Number.POSITIVE_INFINITY,
      value: this.requestToken(platform).then(
        (token): string => {
          entry.expiresAt = Date.now() + 1000 * token.expires_in - TOKEN_MARGIN_MS;
          return token.access_token;
        },
        (error): never => {
          this.forget(platform.id);
          throw error;
        },
      ),
    };
    this.tokens.set(platform.id, entry);
    return entry.value;
  }

  private async requestToken({ clientId, tokenUrl }: Platform): Promise<z.infer<typeof tokenSchema>> {
    const body = new URLSearchParams({
      grant_type: "client_credentials",
      scope: SCORE_SCOPE,
      client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
      client_assertion: await this.signer.sign({
        iss: clientId,
        sub: clientId,
        aud: tokenUrl,
        jti: crypto.randomUUID(),
      }),
    }).toString();
    const headers = { "Content-Type": "application/x-www-form-urlencoded" };
    return jsonOf(
      await callPlatform(tokenUrl, { method: "POST", headers, body }, this.policy),
      "a token",
      tokenSchema.parse,
    );
  }
}
