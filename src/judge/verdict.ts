/** Judges one output by itself. Known mistakes need all of a program's outputs: see mistakes.ts. */

import { say } from "../text/say.ts";
import { CHUNK_BYTES } from "../text/writer.ts";
import type { AnswerKey, Comparison, Difference } from "./comparison.ts";
import { describeInvisible } from "./invisible.ts";
import type { Judgeable, Options } from "./judgeable.ts";
import { chunksOfLength, clipAtColumn, fromLine, lowerCased, normalChunks, normalise } from "./output.ts";
import { type Slip, slipOf, slipsIn } from "./slips.ts";

export const VERDICTS = ["accepted", "wrong_answer", "presentation_error"] as const;
export type Verdict = (typeof VERDICTS)[number];

/** So many bytes that the length of a short answer makes no difference, and can't be found by trying. */
const ENDLESS = { bytes: 1000, times: 10 };

export interface Judgement {
  verdict: Verdict;
  difference: Difference;
  key: AnswerKey;
  /** As it was saved, and in normal form. */
  file: Uint8Array;
  output: Uint8Array;
  /** Whether the message says all that a slip would. */
  isExplained: boolean;
}

/** An answer of one chunk is written once. A longer one is never held whole. */
export function keyOf(problem: Judgeable, input: unknown, answer: unknown): AnswerKey {
  const write = (): Iterable<Uint8Array> => normalChunks(problem.writeText(answer));
  const [first = new Uint8Array(0), second] = write();
  return { input, answer, text: second ? write : () => [first], isShort: !second && first.length <= CHUNK_BYTES };
}

function isRightButForCase(comparison: Comparison, output: Uint8Array, key: AnswerKey): boolean {
  const text = chunksOfLength(key.text(), output.length);
  // A faulty checker can refuse the answer itself.
  return !!text && comparison.isSame(lowerCased(output), text.map(lowerCased)) && !comparison.isSame(output, text);
}

/** A problem's own checker may blame a place far from where the line leaves our answer, and so outside its quote. */
function quotingItsColumn(difference: Difference, output: Uint8Array): Difference {
  const { line, column, actual } = difference;
  if (!line || !column || !actual?.includes("…")) return difference;
  return { ...difference, actual: clipAtColumn(fromLine(output, line), column) };
}

export function examine(problem: Judgeable, input: unknown, file: Uint8Array, options: Options): Judgement {
  const { comparison } = problem;
  const output = normalise(file);
  const key = keyOf(problem, input, problem.solve(input, options));
  const found = { key, file, output, isExplained: true };
  const difference = comparison.findDifference(output, key);
  if (!difference) return { ...found, verdict: "accepted", difference: { message: say.right } };
  if (output.length === 0) {
    return { ...found, verdict: "wrong_answer", difference: { ...difference, message: say.outputIsEmpty } };
  }
  const isSpacing = comparison.isRightButForSpacing(output, key);
  const onlyFault = isSpacing ? say.onlySpacing : isRightButForCase(comparison, output, key) ? say.onlyCase : undefined;
  const message = describeInvisible(found, difference.line, key.text) ?? onlyFault ?? difference.message;
  return {
    ...found,
    verdict: isSpacing ? "presentation_error" : "wrong_answer",
    difference: { ...quotingItsColumn(difference, output), message },
    isExplained: Boolean(onlyFault),
  };
}

/** A caller cuts an endless output off where it likes, so its length against the answer's is all that shows. */
function isEndless({ output, key }: Judgement): boolean {
  if (output.length < ENDLESS.bytes) return false;
  let length = 0;
  for (const chunk of key.text()) {
    length += chunk.length;
    if (length * ENDLESS.times > output.length) return false;
  }
  return true;
}

/** Where there are only two answers, an output's slips are the same whichever is right, so they give neither away. */
export function slipsOf(problem: Judgeable, judgement: Judgement, options: Options): Slip[] {
  const { verdict, key, output, isExplained } = judgement;
  // These slips are of printing, and a function does none.
  if (problem.signature) return [];
  if (verdict === "accepted" || output.length === 0) return [];
  if (isEndless(judgement)) return [slipOf("endless")];
  if (output.length > CHUNK_BYTES || !key.isShort) return [];
  if (!problem.isYesOrNo) return isExplained ? [] : slipsIn(problem, output, key, options);

  const keys = problem.bothAnswers.map((answer) => keyOf(problem, key.input, answer));
  if (keys.length === 0 || keys.some((each) => !problem.comparison.findDifference(output, each))) return [];
  for (const each of keys) {
    const slips = slipsIn(problem, output, each, options);
    if (slips.length > 0) return slips;
  }
  const invisible = describeInvisible(judgement, undefined, () => keys.flatMap(({ text }) => [...text()]));
  return [slipOf("not-an-answer", say.sentences(say.neitherAnswer, invisible ?? ""))];
}
