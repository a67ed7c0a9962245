import type { Mistake } from "../../kit.ts";
import { withHints } from "../shared.ts";
import { checkLuck, countLetters, type Input, isPrime, writeText } from "./solve.ts";
import { hints } from "./words.ts";

/** `differenceOf` gets the counts of a to z, zeros included. */
function printWithCounts(word: string, differenceOf: (counts: number[]) => number): string {
  const difference = differenceOf(countLetters(word));
  return writeText({ lucky: isPrime(difference), difference });
}

function spreadOf(counts: number[]): number {
  return Math.max(...counts) - Math.min(...counts.filter((count) => count > 0));
}

function spreadWithElse(counts: number[]): number {
  let [highest, lowest] = [0, Number.POSITIVE_INFINITY];
  for (const count of counts) {
    if (count > highest) highest = count;
    else if (count > 0 && count < lowest) lowest = count;
  }
  return highest - lowest;
}

function printWithPrimeTest(word: string, passes: (value: number) => boolean): string {
  const { difference } = checkLuck(word);
  return writeText({ lucky: passes(difference), difference });
}

function hasNoDivisorBelowRoot(value: number): boolean {
  for (let divisor = 2; divisor * divisor < value; divisor++) if (value % divisor === 0) return false;
  return value >= 2;
}

function hasNoOddDivisor(value: number): boolean {
  for (let divisor = 3; divisor * divisor <= value; divisor += 2) if (value % divisor === 0) return false;
  return value >= 2;
}

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "absent-letters-counted": ({ word }) => printWithCounts(word, (counts) => Math.max(...counts) - Math.min(...counts)),
  "zero-or-one-prime": ({ word }) => printWithPrimeTest(word, (value) => value < 2 || isPrime(value)),
  "square-root-skipped": ({ word }) => printWithPrimeTest(word, hasNoDivisorBelowRoot),
  "two-not-prime": ({ word }) => printWithPrimeTest(word, (value) => value !== 2 && isPrime(value)),
  "minimum-taken-while-counting": ({ word }) => printWithCounts(word, (counts) => Math.max(...counts) - 1),
  "difference-always-printed": ({ word }): string => {
    const answer = checkLuck(word);
    return answer.lucky ? writeText(answer) : `No Answer\n${answer.difference}\n`;
  },
  "a-skipped": ({ word }) => printWithCounts(word, (counts) => spreadOf(counts.slice(1))),
  "z-skipped": ({ word }) => printWithCounts(word, (counts) => spreadOf(counts.slice(0, -1))),
  "minimum-in-else": ({ word }) => printWithCounts(word, spreadWithElse),
  "two-never-tried": ({ word }) => printWithPrimeTest(word, hasNoOddDivisor),
  "only-two-tried": ({ word }) => printWithPrimeTest(word, (value) => value === 2 || (value > 2 && value % 2 === 1)),
  "zero-prime": ({ word }) => printWithPrimeTest(word, (value) => value === 0 || isPrime(value)),
  "one-prime": ({ word }) => printWithPrimeTest(word, (value) => value === 1 || isPrime(value)),
  "zero-not-printed": ({ word }) => writeText(checkLuck(word)).replace("\n0\n", "\n"),
});
