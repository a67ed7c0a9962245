import type { Heaviest } from "../heavy.ts";

export type Input = { players: number; passes: number };

export const heaviest: Heaviest<Input> = {
  linesOf: ({ players, passes }) => [`${players} ${passes}`],
  // With four players every second binomial counts, which is more than with any other ring.
  scales: { contest: () => ({ players: 4, passes: 30 }), service: () => ({ players: 4, passes: 10_000 }) },
};
