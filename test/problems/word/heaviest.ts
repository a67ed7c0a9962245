import { type Heaviest, seededRandom } from "../heavy.ts";

export type Input = { word: string };

function randomWord(length: number): Input {
  const random = seededRandom();
  return { word: Array.from({ length }, () => "abcdefghijklmnopqrstuvwxyz"[random(26)]).join("") };
}

export const heaviest: Heaviest<Input> = {
  linesOf: ({ word }) => [word],
  scales: {
    contest: () => randomWord(99),
    hundredth: () => randomWord(10_000),
    tenth: () => randomWord(100_000),
    service: () => randomWord(1_000_000),
  },
};
