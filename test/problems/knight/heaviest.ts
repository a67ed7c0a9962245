import type { Heaviest } from "../heavy.ts";

export type Input = { row: number; col: number };

export const heaviest: Heaviest<Input> = {
  linesOf: ({ row, col }) => [`${row} ${col}`],
  // A central square has all eight moves, where a huge coordinate has none.
  scales: { contest: () => ({ row: 4, col: 4 }), service: () => ({ row: 4, col: 4 }) },
};
