import type { CheckResult, Grade, Hint } from "../judge/grade.ts";
import type { Language } from "../text/language.ts";
import { type ApiClient, pathOf, type SearchParams, unless } from "./api.ts";

export interface NamedInput {
  name: string;
  input: string;
}

export interface SuiteChoice {
  seed?: string;
  count?: number;
}

/** What a route that gives answers away says to a caller with no key, or with a student's. */
export const ANSWERS_CLOSED = [401, 403];
/** As many as a suite has. */
const INPUT_COUNT = 20;
const TOO_LARGE = [413, 422];
const NO_EXPLANATIONS = 400;
/** The routes whose replies have words for a student. */
const SPEAKING = ["/solve", "/check", "/grade"];

/** The API's routes for one problem, under one choice of its options. */
export class ProblemClient {
  readonly id: string;
  readonly #api: ApiClient;
  readonly #options: SearchParams;
  readonly #language: Language | undefined;

  constructor(api: ApiClient, id: string, options: SearchParams, language: Language | undefined) {
    this.id = id;
    this.#api = api;
    this.#options = options;
    this.#language = language;
  }

  async tests({ seed, count }: SuiteChoice): Promise<NamedInput[]> {
    const suite = await this.#json<{ tests: NamedInput[] }>("/tests", { seed, count }).catch(unless(...ANSWERS_CLOSED));
    return (
      suite?.tests ??
      (await this.#json<{ inputs: NamedInput[] }>("/inputs", { seed, count: count ?? INPUT_COUNT })).inputs
    );
  }

  /** As files, so that the API reads each in its own encoding. */
  check(
    input: string | Uint8Array<ArrayBuffer>,
    output: Uint8Array<ArrayBuffer>,
    query: SearchParams = {},
  ): Promise<CheckResult> {
    const form = new FormData();
    form.set("input", new Blob([input]));
    form.set("output", new Blob([output]));
    return this.#json("/check", query, form);
  }

  async hintsFor(cases: { input: string; output: string }[]): Promise<Hint[]> {
    return (await this.#json<Grade>("/grade", {}, JSON.stringify({ cases })).catch(unless(...TOO_LARGE)))?.hints ?? [];
  }

  /** A server of an earlier release knows no `suggest`, and has no patterns. */
  async patternsFor(cases: { input: string; output: string }[], suggest: number): Promise<Partial<Grade>> {
    const reply = this.#json<Grade>("/grade", { suggest }, JSON.stringify({ cases }));
    return (await reply.catch(unless(400, ...TOO_LARGE))) ?? {};
  }

  async smallerInputs(input: string): Promise<string[]> {
    return (await this.#json<{ inputs: string[] }>("/shrink", {}, input).catch(unless(404)))?.inputs ?? [];
  }

  rightOutput(input: BodyInit): Promise<string | undefined> {
    return this.text("/solve", { format: "text" }, input).catch(unless(...ANSWERS_CLOSED));
  }

  async explanation(input: string): Promise<unknown> {
    const reply = this.#json<{ explanation?: unknown }>("/solve", { explain: "true" }, input);
    return (await reply.catch(unless(...ANSWERS_CLOSED, ...TOO_LARGE, NO_EXPLANATIONS)))?.explanation;
  }

  text(route: string, query: SearchParams, body?: BodyInit): Promise<string> {
    return this.#api.text(pathOf(this.id, route), this.#queryOf(route, query), body);
  }

  #queryOf(route: string, query: SearchParams): SearchParams {
    return { ...this.#options, ...query, ...(SPEAKING.includes(route) && { lang: this.#language }) };
  }

  #json<Reply>(route: string, query: SearchParams, body?: BodyInit): Promise<Reply> {
    return this.#api.json(pathOf(this.id, route), this.#queryOf(route, query), body);
  }
}
