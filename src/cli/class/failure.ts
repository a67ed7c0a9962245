/** Why one student's program fails, in terms that classmates can share. */
import { createHash } from "node:crypto";
import type { Hint } from "../../judge/grade.ts";
import { isRough } from "../../judge/revealing.ts";
import { hasFailed, type NamedAttempt, type RunVerdict } from "../../trial/attempt.ts";
import { CompileError } from "../../trial/program.ts";
import { trialWords } from "../../trial/words.ts";
import { type Defect, defectWords } from "../run/defects/defect.ts";
import type { Marking } from "./marking.ts";

export interface Cause extends Hint {
  /** The same for programs that fail alike. */
  key: string;
}

export interface ProgramFailure {
  causes: Cause[];
  /** The shortest test that it fails, unless it did not compile. */
  test?: { input: string; verdict: RunVerdict };
}

function ofHint(hint: Hint): Cause {
  return { ...hint, key: hint.id };
}

function ofDefect({ id, file, line, message }: Defect): Cause {
  // Variables' names and values differ between students, but an exception's name tells mistakes apart.
  return { id, key: id === "exception" ? message : id, message: `${defectWords.place(file, line)}: ${message}` };
}

function ofVerdict({ verdict, message }: NamedAttempt, results: NamedAttempt[]): Cause {
  if (verdict !== "wrong_answer" && verdict !== "presentation_error") return { id: verdict, key: message, message };
  const outputs = results.reduce((hash, { output }) => hash.update(`${output.trim()}\0`), createHash("sha256"));
  return { id: "same-outputs", key: outputs.digest("base64"), message: defectWords.sameOutputs };
}

/** The surest explanation that there is. A defect takes two more builds, so it is only sought where no hint says enough. */
async function causesOf(marking: Marking, shortest: NamedAttempt): Promise<Cause[]> {
  const { mark, results, diagnosis } = marking;
  if (!mark.hints.every(isRough)) return mark.hints.filter((hint) => !isRough(hint)).map(ofHint);
  const [defect] = diagnosis?.defects ?? (await marking.defectsIn(shortest));
  if (defect?.foundBy === "run") return [ofDefect(defect)];
  const causes = [...mark.patterns.map(ofHint), ...(defect ? [ofDefect(defect)] : [])];
  return causes.length > 0 ? causes : [ofVerdict(shortest, results)];
}

/** Undefined for a program that passed, or that has no score. */
export async function programFailureOf(marking: Marking): Promise<ProgramFailure | undefined> {
  const { score } = marking.mark;
  if (score === null || score === 1) return undefined;
  const id = "compile_error";
  if (marking.error instanceof CompileError)
    return { causes: [{ id, key: id, message: `${trialWords.verdicts[id]}.` }] };
  const [shortest] = marking.results.filter(hasFailed).sort((one, other) => one.input.length - other.input.length);
  const { input, verdict } = shortest;
  return { causes: await causesOf(marking, shortest), test: { input, verdict } };
}
