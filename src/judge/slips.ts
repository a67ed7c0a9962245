/** What beginners get wrong in any problem. A slip is named only if undoing it gives an answer, so it is no guess. */

import { concat, decode, encode } from "../text/encoding.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { bodyText } from "../text/writer.ts";
import type { AnswerKey } from "./comparison.ts";
import type { Judgeable, Options } from "./judgeable.ts";
import { hasSameVisibleAscii, normalise } from "./output.ts";
import { roundedLike } from "./reals.ts";

export interface Slip {
  id: string;
  hint: Phrase;
}

/** No mistake's id may start with it. */
export const SLIP_PREFIX = "slip-";

const PROMPT_ENDS = [...":=?>：？"];
const WORD = /\p{L}{2}|\p{Script=Han}/u;
const BRACKETS = [", ", ..."[](){}'\","];

const HINTS = {
  "extra-text": say.extraText,
  "decimal-point": say.decimalPoint,
  decimals: say.decimals,
  collection: say.collection,
  "case-or-spacing": say.caseOrSpacing,
  "wrapped-32": say.wrapped(32),
  "wrapped-64": say.wrapped(64),
  "not-an-answer": say.neitherAnswer,
};
type Name = keyof typeof HINTS;

export function slipOf(name: Name, hint: Phrase = HINTS[name]): Slip {
  return { id: SLIP_PREFIX + name, hint };
}

export const SLIPS: readonly Slip[] = (Object.keys(HINTS) as Name[]).map((name) => slipOf(name));

function tokensOf(text: string): string[] {
  return text.match(/\S+/g) ?? [];
}

/**
 * The ends of an output that are as long as the answer, where what comes before them is not just more of an answer. Only
 * ends are tried: a search inside the output would let a student find the answer among a thousand guesses.
 */
function withoutPrompt(problem: Judgeable, output: string, answer: string, options: Options): string[] {
  const { hasFixedLines } = problem;
  // An empty answer does not show what an answer looks like.
  const example =
    answer || problem.samples.map((input) => bodyText(problem.writeText(problem.solve(input, options)))).join("");
  let start = output.length;
  for (let at = answer.indexOf("\n"); at >= 0 && start > 0; at = answer.indexOf("\n", at + 1)) {
    start = start > 1 ? output.lastIndexOf("\n", start - 2) + 1 : 0;
  }
  const line = output.slice(start, output.indexOf("\n", start));
  const marks = PROMPT_ENDS.filter((mark) => !example.includes(mark));
  const isProse = (text: string): boolean =>
    marks.some((mark) => text.includes(mark)) || (WORD.test(text) && (hasFixedLines || !/\p{L}/u.test(example)));
  const above = output.slice(0, start).trim();
  if (above && !hasFixedLines && !above.split(/\n+/).every(isProse)) return [];

  const cuts = above ? [0] : [];
  if (isProse(line)) {
    const width = tokensOf(answer.slice(0, answer.indexOf("\n"))).length;
    const starts = Array.from(line.matchAll(/\S+/g), ({ index }) => index);
    const afterMark = Math.max(...marks.map((mark) => line.lastIndexOf(mark) + 1));
    const inLine = [afterMark, starts[starts.length - width] ?? (width ? 0 : line.length)];
    cuts.push(...inLine.filter((cut) => isProse(line.slice(0, cut))));
  }
  return cuts.map((cut) => output.slice(start + cut).replace(/^ +/, ""));
}

/** The width of the integers that would turn the answer into this output. */
function wrappedAt(output: string, answer: string): 32 | 64 | undefined {
  if (!/\d{10}/.test(answer)) return undefined;
  const [given, wanted] = [output, answer].map(tokensOf);
  const wraps = (bits: number, token: string, exact: string): boolean =>
    /^-?\d{10,}$/.test(exact) &&
    [BigInt.asIntN, BigInt.asUintN].some((wrap) => `${wrap(bits, BigInt(exact))}` === token);
  if (given.length !== wanted.length || given.every((token, index) => token === wanted[index])) return undefined;
  return ([32, 64] as const).find((bits) =>
    given.every((token, at) => token === wanted[at] || wraps(bits, token, wanted[at])),
  );
}

/** Leaves the gaps between numbers, since "11 2" is not "1 12". */
function withoutCaseOrSpacing(text: string): string {
  return tokensOf(text.toLowerCase())
    .join(" ")
    .replace(/(?<=\p{L}) (?=\p{L})/gu, "");
}

/** The slips that stand between a wrong output and this key's answer. Both must be short enough to be strings. */
export function slipsIn(problem: Judgeable, printed: Uint8Array, key: AnswerKey, options: Options): Slip[] {
  const { comparison } = problem;
  const written = concat([...key.text()]);
  const [output, answer] = [printed, written].map(decode);
  const bits = wrappedAt(output, answer);
  if (bits) return [slipOf(`wrapped-${bits}`)];

  const menders: [Slip, (text: string) => string][] = [
    [
      slipOf("collection"),
      (text) =>
        BRACKETS.filter((mark) => text.includes(mark) && !answer.includes(mark)).reduce(
          (rest, mark) => rest.replaceAll(mark, " "),
          text,
        ),
    ],
    [slipOf("decimal-point"), (text) => (comparison.reals ? text : text.replace(/(\d)\.0+\b/g, "$1"))],
    [slipOf("decimals"), (text) => (comparison.reals?.tolerance === 0 ? roundedLike(answer, text) : text)],
  ];
  for (const start of [output, ...withoutPrompt(problem, output, answer, options)]) {
    const slips = start === output ? [] : [slipOf("extra-text")];
    let text = start;
    for (const [slip, mend] of menders) {
      const mended = mend(text);
      if (mended !== text) slips.push(slip);
      text = mended;
    }
    const mended = slips.length > 0 ? normalise(encode(text)) : printed;
    if (slips.length > 0 && (!comparison.findDifference(mended, key) || comparison.isRightButForSpacing(mended, key))) {
      return slips;
    }
    const isAlike = hasSameVisibleAscii(mended, written) && /[a-z]/i.test(answer);
    if (isAlike && withoutCaseOrSpacing(text) === withoutCaseOrSpacing(answer)) {
      return [...slips, slipOf("case-or-spacing")];
    }
  }
  return [];
}
