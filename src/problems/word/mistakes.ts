import type { Mistake } from "../../kit.ts";
import type { Input } from "./index.ts";
import { countLetters, isPrime, judgeWord } from "./solve.ts";
import { writeText } from "./text.ts";

function printWithMinimum(word: string, minimumOf: (counts: number[]) => number): string {
  const counts = countLetters(word);
  const difference = Math.max(...counts) - minimumOf(counts);
  return writeText({ lucky: isPrime(difference), difference });
}

function printWithPrimeTest(word: string, passes: (value: number) => boolean): string {
  const { difference } = judgeWord(word);
  return writeText({ lucky: passes(difference), difference });
}

function hasNoDivisorBelowRoot(value: number): boolean {
  for (let divisor = 2; divisor * divisor < value; divisor++) if (value % divisor === 0) return false;
  return value >= 2;
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "absent-letters-counted",
    hint: "Your lowest count may come from a letter that is not in the word. Which letters should take part?",
    print: ({ word }) => printWithMinimum(word, (counts) => Math.min(...counts)),
  },
  {
    id: "zero-or-one-prime",
    hint: "Your prime test may accept a number just because its loop never runs. Try it on the smallest values it can get.",
    print: ({ word }) => printWithPrimeTest(word, (value) => value < 2 || isPrime(value)),
  },
  {
    id: "square-root-skipped",
    hint: "Your prime test may stop one divisor too soon. Check the condition that ends its loop.",
    print: ({ word }) => printWithPrimeTest(word, hasNoDivisorBelowRoot),
  },
  {
    id: "two-not-prime",
    hint: "Your prime test may have a shortcut that rules out too much. Compare what it says of 0 to 20 with a list of primes.",
    print: ({ word }) => printWithPrimeTest(word, (value) => value !== 2 && isPrime(value)),
  },
  {
    id: "minimum-taken-while-counting",
    hint: "You may be updating the lowest count while you are still counting. When is a letter's count final?",
    print: ({ word }) => printWithMinimum(word, () => 1),
  },
  {
    id: "difference-always-printed",
    hint: "You may be printing the same second line for both verdicts. Read what the statement asks for in each case.",
    print({ word }): string {
      const luck = judgeWord(word);
      return luck.lucky ? writeText(luck) : `No Answer\n${luck.difference}\n`;
    },
  },
];
