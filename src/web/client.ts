/**
 * Every call that the playground makes. Only types come from the server's code. Its own paths are relative to the page, and
 * the rest come from the API's links, so it works wherever the app is mounted.
 */
import type { ExportList } from "../http/routes/exports.ts";
import type { ProblemDetail, ProblemSummary } from "../http/routes/problems.ts";
import type { CheckResult } from "../judge/grade.ts";
import type { Suite } from "../problem/suite.ts";
import type { Fault } from "../text/faults.ts";
import { currentLanguage } from "../text/language.ts";
import { ApiFailure, withQuery } from "../trial/api.ts";
import type { NamedInput } from "../trial/problem-client.ts";

export type { CheckResult, Fault, ProblemDetail, ProblemSummary, Suite };

export type Export = ExportList["exports"][number];
export type Options = Record<string, string>;

/** A problem under some options, and an input to it: judge text or JSON. */
export interface Question {
  problem: ProblemDetail;
  options: Options;
  input: string;
}

/** A POST as data, so that the same one can be sent, or written as code. */
export interface Post {
  path: string;
  type: string;
  body: string;
}

export interface CallContext {
  signal?: AbortSignal;
  key?: string;
  /** Told the number of bytes received so far. */
  onProgress?(bytes: number): void;
}

/** The API's own rule. */
export function isJson(input: string): boolean {
  return /^\s*\{/.test(input);
}

/** Asks for titles, verdicts, faults and pictures in the page's language. Copied code is left without it. */
function inPageLanguage(path: string): string {
  const lang = currentLanguage();
  return lang === "en" ? path : withQuery(path, { lang });
}

export const FUNCTION_FORM = { form: "function" };

/** Where a problem takes a program or a function, an input that is a call asks about the function. */
function queryOf({ problem: { function: wanted }, options, input }: Question): Options {
  return wanted?.isOptional && input.trimStart().startsWith(wanted.name) ? { ...options, ...FUNCTION_FORM } : options;
}

export function solvePost(question: Question, query: Options = {}): Post {
  const { problem, input } = question;
  const type = isJson(input) ? "application/json" : "text/plain";
  return { path: withQuery(problem.links.solve, { ...queryOf(question), ...query }), type, body: input };
}

export function checkPost(question: Question, output: string): Post {
  const body = JSON.stringify({ input: question.input, output });
  return { path: withQuery(question.problem.links.check, queryOf(question)), type: "application/json", body };
}

export function disconnected(): never {
  throw new ApiFailure({});
}

/** A GET, or a POST of `body`. */
export async function request(
  path: string,
  body: BodyInit | undefined,
  { signal, key }: CallContext,
  type?: string,
): Promise<Response> {
  const headers = new Headers(key ? { Authorization: `Bearer ${key}` } : {});
  if (type) headers.set("Content-Type", type);
  const response = await fetch(path, { method: body === undefined ? "GET" : "POST", body, headers, signal }).catch(
    disconnected,
  );
  if (response.ok) return response;
  if (response.headers.get("Content-Type")?.includes("problem+json")) throw new ApiFailure(await response.json());
  throw new ApiFailure({ status: response.status });
}

function send(call: string | Post, context: CallContext): Promise<Response> {
  return typeof call === "string"
    ? request(call, undefined, context)
    : request(inPageLanguage(call.path), call.body, context, call.type);
}

async function json<Reply>(call: string | Post, context: CallContext): Promise<Reply> {
  return (await send(call, context)).json();
}

export async function listProblems(context: CallContext): Promise<ProblemSummary[]> {
  return (await json<{ problems: ProblemSummary[] }>(inPageLanguage("v1/problems"), context)).problems;
}

export function getProblem({ links }: ProblemSummary, context: CallContext): Promise<ProblemDetail> {
  return json(inPageLanguage(links.self), context);
}

/** An HTML fragment. */
export async function getStatement({ links }: ProblemSummary, query: Options, context: CallContext): Promise<string> {
  return (
    await send(withQuery(`${links.self}/statement`, { ...query, fragment: "true", lang: currentLanguage() }), context)
  ).text();
}

export function getTests({ links }: ProblemSummary, query: Options, context: CallContext): Promise<Suite> {
  return json(withQuery(links.tests, query), context);
}

/** Inputs without their answers, which a student's key may fetch. */
export async function getInputs(
  { links }: ProblemSummary,
  query: Options,
  context: CallContext,
): Promise<NamedInput[]> {
  return (await json<{ inputs: NamedInput[] }>(withQuery(links.inputs, query), context)).inputs;
}

export async function listExports({ links }: ProblemSummary, context: CallContext): Promise<Export[]> {
  return (await json<ExportList>(links.exports, context)).exports;
}

export const BANK_PATH = "v1/exports/coderunner.xml";

/** An export, under the name that the server gives it. */
export async function getFile(path: string, query: Options, context: CallContext): Promise<File> {
  const response = await send(withQuery(path, query), context);
  const name = /filename="(.+)"/.exec(response.headers.get("Content-Disposition") ?? "")?.[1] ?? "export";
  const blob = await response.blob().catch(disconnected);
  return new File([blob], name, { type: blob.type });
}

/** An answer can reach 100 MB, so it goes straight into a blob, which the browser keeps outside the page's heap. */
export async function solve(question: Question, context: CallContext): Promise<Blob> {
  const { body, headers } = await send(solvePost(question), context);
  let received = 0;
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      received += chunk.length;
      context.onProgress?.(received);
      controller.enqueue(chunk);
    },
  });
  return new Response(body?.pipeThrough(counter), { headers }).blob().catch(disconnected);
}

export async function explain(question: Question, context: CallContext): Promise<unknown> {
  const post = solvePost(question, { explain: "true" });
  return (await json<{ explanation: unknown }>(post, context)).explanation;
}

/** An SVG document. */
export async function draw(question: Question, context: CallContext): Promise<string> {
  return (await send(solvePost(question, { format: "svg" }), context)).text();
}

export function check(question: Question, output: string, context: CallContext): Promise<CheckResult> {
  return json(checkPost(question, output), context);
}
