import { sha256 } from "hono/utils/crypto";

/** A short hash of some inputs' judge texts. Clients and courses store it, so it must never change. */
export async function fingerprintOf(inputs: readonly string[]): Promise<string> {
  return `${await sha256(JSON.stringify(inputs))}`.slice(0, 16);
}
