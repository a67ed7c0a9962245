import { type Fault, InputError } from "../text/faults.ts";
import { type HeaderMap, REQUEST_ID, reply } from "./reply.ts";

/** Every kind of error, by the slug that ends its `type`. Clients switch on these, so they never change. */
export const ERROR_KINDS = {
  "invalid-query": { status: 400, title: "Invalid query" },
  "invalid-json": { status: 400, title: "Invalid JSON" },
  "invalid-multipart": { status: 400, title: "Invalid multipart body" },
  "invalid-encoding": { status: 400, title: "Invalid text encoding" },
  "incomplete-body": { status: 400, title: "Incomplete body" },
  unauthorized: { status: 401, title: "Key missing or wrong" },
  "not-found": { status: 404, title: "Not found" },
  "method-not-allowed": { status: 405, title: "Method not allowed" },
  "not-acceptable": { status: 406, title: "Not acceptable" },
  "body-too-large": { status: 413, title: "Body too large" },
  "unsupported-media-type": { status: 415, title: "Unsupported media type" },
  "invalid-input": { status: 422, title: "Invalid input" },
  "rate-limited": { status: 429, title: "Too many requests" },
  internal: { status: 500, title: "Internal error" },
} as const;

export type ErrorKind = keyof typeof ERROR_KINDS;

export const ERROR_TYPE = "application/problem+json";

export function errorTypeUri(kind: string): string {
  return `urn:answerkey:error:${kind}`;
}

/** An RFC 9457 problem detail. It is not called Problem, since that means an exercise here. */
export class ApiError extends Error {
  readonly kind: ErrorKind;
  readonly faults: Fault[] | undefined;
  readonly headers: HeaderMap | undefined;

  constructor(kind: ErrorKind, detail: string, extra: { faults?: Fault[]; headers?: HeaderMap } = {}) {
    super(detail);
    this.kind = kind;
    this.faults = extra.faults;
    this.headers = extra.headers;
  }

  static from({ message, faults }: InputError, advice = ""): ApiError {
    const { code } = faults[0];
    const kind = code === "invalid_json" ? "invalid-json" : code === "invalid_encoding" && "invalid-encoding";
    return new ApiError(kind || "invalid-input", message + advice, { faults });
  }

  toJSON(): object {
    const { title, status } = ERROR_KINDS[this.kind];
    return { type: errorTypeUri(this.kind), title, status, detail: this.message, errors: this.faults };
  }

  toResponse(): Response {
    const headers = { "Content-Type": ERROR_TYPE, "Cache-Control": "no-store", ...this.headers };
    return reply(JSON.stringify(this), headers, ERROR_KINDS[this.kind].status);
  }
}

export const INTERNAL_DETAIL =
  "This is a bug in answerkey, not in your request. Please report it with the X-Request-Id.";

/** The one place where anything thrown becomes a response. */
export function errorResponse(error: Error, request: Request): Response {
  if (error instanceof ApiError) return error.toResponse();
  if (error instanceof InputError) return ApiError.from(error).toResponse();
  const response = new ApiError("internal", INTERNAL_DETAIL).toResponse();
  logBug(error, request, response);
  return response;
}

/** One line of JSON. It leaves out the query, the headers and the error's message, which could quote the body. */
export function logBug(error: Error, { method, url }: Request, response: Response): void {
  const trace = error.stack?.slice(error.stack.indexOf(error.message) + error.message.length) ?? "";
  const stack = trace.match(/(?<=^\s+at ).*/gm);
  const requestId = response.headers.get(REQUEST_ID);
  console.error(
    JSON.stringify({ level: "error", requestId, method, path: new URL(url).pathname, error: error.name, stack }),
  );
}
