import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ProblemDetail } from "../http/routes/problems.ts";
import { pathOf, type SearchParams } from "../trial/api.ts";
import { ProblemClient } from "../trial/problem-client.ts";
import { Api, type ApiFlags } from "./api.ts";
import type { LanguageFlags } from "./arguments.ts";
import { PROBLEMS_FOLDER } from "./course/index.ts";
import { CommandError } from "./errors.ts";

export interface OpenProblem extends ProblemClient {
  function?: ProblemDetail["function"];
  /** The problem whose inputs are calls, where a program serves as well. */
  functionForm?: ProblemClient;
}

function detailOf(api: Api, id: string, flags: ApiFlags): Promise<ProblemDetail> {
  return api.json<ProblemDetail>(pathOf(id)).catch((error: Error) => {
    const isOwn =
      !flags.problems && !flags.url && [`${id}.ts`, id].some((name) => existsSync(join(PROBLEMS_FOLDER, name)));
    throw isOwn ? new CommandError(`"${id}" is not built in. For your own, add --problems ${PROBLEMS_FOLDER}`) : error;
  });
}

function optionsOf(detail: ProblemDetail): string[] {
  return [...Object.keys(detail.options), ...(detail.function?.isOptional ? ["form"] : [])];
}

/** Each option goes to the problems that take it. */
export async function openProblems(
  ids: string[],
  options: SearchParams,
  flags: ApiFlags & LanguageFlags,
): Promise<OpenProblem[]> {
  const api = await Api.open(flags, ids);
  const details = await Promise.all(ids.map((id) => detailOf(api, id, flags)));
  const known = [...new Set(details.flatMap(optionsOf))];
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown !== undefined) {
    const own = known.length > 0 ? `takes ${known.map(flagOf).join(", ")}` : "has no options of its own";
    throw new CommandError(`Unknown option ${flagOf(unknown)}; ${ids} ${own}. For the rest, see --help.`);
  }
  return details.map((detail, index) => {
    const taken = Object.entries(options).filter(([name]) => optionsOf(detail).includes(name));
    const clientOf = (more = {}): ProblemClient =>
      new ProblemClient(api, ids[index], { ...Object.fromEntries(taken), ...more }, flags.lang);
    const { function: wanted } = detail;
    if (!wanted?.isOptional) return Object.assign(clientOf(), { function: wanted });
    // `--form` leaves the file no say.
    if (options.form)
      return Object.assign(clientOf(), {
        function: options.form === "function" ? { ...wanted, isOptional: false } : undefined,
      });
    return Object.assign(clientOf(), { function: wanted, functionForm: clientOf({ form: "function" }) });
  });
}

export async function openProblem(
  id: string,
  options: SearchParams,
  flags: ApiFlags & LanguageFlags,
): Promise<OpenProblem> {
  return (await openProblems([id], options, flags))[0];
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
