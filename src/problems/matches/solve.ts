import { listOf } from "../shared.ts";

export interface Input {
  sticks: number;
}

export const DIGIT_STICKS: readonly number[] = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6];
/** Two for + and two for =. */
export const SIGN_STICKS = 4;

// The state between two columns of the sum is a set of these flags. With none, the equation is complete.
const A_GOES_ON = 1;
const B_GOES_ON = 2;
const CARRY = 4;
const STATES = 8;

/** `ways` choices of digits fill one column with `sticks` sticks, and lead to the state `next`. */
interface Move {
  next: number;
  sticks: number;
  ways: bigint;
}

/** What an operand can put in a column. It may end with any digit but 0, unless that is its only digit. */
function choices(state: number, flag: number, isUnits: boolean): { digit: number; sticks: number; flag: number }[] {
  if (!(state & flag)) return [{ digit: 0, sticks: 0, flag: 0 }];
  const goingOn = DIGIT_STICKS.map((sticks, digit) => ({ digit, sticks, flag }));
  return [...goingOn, ...goingOn.slice(isUnits ? 0 : 1).map((choice) => ({ ...choice, flag: 0 }))];
}

function movesFrom(state: number, isUnits = false): Move[] {
  const moves = new Map<number, Move>();
  const choicesOfB = choices(state, B_GOES_ON, isUnits);
  for (const a of choices(state, A_GOES_ON, isUnits)) {
    for (const b of choicesOfB) {
      const sum = a.digit + b.digit + (state & CARRY ? 1 : 0);
      const next = a.flag | b.flag | (sum > 9 ? CARRY : 0);
      const sticks = a.sticks + b.sticks + DIGIT_STICKS[sum % 10];
      const key = sticks * STATES + next;
      moves.set(key, { next, sticks, ways: (moves.get(key)?.ways ?? 0n) + 1n });
    }
  }
  return [...moves.values()].sort((first, second) => first.sticks - second.sticks);
}

/** For each state, and under 0 for the units column. It is built on first use, to keep start-up short. */
let movesByState: Move[][] | undefined;

/** Writes the sum column by column from the units, counting by (sticks used, state). O(sticks) big-integer steps. */
export function countEquations(sticks: number): bigint {
  const budget = sticks - SIGN_STICKS;
  if (budget <= 0) return 0n;
  movesByState ??= listOf(STATES, (state) => (state === 0 ? movesFrom(A_GOES_ON | B_GOES_ON, true) : movesFrom(state)));
  const counts = new Array<bigint>((budget + 1) * STATES).fill(0n);
  const spread = (used: number, count: bigint, moves: Move[]): void => {
    for (const move of moves) {
      if (used + move.sticks > budget) break;
      counts[(used + move.sticks) * STATES + move.next] += count * move.ways;
    }
  };
  spread(0, 1n, movesByState[0]);
  for (let used = 1; used < budget; used++) {
    for (let state = 1; state < STATES; state++) {
      const count = counts[used * STATES + state];
      if (count > 0n) spread(used, count, movesByState[state]);
    }
  }
  return counts[budget * STATES];
}

/** The matchsticks that a number takes. */
export function sticksOf(value: number): number {
  return DIGIT_STICKS[value % 10] + (value < 10 ? 0 : sticksOf(Math.floor(value / 10)));
}
