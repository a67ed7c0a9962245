/** Says in one line why a run failed, as far as its ending shows. */
import type { ExceededLimit, Execution, Program } from "./program.ts";
import { trialWords } from "./words.ts";

const MAX_QUOTED = 200;
/** How Java, C++, C, and then Python and JavaScript name what ended a program. Node shows any thrown value under a caret. */
const LAST_WORDS = [
  /^Exception in thread "[^"]*" (?:java\.\w+\.)?(.+)/gm,
  /^(?:terminate called after throwing an instance of|libc\+\+abi: terminating .* of type) (.+(?:\n +what\(\):.*)?)/gm,
  /(Assertion .*failed.*)/gm,
  /^((?:[\w.]*(?:Error|Exception)|StopIteration)\b.*)/gm,
  /^[ \t]*\^+\n\n?(.+)(?=[\s\S]*^Node\.js v)/gm,
];
const END_OF_INPUT = /^EOFError\b|NoSuchElementException.*\n\s+at \S*java\.util\.Scanner\./m;
export const FULL_STACK = /^RecursionError\b|\bStackOverflowError\b|^RangeError: Maximum call stack/m;
const OUTPUT_FILE = /\.(out|ans)$|^(out|sal|sort|res).*\.txt$/i;

function lastWordsIn(stderr: string): string | undefined {
  const found = LAST_WORDS.map((pattern) => [...stderr.matchAll(pattern)].at(-1)?.[1]).find(Boolean);
  return (found ?? stderr.trim().split("\n").at(-1))?.replace(/\s+/g, " ").slice(0, MAX_QUOTED);
}

export function limitCause(limit: ExceededLimit, { timeLimit, memoryLimit }: Program): string {
  if (limit === "time_limit") return trialWords.overTime(timeLimit);
  if (limit === "memory_limit") return trialWords.overMemory(memoryLimit);
  if (limit === "wait_limit") return trialWords.keptWaiting;
  return limit === "process_limit" ? trialWords.overProcesses : trialWords.overOutput;
}

/** For a run that ended with a signal, or with an exit code other than 0. */
export function crashCause({ exitCode = 1, signal, stderr }: Execution, isOutputRight: boolean): string {
  const lastWords = lastWordsIn(stderr);
  const sentences: (string | false | undefined)[] = [isOutputRight && trialWords.outputWasRight];
  if (END_OF_INPUT.test(stderr)) sentences.push(trialWords.readPastEnd);
  else if (FULL_STACK.test(stderr)) sentences.push(trialWords.recursedTooDeep);
  else if (signal) {
    const usually: Record<string, string | undefined> = trialWords.signals;
    sentences.push(trialWords.killed(signal), lastWords ? trialWords.lastWords(lastWords) : usually[signal]);
  } else {
    const advice = isOutputRight && trialWords.returnZero;
    sentences.push(trialWords.exited(exitCode), lastWords ? trialWords.lastWords(lastWords) : advice);
  }
  return sentences.filter(Boolean).join(" ");
}

/** For a wrong output that may not be the fault of the program's logic. */
export function outputCause(id: string, output: string, execution: Execution, program: Program): string | undefined {
  const file = execution.filesWritten?.find((name) => OUTPUT_FILE.test(name) || output.trim() === "");
  if (file) return trialWords.wroteFile(file, `${id}.out`);
  const { misencodedFile } = program;
  return misencodedFile && output.includes("\ufffd") ? trialWords.notUtf8(misencodedFile) : undefined;
}
