/** A course's record of the inputs that it has deployed, so that no edit changes them under students unnoticed. */

import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import * as z from "zod";
import { fingerprintOf } from "../../problem/fingerprint.ts";
import { generatorNumbers } from "../../problem/generators.ts";
import { DEFAULT_PERSONAL_COUNT, personalInputs } from "../../problem/personal-inputs.ts";
import type { Problem } from "../../problem/problem.ts";
import { optionsOf } from "../../problem/solver.ts";
import { optionChanges } from "../../problem/verify.ts";
import { CommandError, EXIT } from "../errors.ts";
import { cannotWrite } from "../files.ts";

const FILE = "fingerprints.json";

/** Enough inputs to meet a generator's rarer shapes. Like the seeds, it is part of every stored fingerprint. */
const LONG_DRAW = 100;
const SEEDS = ["a", "b", "c", "d"];

/** Covers every value of an option, and the samples, which no student is given. */
function fingerprintOfGenerator(problem: Problem, generator: number): Promise<string> {
  const [defaults, ...otherOptions] = optionChanges(problem).map((change) => optionsOf(problem, change));
  const draw = (seed: string, options = defaults, count = DEFAULT_PERSONAL_COUNT): unknown[] =>
    personalInputs(problem, { count, generator, options }, seed);
  const drawn = [
    draw("", defaults, LONG_DRAW),
    ...SEEDS.map((seed) => draw(seed)),
    ...otherOptions.map((options) => draw("", options)),
  ].flat();
  return fingerprintOf([...problem.samples, ...drawn].map((input) => problem.writeInput(input)));
}

/** One for each generator, with spaces between, so that a new generator can be told from a changed one. */
async function fingerprintOfProblem(problem: Problem): Promise<string> {
  return (await Promise.all(generatorNumbers(problem).map((each) => fingerprintOfGenerator(problem, each)))).join(" ");
}

async function readRecord(): Promise<Map<string, string>> {
  if (!existsSync(FILE)) return new Map();
  try {
    const text = new TextDecoder().decode(await readFile(FILE));
    return new Map(Object.entries(z.record(z.string(), z.string()).parse(JSON.parse(text))));
  } catch {
    throw new CommandError(
      `Can't read ${FILE} as JSON, with a fingerprint for each problem. Restore it from your last commit, or delete it to accept every change.`,
    );
  }
}

/**
 * Throws if a problem's inputs are not those on record, unless its id is `accepted`. A deploy adds new problems to the
 * record. A problem that has left the course stays on it, in case it comes back.
 */
export async function requireSameInputs(
  problems: readonly Problem[],
  { accepted, isDeploy }: { accepted: readonly string[]; isDeploy: boolean },
): Promise<void> {
  const unknown = accepted.find((id) => !problems.some((problem) => problem.id === id));
  if (unknown) throw new CommandError(`Can't accept "${unknown}": the course has no such problem.`);
  const record = await readRecord();
  const changed: string[] = [];
  let areOldOnesKept = true;
  for (const problem of problems) {
    const { id } = problem;
    if (!isDeploy && !record.has(id)) continue;
    const fingerprint = await fingerprintOfProblem(problem);
    if (!record.has(id) || accepted.includes(id)) record.set(id, fingerprint);
    if (record.get(id) !== fingerprint) changed.push(id);
    areOldOnesKept &&= `${record.get(id)}`.split(" ").every((each) => fingerprint.includes(each));
  }
  if (record.size > 0 && (accepted.length > 0 || (isDeploy && changed.length === 0))) {
    await writeFile(FILE, `${JSON.stringify(Object.fromEntries(record), undefined, 2)}\n`).catch(cannotWrite(FILE));
  }
  if (changed.length === 0) return;
  const ids = changed.join(", ");
  const advice = areOldOnesKept
    ? `Since the last deploy, ${ids} gained a new default generator. LTI's links, and requests that name their generator, keep their inputs.
A seed without one gives other inputs. If nobody is halfway through those, accept the change and deploy again:`
    : `Since the last deploy, the inputs of ${ids} have changed. Students who hold inputs from a seed would need new ones.
Undo the edit, or give the edited problem a new id. If nobody is halfway through, accept the change and deploy again:`;
  throw new CommandError(
    `${advice}

  npx answerkey build --accept ${changed.join(" --accept ")}`,
    EXIT.failed,
  );
}
