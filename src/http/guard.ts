import { ApiError } from "./errors.ts";
import type { Route } from "./route.ts";
import type { AccessLevel, HostSettings } from "./settings.ts";

/** Takes a time that depends on the length of `token` alone. */
export function isSameSecret(token: string, key: string): boolean {
  let difference = token.length ^ key.length;
  for (let index = 0; index < token.length; index++)
    difference |= token.charCodeAt(index) ^ key.charCodeAt(index % key.length);
  return difference === 0;
}

/** Hono's `bearerAuth` answers 400 to a key like pa$$word!. */
export function bearerTokenOf({ headers }: Request): string | undefined {
  return /^Bearer +(.+)$/is.exec(headers.get("Authorization") ?? "")?.[1];
}

export function unauthorized(hasToken: boolean, hasApiKeys = true): ApiError {
  const found = hasToken ? "Found a key that this server does not know" : "This route needs a key";
  const challenge = `Bearer realm="answerkey"${hasToken ? ', error="invalid_token"' : ""}`;
  const headers = { "WWW-Authenticate": challenge };
  const advice = hasApiKeys ? "" : " The server has no teacher's key yet: whoever runs it sets one in API_KEYS.";
  return new ApiError("unauthorized", `${found}; send one as Authorization: Bearer <key>.${advice}`, { headers });
}

export function forbidden(): ApiError {
  const headers = { "WWW-Authenticate": 'Bearer realm="answerkey", error="insufficient_scope"' };
  const detail =
    "Found a student's key, and this route gives answers away. Such a key can get inputs, check and grade.";
  return new ApiError("forbidden", detail, { headers });
}

export function rateLimited(seconds: number): ApiError {
  const headers = { "Retry-After": `${seconds}` };
  return new ApiError("rate-limited", `Too many requests from this key or address. Try again in ${seconds} s.`, {
    headers,
  });
}

/** What a caller with no key gets. A list of only commas holds no key, but was meant to close the server, so it does. */
export function publicAccessOf({ apiKeys, studentKeys, publicAccess }: HostSettings): AccessLevel {
  if (studentKeys?.trim()) return "statements";
  if (apiKeys?.trim()) return publicAccess && publicAccess !== "statements" ? "verdicts" : "statements";
  return publicAccess ?? "answers";
}

/** Every key is compared, and only its number goes further, so that no key reaches a log. */
function indexOfKey(token: string | undefined, list = ""): number {
  if (!token) return -1;
  const keys = list.split(",").flatMap((key) => key.trim() || []);
  return keys.map((key) => isSameSecret(token, key)).indexOf(true);
}

/** Throws unless the rate limit and the keys let a request in. A private reply must stay out of shared caches. */
export async function admit(
  { access }: Route,
  request: Request,
  settings: HostSettings,
): Promise<{ getsAnswers: boolean; isPrivate: boolean }> {
  const { rateLimit } = settings;
  const token = bearerTokenOf(request);
  const [full, student] = [indexOfKey(token, settings.apiKeys), indexOfKey(token, settings.studentKeys)];
  // A key in both lists is known to students, so it is theirs.
  const isStudent = student >= 0;
  if (rateLimit && access !== "free") {
    const address = (): string => `address ${rateLimit.addressOf(request)}`;
    const client = isStudent ? `student key ${student}, ${address()}` : full >= 0 ? `key ${full}` : address();
    if (!(await rateLimit.allow(client))) throw rateLimited(rateLimit.retryAfterSeconds);
  }

  const publicAccess = publicAccessOf(settings);
  const getsAnswers = publicAccess === "answers" || (full >= 0 && !isStudent);
  if (access === "free" || access === "public" || publicAccess === "answers") return { getsAnswers, isPrivate: false };
  const isOpen = access === "student" && publicAccess === "verdicts" && token === undefined;
  if (full < 0 && !isStudent && !isOpen) throw unauthorized(token !== undefined, Boolean(settings.apiKeys));
  if (isStudent && access !== "student") throw forbidden();
  return { getsAnswers, isPrivate: true };
}
