/** Tells what a program says before its answer, such as "Enter n:", from more of an answer. */

import { bodyText } from "../text/writer.ts";
import type { AnswerKey } from "./comparison.ts";
import type { Judgeable, Options } from "./judgeable.ts";

const PROMPT_ENDS = [...":=?>：？"];
const WORD = /\p{L}{2}|\p{Script=Han}/u;
/** Two words or more, before a number or on a line of their own. */
const UNMARKED_PROMPT = /^\D*\p{L} +\p{L}\D*(?=\d)|^.*\p{L} .*(?=\n)/u;
const MAX_PROMPT_LENGTH = 200;

/** By the options of one call. */
const answersOfSamples = new WeakMap<Options, { problem: Judgeable; text: string }>();

/** What answers look like, from those that anyone may know. */
export function sampleAnswers(problem: Judgeable, options: Options): string {
  const known = answersOfSamples.get(options);
  if (known?.problem === problem) return known.text;
  const answers = [...problem.samples.map((input) => problem.solve(input, options)), ...problem.bothAnswers];
  const text = answers.map((answer) => bodyText(problem.writeText(answer))).join("\n");
  answersOfSamples.set(options, { problem, text });
  return text;
}

export function wordsIn(text: string): string[] {
  return text.match(/\p{L}+/gu) ?? [];
}

/**
 * The ends of an output that are as long as the answer, where what comes before them is not just more of an answer. Only
 * ends are tried: a search inside the output would let a student find the answer among a thousand guesses.
 */
export function withoutPrompt(
  problem: Judgeable,
  output: string,
  answer: string,
  { input }: AnswerKey,
  options: Options,
): string[] {
  const { hasFixedLines } = problem;
  // An empty answer does not show what an answer looks like.
  const example = answer || sampleAnswers(problem, options);
  let start = output.length;
  for (let at = answer.indexOf("\n"); at >= 0 && start > 0; at = answer.indexOf("\n", at + 1)) {
    start = start > 1 ? output.lastIndexOf("\n", start - 2) + 1 : 0;
  }
  const line = output.slice(start, output.indexOf("\n", start));
  const marks = PROMPT_ENDS.filter((mark) => !example.includes(mark));
  const isOwn = (word: string): boolean =>
    WORD.test(word) && !example.includes(word) && !wordsIn(sampleAnswers(problem, options)).includes(word);
  const hasOwnWord = (text: string): boolean => (hasFixedLines ? wordsIn(text).some(isOwn) : !/\p{L}/u.test(example));
  const isProse = (text: string): boolean =>
    marks.some((mark) => text.includes(mark)) || (WORD.test(text) && hasOwnWord(text));
  const above = output.slice(0, start).trim();
  if (above) {
    const lines = above.split(/\n+/);
    const isEcho = (): boolean => above.length < MAX_PROMPT_LENGTH && above === problem.writeInput(input).trim();
    // Before a list, a bare number may be an item too many.
    if (!(hasFixedLines ? lines.some(isProse) || isEcho() : lines.every(isProse))) return [];
  }

  const cuts = above ? [0] : [];
  if (isProse(line)) {
    const width = answer.slice(0, answer.indexOf("\n")).match(/\S+/g)?.length ?? 0;
    const starts = Array.from(line.matchAll(/\S+/g), ({ index }) => index);
    const afterMark = Math.max(...marks.map((mark) => line.lastIndexOf(mark) + 1));
    const inLine = [afterMark, starts[starts.length - width] ?? (width ? 0 : line.length)];
    cuts.push(...inLine.filter((cut) => isProse(line.slice(0, cut))));
  }
  return cuts.map((cut) => output.slice(start + cut).replace(/^ +/, ""));
}

/** The words that an output starts with, if they read like a prompt and more follows. */
function leadOf(start: string, samples: string): string[] {
  const text = start.slice(0, MAX_PROMPT_LENGTH).trim();
  const marks = PROMPT_ENDS.filter((mark) => !samples.includes(mark)).join("");
  const marked = marks && new RegExp(`^.*?[${marks}](?=\\s*\\S)`).exec(text)?.[0];
  // Where answers have letters, words with no such mark may be a wrong answer.
  const lead = marked || (/\p{L}/u.test(samples) ? "" : UNMARKED_PROMPT.exec(text)?.[0]);
  return wordsIn(lead?.toLowerCase() ?? "").filter((word) => WORD.test(word));
}

/**
 * Whether every output starts with words of the program's own, whatever is wrong with the rest. It does not look at the
 * answers, and so tells nothing of them.
 */
export function havePrompts(problem: Judgeable, cases: { start: string; input: unknown }[], options: Options): boolean {
  if (!cases.every(({ start }) => WORD.test(start))) return false;
  const samples = sampleAnswers(problem, options);
  // With no sample, nothing shows which words belong to an answer.
  if (samples.trim() === "") return false;
  const own = new Set<string>();
  return cases.every(({ start, input }) => {
    const words = leadOf(start, samples);
    if (own.has(`${words}`)) return true;
    own.add(`${words}`);
    const known = words.length > 0 ? `${samples} ${problem.writeInput(input)}`.toLowerCase() : "";
    return words.filter((word) => !known.includes(word)).length > words.length / 2;
  });
}
