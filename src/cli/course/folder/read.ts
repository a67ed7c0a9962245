/** Reads a problem's folder. Nothing is run here. */
import { basename, join, resolve } from "node:path";
import tokensChecker from "../../../exports/python/tokens.py";
import { standalone } from "../../../exports/standalone.ts";
import type { TokenRules } from "../../../judge/tokens.ts";
import type { PythonSources } from "../../../problem/problem.ts";
import type { FormatDefinition, Judging, StoredDefinition } from "../../../problem/stored/definition.ts";
import { decode, toUtf8 } from "../../../text/encoding.ts";
import { CommandError } from "../../errors.ts";
import { EXTENSIONS, languageOfFile } from "../../run/languages.ts";
import { readSource } from "../../run/read-source.ts";
import { Solution } from "../solution.ts";
import { idOf, isKattisPackage, namesIn, SOLUTION } from "./files.ts";
import { acceptedProgramIn, type KattisPackage, kattisPackageIn } from "./kattis.ts";
import { type Settings, statementsIn } from "./statement.ts";
import { type TestFile, testFilesIn } from "./tests.ts";

export interface Folder {
  path: string;
  format: FormatDefinition;
  definition: Omit<StoredDefinition, "cases" | "pools">;
  tests: TestFile[];
  solution?: Solution;
  statementPaths: string[];
}

/** Python's goes first, since exports can carry it. */
async function solutionPathIn(folder: string, names: string[]): Promise<string | undefined> {
  const own = names.filter((name) => SOLUTION.test(name) && languageOfFile(name));
  const name = own.find((each) => /\.py$/i.test(each)) ?? own[0];
  return name ? join(folder, name) : acceptedProgramIn(folder);
}

function judgingOf(folder: string, settings: Settings, format: FormatDefinition, kattis?: KattisPackage): Judging {
  const { anyOrder, tolerance, oneAnswer } = settings;
  if (anyOrder && tolerance) {
    throw new CommandError(`${folder}: Lines with reals can't be matched in any order. Drop anyOrder or tolerance.`);
  }
  if (!kattis || anyOrder || tolerance || format.check) return { anyOrder, tolerance };
  if (kattis.hasValidator && !oneAnswer) {
    throw new CommandError(
      `${folder}: It has an output validator of its own, which answerkey does not run, so right outputs could fail. Say how to judge them: put oneAnswer: true, anyOrder: true or a tolerance at the top of its statement.md, or give check in a format.ts.`,
    );
  }
  const { tokens } = kattis;
  return { tokens, tolerance: Math.max(tokens.absoluteTolerance ?? 0, tokens.relativeTolerance ?? 0) || undefined };
}

function checkerOf({ isCaseSensitive, isSpaceSensitive, absoluteTolerance, relativeTolerance }: TokenRules): string {
  return standalone(
    tokensChecker,
    {},
    {
      CASE_SENSITIVE: isCaseSensitive ? "True" : "False",
      SPACE_SENSITIVE: isSpaceSensitive ? "True" : "False",
      ABSOLUTE_TOLERANCE: `${absoluteTolerance ?? "None"}`,
      RELATIVE_TOLERANCE: `${relativeTolerance ?? "None"}`,
    },
  );
}

/** The solution as one file, with the modules beside it that it imports from. */
function pythonOf(solution: Solution | undefined): PythonSources {
  if (!solution || !/\.py$/i.test(solution.path)) return {};
  const { entry, files } = solution.source;
  const textOf = (name: string): string => decode(toUtf8(files.get(name) as Uint8Array, { fatal: false }));
  const modules = [...files.keys()].flatMap((name) => (name === entry ? [] : [[name.slice(0, -3), textOf(name)]]));
  return { solution: standalone(textOf(entry), Object.fromEntries(modules), {}) };
}

function requireAnswers(folder: string, tests: TestFile[], hasSolution: boolean, isGenerated: boolean): void {
  if (tests.length === 0 && !isGenerated) {
    const first = join(folder, "tests", "1.in");
    throw new CommandError(`${folder}: It has no tests. Put each input in a file of its own, such as ${first}`);
  }
  const bare = hasSolution ? undefined : tests.find(({ answer }) => !answer);
  if (!bare) return;
  const answerName = `${basename(bare.path).slice(0, -3)}.out`;
  throw new CommandError(
    `${bare.path}: It has no answer. Add ${answerName} beside it, or add a solution to ${folder}, such as solution.py. It may end in ${EXTENSIONS.join(" ")}`,
  );
}

export async function readFolder(path: string, format: FormatDefinition, timeLimit: number): Promise<Folder> {
  const id = idOf(path);
  if (!id)
    throw new CommandError(`${path}: Its name is the problem's id, so give it letters from a to z, as in two-sum.`);
  const names = await namesIn(path);
  const { wordings, settings, paths } = await statementsIn(path, names);
  const kattis = isKattisPackage(names) ? await kattisPackageIn(path, names) : undefined;
  const judging = judgingOf(path, settings, format, kattis);
  const tests = await testFilesIn(path, names, settings.samples);
  const solutionPath = await solutionPathIn(path, names);
  const solution = solutionPath ? new Solution(solutionPath, await readSource(solutionPath), id, timeLimit) : undefined;
  const isGenerated = Boolean(solution && format.input);
  requireAnswers(path, tests, Boolean(solution), isGenerated);
  const definition = {
    id,
    title: Object.values(wordings)[0].title ?? kattis?.name ?? basename(resolve(path)),
    source: settings.source ?? kattis?.source,
    statement: wordings,
    judging,
    python: { ...pythonOf(solution), checker: judging.tokens && checkerOf(judging.tokens) },
    isGenerated,
  };
  return { path, format, definition, tests, solution, statementPaths: paths };
}
