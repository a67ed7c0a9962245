import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { lines, range } from "../../judge/unseen-mistakes.ts";

export const hinted: SuiteFacts["hinted"] = [
  ["aaab", "No Answer\n0", "a-skipped"],
  ["zzzb", "No Answer\n0", "z-skipped"],
  ["bccc", "No Answer\n0", "minimum-in-else"],
  ["aaaaaaaaab", "Lucky Word\n8", "two-never-tried"],
  ["aaaaaaaaaab", "Lucky Word\n9", "only-two-tried"],
  ["ab", "Lucky Word\n0", "zero-prime"],
  ["abb", "Lucky Word\n1", "one-prime"],
  ["ab", "No Answer", "zero-not-printed"],
];

const ALPHABET = "abcdefghijklmnopqrstuvwxyz";

function word(alphabet: string, divisors: number[]) {
  return (input: string) => {
    const counts = [...alphabet].map((letter) => input.split(letter).length - 1).filter((count) => count > 0);
    const difference = Math.max(...counts) - Math.min(...counts);
    const prime = difference > 1 && divisors.every((divisor) => divisor >= difference || difference % divisor !== 0);
    return lines(prime ? ["Lucky Word", difference] : ["No Answer", 0]);
  };
}

export const unseen: SuiteFacts["unseen"] = [
  { id: "z-not-counted", witness: "zzza\n", run: word(ALPHABET.slice(0, -1), range(97, 2)) },
  { id: "divides-by-2-3-5-only", witness: `${"a".repeat(50)}b\n`, run: word(ALPHABET, [2, 3, 5]) },
];
