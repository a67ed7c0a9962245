import { listOf } from "../../format/arrays.ts";
import type { Mistake } from "../../kit.ts";
import type { Input } from "./index.ts";
import { SIGN_STICKS } from "./solve.ts";
import { sticksOf } from "./sticks.ts";

/** Where a program departs from the usual pair of loops, which is right within the contest limits. */
interface Departure {
  largestOperand?: number;
  signSticks?: number;
  costOf?(value: number): number;
  timesCounted?(a: number, b: number): number;
}

function loopsWith(departure: Departure): Mistake<Input>["print"] {
  const { largestOperand = 1000, signSticks = SIGN_STICKS, costOf = sticksOf, timesCounted } = departure;
  return ({ sticks }) => {
    const budget = sticks - signSticks;
    const costs = listOf(2 * largestOperand + 1, costOf);
    let count = 0;
    for (let a = 0; a <= largestOperand; a++) {
      const left = budget - costs[a];
      for (let b = 0; left > 0 && b <= largestOperand; b++) {
        if (costs[b] + costs[a + b] === left) count += timesCounted?.(a, b) ?? 1;
      }
    }
    return `${count}\n`;
  };
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "order-ignored",
    hint: "You may be counting A+B=C and B+A=C as one equation. Read when the statement calls two equations different.",
    print: loopsWith({ timesCounted: (a, b) => (a <= b ? 1 : 0) }),
  },
  {
    id: "equal-operands-twice",
    hint: "You may be counting each equation along with its mirror image. Is the mirror image always a new equation?",
    print: loopsWith({ timesCounted: (a, b) => (a === b ? 2 : 1) }),
  },
  {
    id: "signs-not-counted",
    hint: "You may be spending every matchstick on digits. What else does an equation need?",
    print: loopsWith({ signSticks: 0 }),
  },
  {
    id: "zero-costs-nothing",
    hint: "Your count of a number's matchsticks may miss a case. Is there a number for which its loop never runs?",
    print: loopsWith({ costOf: (value) => (value === 0 ? 0 : sticksOf(value)) }),
  },
  {
    id: "operands-up-to-99",
    hint: "You may be trying only short numbers for A and B. How long can a number be when its digits are cheap?",
    print: loopsWith({ largestOperand: 99 }),
  },
  {
    id: "operands-up-to-500",
    hint: "Your loops over A and B may stop too soon. A larger number can take fewer matchsticks: can you justify your bound?",
    print: loopsWith({ largestOperand: 500 }),
  },
];
