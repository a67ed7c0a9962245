import type { Heaviest } from "../heavy.ts";

export type Input = { isbn: string };

export const heaviest: Heaviest<Input> = {
  linesOf: ({ isbn }) => [isbn],
  scales: { contest: () => ({ isbn: "6-670-82162-9" }), service: () => ({ isbn: "ISBN-10: 6-6-7-0-8-2-1-6-2-9" }) },
};
