import { range, sum } from "../lists.ts";
import type { Input } from "./heaviest.ts";

const DIGIT_STICKS = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6];

const SIGN_STICKS = 4;

/** Tries every A and B that the sticks can pay for. */
export function matches({ sticks }: Input) {
  const sticksOf = (value: number) => sum([...String(value)].map((digit) => DIGIT_STICKS[Number(digit)]));
  const budget = sticks - SIGN_STICKS;
  // C is at least as long as either operand, and no digit takes fewer than two sticks.
  const isAffordable = (value: number) => sticksOf(value) + 2 * String(value).length + 2 <= budget;
  const operands = range(0, 9).filter(isAffordable);
  for (const prefix of operands) {
    if (prefix > 0) operands.push(...range(10 * prefix, 10 * prefix + 9).filter(isAffordable));
  }
  const priced = operands.map((value) => ({ value, cost: sticksOf(value) }));
  let count = 0;
  for (const a of priced) {
    for (const b of priced) {
      if (a.cost + b.cost < budget && a.cost + b.cost + sticksOf(a.value + b.value) === budget) count++;
    }
  }
  return { count: String(count) };
}

/** For counts too large to list: writes the sum from its leftmost column, promising each carry before it is made. */
export function matchesFromTheLeft({ sticks }: Input) {
  const known = new Map<number, bigint>();
  function completions(left: number, carryOut: number, aBegun: boolean, bBegun: boolean, isFirst: boolean): bigint {
    if (left <= 0) return 0n;
    const key = 16 * left + 8 * carryOut + 4 * Number(aBegun) + 2 * Number(bBegun) + Number(isFirst);
    let count = known.get(key);
    if (count !== undefined) return count;
    count = 0n;
    for (let a = 0; a <= 9; a++) {
      for (let b = 0; b <= 9; b++) {
        for (const carryIn of [0, 1]) {
          const c = a + b + carryIn - 10 * carryOut;
          if (c < 0 || c > 9) continue;
          const endsHere = carryIn === 0 && DIGIT_STICKS[a] + DIGIT_STICKS[b] + DIGIT_STICKS[c] === left;
          if (endsHere) count++;
          if (isFirst && c === 0) continue;
          const [aShows, bShows] = [aBegun || a > 0, bBegun || b > 0];
          const cost = (aShows ? DIGIT_STICKS[a] : 0) + (bShows ? DIGIT_STICKS[b] : 0) + DIGIT_STICKS[c];
          count += completions(left - cost, carryIn, aShows, bShows, false);
        }
      }
    }
    known.set(key, count);
    return count;
  }
  return { count: String(completions(sticks - SIGN_STICKS, 0, false, false, true)) };
}
