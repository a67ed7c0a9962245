import { listOf } from "../../format/arrays.ts";
import type { Mistake } from "../../kit.ts";
import type { Input } from "./index.ts";
import { countReturns } from "./solve.ts";

/** From the ways to reach each player before a pass to the ways after it. `done` passes came before. */
type Pass = (ways: number[], done: number) => number[];

function printAfterPasses({ players, passes }: Input, pass: Pass): string {
  let ways = listOf(players, (player): number => (player === 0 ? 1 : 0));
  for (let done = 0; done < passes; done++) ways = pass(ways, done);
  return `${ways[0]}\n`;
}

function fromNeighbours(ways: number[], player: number): number {
  return ways[(player + ways.length - 1) % ways.length] + ways[(player + 1) % ways.length];
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "ring-not-closed",
    hint: "Your players may be standing in a line. Who are the two neighbours of the first player, and of the last?",
    print: (input) =>
      printAfterPasses(input, (ways) => ways.map((_, player) => (ways[player - 1] ?? 0) + (ways[player + 1] ?? 0))),
  },
  {
    id: "wraps-one-way",
    hint: "Your ring may close in one direction only. What index do you get one step before the first player? In many languages, % can give a negative result.",
    print: (input) =>
      printAfterPasses(input, (ways) =>
        ways.map((_, player) => (ways[player - 1] ?? 0) + ways[(player + 1) % ways.length]),
      ),
  },
  {
    id: "laps-ignored",
    hint: "You may be counting only sequences with as many passes to the left as to the right. Can the ball come back in another way?",
    // No lap fits in a ring of more players than passes.
    print: ({ passes }) => `${countReturns(passes + 1, passes)}\n`,
  },
  {
    id: "stops-at-first-return",
    hint: "You may be ending a sequence as soon as the ball comes back. Does the statement forbid the first player to hold it on the way?",
    print: (input) =>
      printAfterPasses(input, (ways, done) => {
        const inPlay = done === 0 ? ways : [0, ...ways.slice(1)];
        return inPlay.map((_, player) => fromNeighbours(inPlay, player));
      }),
  },
  {
    id: "one-pass-short",
    hint: "You may be making one pass too few. How many passes has the ball made in the state that you start from?",
    print: ({ players, passes }) => `${countReturns(players, Math.max(0, passes - 1))}\n`,
  },
  {
    id: "updated-in-place",
    hint: "You may be overwriting a count that the same pass still needs. Trace one pass on paper: which values are old, and which new?",
    print: (input) =>
      printAfterPasses(input, (ways) => {
        // These counts soon overflow, as they do in a 32-bit int.
        for (const player of ways.keys()) ways[player] = fromNeighbours(ways, player) | 0;
        return ways;
      }),
  },
];
