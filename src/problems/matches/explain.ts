import * as z from "zod";
import { DIGIT_STICKS, type Input, SIGN_STICKS, sticksOf } from "./solve.ts";

export const explanationSchema = z.object({
  equations: z
    .array(z.string().regex(/^[0-9]+\+[0-9]+=[0-9]+$/))
    .describe('Every equation that uses exactly n matchsticks, like "0+1=1", in order of A and then of B.'),
});

const CHEAPEST_NUMBER = Math.min(...DIGIT_STICKS);

/** For each cost up to `most`, all the numbers that take just that many sticks: cheaper ones with a digit added. */
function numbersByCost(most: number): number[][] {
  const numbers: number[][] = [];
  for (let cost = 0; cost <= most; cost++) {
    numbers[cost] = DIGIT_STICKS.flatMap((sticks, digit) => {
      if (sticks >= cost) return sticks === cost ? [digit] : [];
      return numbers[cost - sticks].filter((prefix) => prefix > 0).map((prefix) => 10 * prefix + digit);
    });
  }
  return numbers;
}

/** Tries every A and B that leave sticks over for C, so no bound on their values is needed. */
export function explain({ sticks }: Input): z.infer<typeof explanationSchema> {
  const budget = sticks - SIGN_STICKS;
  const numbers = numbersByCost(budget - 2 * CHEAPEST_NUMBER);
  const sums: [a: number, b: number][] = [];
  for (let costA = CHEAPEST_NUMBER; costA < numbers.length; costA++) {
    for (let costB = CHEAPEST_NUMBER; costA + costB + CHEAPEST_NUMBER <= budget; costB++) {
      for (const a of numbers[costA]) {
        for (const b of numbers[costB]) if (costA + costB + sticksOf(a + b) === budget) sums.push([a, b]);
      }
    }
  }
  sums.sort((first, second) => first[0] - second[0] || first[1] - second[1]);
  return { equations: sums.map(([a, b]) => `${a}+${b}=${a + b}`) };
}
