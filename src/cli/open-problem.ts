import { existsSync } from "node:fs";
import { join } from "node:path";
import type { ProblemDetail } from "../http/routes/problems.ts";
import { pathOf, type SearchParams } from "../trial/api.ts";
import { ProblemClient } from "../trial/problem-client.ts";
import { Api, type ApiFlags } from "./api.ts";
import type { LanguageFlags } from "./arguments.ts";
import { PROBLEMS_FOLDER } from "./course/index.ts";
import { CommandError } from "./errors.ts";

export async function openProblem(
  id: string,
  options: SearchParams,
  flags: ApiFlags & LanguageFlags,
): Promise<ProblemClient> {
  const api = await Api.open(flags);
  const detail = await api.json<ProblemDetail>(pathOf(id)).catch((error: Error) => {
    const isOwn = !flags.problems && !flags.url && existsSync(join(PROBLEMS_FOLDER, `${id}.ts`));
    throw isOwn ? new CommandError(`"${id}" is not built in. For your own, add --problems ${PROBLEMS_FOLDER}`) : error;
  });
  const known = Object.keys(detail.options);
  const unknown = Object.keys(options).find((name) => !known.includes(name));
  if (unknown === undefined) return new ProblemClient(api, id, options, flags.lang);
  const own = known.length > 0 ? `${id} takes ${known.map(flagOf).join(", ")}` : `${id} has no options of its own`;
  throw new CommandError(`Unknown option ${flagOf(unknown)}; ${own}. For the rest, see --help.`);
}

function flagOf(name: string): string {
  return `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}
