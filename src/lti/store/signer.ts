import {
  base64url,
  calculateJwkThumbprint,
  exportJWK,
  generateKeyPair,
  importJWK,
  type JWK,
  type JWTPayload,
  SignJWT,
} from "jose";
import { rowsOf } from "./schema.ts";

const ALGORITHM = "RS256";
/** A platform whose clock is behind ours refuses a token that seems to come from the future. */
const BACKDATING = "60s ago";

/** The tool's own keys, which it makes on first use and keeps. They don't depend on LTI_SECRET, so that can change. */
export interface Signer {
  publicKey: JWK;
  /** For all that only the tool reads back: states, tickets and the seeds of students' inputs. */
  macKey: Uint8Array;
  /** A JWT that a platform can verify, good for five minutes. */
  sign(claims: JWTPayload): Promise<string>;
}

async function keep(sql: SqlStorage, name: string, make: () => Promise<string>): Promise<string> {
  const read = (): string | undefined =>
    rowsOf<{ value: string }>(sql, "SELECT value FROM secrets WHERE name = ?", name)[0]?.value;
  if (read() === undefined) sql.exec("INSERT OR IGNORE INTO secrets VALUES (?, ?)", name, await make());
  return read() as string;
}

async function makeSigningKey(): Promise<string> {
  const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
  return JSON.stringify(await exportJWK(privateKey));
}

export async function loadSigner(sql: SqlStorage): Promise<Signer> {
  const privateJwk: JWK = JSON.parse(await keep(sql, "signing-key", makeSigningKey));
  const macKey = await keep(sql, "mac-key", async () => base64url.encode(crypto.getRandomValues(new Uint8Array(32))));
  const privateKey = await importJWK(privateJwk, ALGORITHM);
  const kid = await calculateJwkThumbprint(privateJwk);
  return {
    // Older Moodles can't read a key without `alg`.
    publicKey: { kty: privateJwk.kty, n: privateJwk.n, e: privateJwk.e, kid, alg: ALGORITHM, use: "sig" },
    macKey: base64url.decode(macKey),
    sign: (claims) =>
      new SignJWT(claims)
        .setProtectedHeader({ alg: ALGORITHM, typ: "JWT", kid })
        .setIssuedAt(BACKDATING)
        .setExpirationTime("5m")
        .sign(privateKey),
  };
}
