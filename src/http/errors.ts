import type { Context } from "hono";
import { getRuntimeKey } from "hono/adapter";
import { type Fault, type FaultCode, InputError } from "../text/faults.ts";
import { inLanguage, type Language, type Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { type HeaderMap, reply } from "./reply.ts";

/** Every kind of error, by the slug that ends its `type`. Clients switch on these, so they never change. */
export const ERROR_KINDS = {
  "invalid-query": { status: 400, title: "Invalid query" },
  "invalid-json": { status: 400, title: inLanguage(say.invalidJson) },
  "invalid-multipart": { status: 400, title: "Invalid multipart body" },
  "invalid-encoding": { status: 400, title: inLanguage(say.invalidEncoding) },
  "incomplete-body": { status: 400, title: "Incomplete body" },
  unauthorized: { status: 401, title: "Key missing or wrong" },
  forbidden: { status: 403, title: "Not open to a student's key" },
  "not-found": { status: 404, title: "Not found" },
  "method-not-allowed": { status: 405, title: "Method not allowed" },
  "not-acceptable": { status: 406, title: "Not acceptable" },
  "stale-inputs": { status: 409, title: "The inputs have changed" },
  "precondition-failed": { status: 412, title: "Precondition failed" },
  "body-too-large": { status: 413, title: "Body too large" },
  "unsupported-media-type": { status: 415, title: "Unsupported media type" },
  "invalid-input": { status: 422, title: inLanguage(say.invalidInput) },
  "no-answer": { status: 422, title: inLanguage(say.noAnswer) },
  "not-exportable": { status: 422, title: "Export would grade wrongly" },
  "rate-limited": { status: 429, title: "Too many requests" },
  internal: { status: 500, title: "Internal error" },
  busy: { status: 503, title: "Busy with other large requests" },
} as const;

const FAULT_KINDS: Partial<Record<FaultCode, [slug: keyof typeof ERROR_KINDS, title: Phrase]>> = {
  invalid_json: ["invalid-json", say.invalidJson],
  invalid_encoding: ["invalid-encoding", say.invalidEncoding],
  no_answer: ["no-answer", say.noAnswer],
};

interface ErrorKind {
  slug: string;
  status: number;
  title: string;
}

export const ERROR_TYPE = "application/problem+json";

export function errorTypeUri(kind: string): string {
  return `urn:answerkey:error:${kind}`;
}

/** An RFC 9457 problem detail. It is not called Problem, since that means an exercise here. */
export class ApiError extends Error {
  readonly kind: ErrorKind;
  readonly faults: Fault[] | undefined;
  readonly headers: HeaderMap | undefined;

  constructor(
    kind: keyof typeof ERROR_KINDS | ErrorKind,
    detail: string,
    extra: { faults?: Fault[]; headers?: HeaderMap } = {},
  ) {
    super(detail);
    this.kind = typeof kind === "string" ? { slug: kind, ...ERROR_KINDS[kind] } : kind;
    this.faults = extra.faults;
    this.headers = extra.headers;
  }

  static from(error: InputError, language?: Language, advice: Phrase = ""): ApiError {
    const { message, faults } = error.in(language);
    const [slug, title] = FAULT_KINDS[faults[0].code] ?? ["invalid-input", say.invalidInput];
    const kind = { slug, status: ERROR_KINDS[slug].status, title: inLanguage(title, language) };
    return new ApiError(kind, inLanguage(say.sentences(message, advice), language), { faults });
  }

  toJSON(): object {
    const { slug, title, status } = this.kind;
    return { type: errorTypeUri(slug), title, status, detail: this.message, errors: this.faults };
  }

  toResponse(): Response {
    const headers = { "Content-Type": ERROR_TYPE, ...this.headers };
    return reply(JSON.stringify(this), headers, this.kind.status);
  }
}

/** On a problem's route, most of the code that can fail is its author's. */
export function internalError(path = ""): ApiError {
  const id = /\/v1\/problems\/([^/]+)/.exec(path)?.[1];
  const where = id ? `most likely in the code of the problem "${id}"` : "perhaps in the code of one of its problems";
  const advice = "Tell whoever runs it, with the X-Request-Id. For an author, `answerkey verify` shows what fails.";
  return new ApiError("internal", `This is a bug on the server, ${where}, and not in your request. ${advice}`);
}

const MAX_DISCARDED_BYTES = 64 * 1024 * 1024;

/** workerd resets a connection whose upload is half read, which loses the reply, so a bounded rest is read. */
export async function discard(body: ReadableStream<Uint8Array>): Promise<void> {
  const reader = body.getReader();
  for (let length = 0; length <= MAX_DISCARDED_BYTES; ) {
    const next = await reader.read();
    if (next.done) return;
    length += next.value.length;
  }
  await reader.cancel();
}

/** The one place where anything thrown becomes what the client is told. */
export async function failureOf(error: Error, c: Context): Promise<ApiError> {
  const { method, path, raw } = c.req;
  // Hono adds this, and any header set after it, to whatever reply is made of the failure.
  c.res.headers.set("Cache-Control", "no-store");
  // It fails only if the client has gone.
  if (getRuntimeKey() === "workerd" && raw.body && !raw.bodyUsed) await discard(raw.body).catch(() => {});
  if (error instanceof ApiError) return error;
  if (error instanceof InputError) return ApiError.from(error);
  // The log leaves out the query, the headers and the error's message, which could quote the body.
  const trace = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length) ?? "";
  const stack = trace.match(/(?<=^\s+at ).*/gm);
  const requestId = c.get("requestId");
  console.error(JSON.stringify({ level: "error", requestId, method, path, error: error.name, stack }));
  return internalError(path);
}
