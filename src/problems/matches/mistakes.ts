import type { Mistake } from "../../kit.ts";
import { type Print, withHints } from "../shared.ts";
import { DIGIT_STICKS, type Input, SIGN_STICKS, sticksOf } from "./solve.ts";
import { hints } from "./words.ts";

/** Where a program departs from the usual pair of loops, which is right within the contest limits. */
interface WrongLoops {
  largestOperand?: number;
  signSticks?: number;
  zeroSticks?: number;
  timesCounted?(a: number, b: number): number;
}

const MOST_STICKS = 24;
const LARGEST_OPERAND = 1000;

/** `sticks` leaves out the signs, and each of the three numbers that is 0. */
type Sum = { a: number; b: number; sticks: number; zeros: number };

/** Every sum that some mistake counts, with A ≤ B in cost. Cheap operands come first, so each loop ends early. */
function affordableSums(): Sum[] {
  const costs = new Uint8Array(2 * LARGEST_OPERAND + 1);
  for (let value = 1; value < costs.length; value++) costs[value] = DIGIT_STICKS[value % 10] + costs[(value / 10) | 0];
  const operands = Array.from({ length: LARGEST_OPERAND + 1 }, (_, value) => value).sort((a, b) => costs[a] - costs[b]);
  const found: Sum[] = [];
  for (const [place, a] of operands.entries()) {
    for (let next = place; next < operands.length && costs[a] + costs[operands[next]] < MOST_STICKS; next++) {
      const b = operands[next];
      const sticks = costs[a] + costs[b] + costs[a + b];
      if (sticks <= MOST_STICKS) found.push({ a, b, sticks, zeros: b === 0 ? 3 : a === 0 ? 1 : 0 });
    }
  }
  return found;
}

let sums: Sum[] | undefined;

/** The count for every contest input at once. */
function countsWith(loops: WrongLoops): number[] {
  const { largestOperand = LARGEST_OPERAND, signSticks = SIGN_STICKS, zeroSticks = DIGIT_STICKS[0] } = loops;
  const { timesCounted = () => 1 } = loops;
  const counts = new Array<number>(MOST_STICKS + 1).fill(0);
  sums ??= affordableSums();
  for (const { a, b, sticks, zeros } of sums) {
    const total = sticks + signSticks + zeros * zeroSticks;
    if (total > MOST_STICKS || Math.max(a, b) > largestOperand) continue;
    counts[total] += timesCounted(a, b) + (a === b ? 0 : timesCounted(b, a));
  }
  return counts;
}

function loopsWith(loops: WrongLoops): Print<Input> {
  let counts: number[] | undefined;
  return ({ sticks }) => {
    counts ??= countsWith(loops);
    return `${counts[sticks]}\n`;
  };
}

const withFreeZero = loopsWith({ zeroSticks: 0 });

/** Where 0 is free, 0 + B = B and its mirror image are affordable past the usual bound, so the program's own shows. */
function withFreeZeroUpTo(largestOperand: number): Print<Input> {
  return (input, options) => {
    let count = Number(withFreeZero(input, options));
    for (let b = LARGEST_OPERAND + 1; b <= largestOperand; b++) {
      if (SIGN_STICKS + 2 * sticksOf(b) === input.sticks) count += 2;
    }
    return `${count}\n`;
  };
}

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "order-ignored": loopsWith({ timesCounted: (a, b) => (a <= b ? 1 : 0) }),
  "equal-operands-twice": loopsWith({ timesCounted: (a, b) => (a === b ? 2 : 1) }),
  "signs-not-counted": loopsWith({ signSticks: 0 }),
  "zero-costs-nothing": [withFreeZero, ...[1111, 2000].map(withFreeZeroUpTo)],
  "operands-up-to-99": loopsWith({ largestOperand: 99 }),
  "operands-up-to-500": loopsWith({ largestOperand: 500 }),
  "zero-left-out": loopsWith({ timesCounted: (a, b) => (a > 0 && b > 0 ? 1 : 0) }),
  "equal-operands-left-out": loopsWith({ timesCounted: (a, b) => (a === b ? 0 : 1) }),
  "signs-take-two": loopsWith({ signSticks: 2 }),
  "operands-up-to-9": loopsWith({ largestOperand: 9 }),
});
