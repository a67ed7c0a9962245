import type { Heaviest } from "../heavy.ts";

export type Input = { sticks: number };

export const heaviest: Heaviest<Input> = {
  linesOf: ({ sticks }) => [`${sticks}`],
  scales: { contest: () => ({ sticks: 24 }), service: () => ({ sticks: 1000 }) },
};
