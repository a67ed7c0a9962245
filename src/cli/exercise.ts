import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ProblemDetail } from "../http/routes/problems.ts";
import type { CheckResult, Grade, Hint } from "../judge/grade.ts";
import type { Language } from "../text/language.ts";
import { Api, type ApiFlags, pathOf, type Query, unless } from "./api.ts";
import type { LanguageFlags } from "./arguments.ts";
import { PROBLEMS_FOLDER } from "./course/index.ts";
import { CommandError } from "./errors.ts";

export interface Test {
  name: string;
  input: string;
}

export interface SuiteFlags {
  seed?: string;
  count?: number;
}

/** What a student key gets from a route that would give an answer away. */
const FORBIDDEN = 403;
const TOO_LARGE = [413, 422];
const NO_EXPLANATIONS = 400;
/** The routes whose replies have words for a student. */
const SPEAKING = ["/solve", "/check", "/grade"];

/** One problem, under one choice of its options. */
export class Exercise {
  readonly id: string;
  readonly #api: Api;
  readonly #options: Query;
  readonly #language: Language | undefined;

  private constructor(api: Api, id: string, options: Query, language: Language | undefined) {
    this.id = id;
    this.#api = api;
    this.#options = options;
    this.#language = language;
  }

  static async open(id: string, options: Query, flags: ApiFlags & LanguageFlags): Promise<Exercise> {
    const api = await Api.open(flags);
    const detail = await api.json<ProblemDetail>(pathOf(id)).catch((error: Error) => {
      const isOwn = !flags.problems && !flags.url && existsSync(join(PROBLEMS_FOLDER, `${id}.ts`));
      throw isOwn
        ? new CommandError(`"${id}" is not built in. For your own, add --problems ${PROBLEMS_FOLDER}`)
        : error;
    });
    const known = Object.keys(detail.options);
    const unknown = Object.keys(options).find((name) => !known.includes(name));
    if (unknown === undefined) return new Exercise(api, id, options, flags.lang);
    const own = known.length > 0 ? `${id} takes ${known.map(flagOf).join(", ")}` : `${id} has no options of its own`;
    throw new CommandError(`Unknown option ${flagOf(unknown)}; ${own}. For the rest, see --help.`);
  }

  async tests({ seed, count }: SuiteFlags): Promise<Test[]> {
    const suite = await this.#json<{ tests: Test[] }>("/tests", { seed, count }).catch(unless(FORBIDDEN));
    return suite?.tests ?? (await this.#json<{ inputs: Test[] }>("/inputs", { seed, count })).inputs;
  }

  /** As files, so that the API reads each in its own encoding. */
  check(input: string | Buffer<ArrayBuffer>, output: Buffer<ArrayBuffer>, query: Query = {}): Promise<CheckResult> {
    const form = new FormData();
    form.set("input", new Blob([input]));
    form.set("output", new Blob([output]));
    return this.#json("/check", query, form);
  }

  async hintsFor(cases: { input: string; output: string }[]): Promise<Hint[]> {
    return (await this.#json<Grade>("/grade", {}, JSON.stringify({ cases })).catch(unless(...TOO_LARGE)))?.hints ?? [];
  }

  async smallerInputs(input: string): Promise<string[]> {
    return (await this.#json<{ inputs: string[] }>("/shrink", {}, input).catch(unless(404)))?.inputs ?? [];
  }

  rightOutput(input: BodyInit): Promise<string | undefined> {
    return this.text("/solve", { format: "text" }, input).catch(unless(FORBIDDEN));
  }

  async explanation(input: string): Promise<unknown> {
    const reply = this.#json<{ explanation?: unknown }>("/solve", { explain: "true" }, input);
    return (await reply.catch(unless(FORBIDDEN, ...TOO_LARGE, NO_EXPLANATIONS)))?.explanation;
  }

  async text(route: string, query: Query, body?: BodyInit): Promise<string> {
    return (await this.#api.call(pathOf(this.id, route), this.#queryOf(route, query), body)).bytes.toString();
  }

  #queryOf(route: string, query: Query): Query {
    return { ...this.#options, ...query, ...(SPEAKING.includes(route) && { lang: this.#language }) };
  }

  #json<Reply>(route: string, query: Query, body?: BodyInit): Promise<Reply> {
    return this.#api.json(pathOf(this.id, route), this.#queryOf(route, query), body);
  }
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
