import type { Mistake } from "../../kit.ts";
import { listOf, withHints } from "../shared.ts";
import { countReturns, type Input } from "./solve.ts";
import { hints } from "./words.ts";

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

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "ring-not-closed": (input) =>
    printAfterPasses(input, (ways) =>
      ways.map((_, player) => (player > 0 ? ways[player - 1] : 0) + (ways[player + 1] ?? 0)),
    ),
  "wraps-one-way": (input) =>
    printAfterPasses(input, (ways) =>
      ways.map((_, player) => (player > 0 ? ways[player - 1] : 0) + ways[(player + 1) % ways.length]),
    ),
  // No lap fits in a ring of more players than passes.
  "laps-ignored": ({ passes }) => `${countReturns(passes + 1, passes)}\n`,
  "stops-at-first-return": (input) =>
    printAfterPasses(input, (ways, done) => {
      const inPlay = done === 0 ? ways : [0, ...ways.slice(1)];
      return inPlay.map((_, player) => fromNeighbours(inPlay, player));
    }),
  "one-pass-short": ({ players, passes }) => `${countReturns(players, Math.max(0, passes - 1))}\n`,
  "updated-in-place": (input) =>
    printAfterPasses(input, (ways) => {
      // These counts soon overflow, as they do in a 32-bit int.
      for (const player of ways.keys()) ways[player] = fromNeighbours(ways, player) | 0;
      return ways;
    }),
  "one-pass-too-many": ({ players, passes }) => `${countReturns(players, passes + 1)}\n`,
  "ring-too-large": ({ players, passes }) => `${countReturns(players + 1, passes)}\n`,
  "players-and-passes-swapped": ({ players, passes }) => `${countReturns(passes, players)}\n`,
});
