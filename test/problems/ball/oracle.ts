import { range } from "../lists.ts";
import type { Input } from "./heaviest.ts";

/** Counts the ways to each holder, pass by pass. */
export function ball({ players, passes }: Input) {
  let ways = range(1, players).map((player): bigint => (player === 1 ? 1n : 0n));
  for (let pass = 0; pass < passes; pass++) {
    ways = ways.map((_, holder, before) => before[(holder + 1) % players] + before[(holder + players - 1) % players]);
  }
  return { ways: String(ways[0]) };
}
