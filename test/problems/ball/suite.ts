import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { numbers, range } from "../../judge/unseen-mistakes.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ passes }) => passes <= 16;

export const hinted: SuiteFacts["hinted"] = [
  ["3 3", "6", "one-pass-too-many"],
  ["3 3", "0", "ring-too-large"],
  ["4 3", "6", "players-and-passes-swapped"],
];

function ball(maxLaps: number, choose: (passes: number, left: number) => number) {
  return (input: string) => {
    const [players, passes] = numbers(input);
    let ways = 0;
    for (const left of range(passes + 1)) {
      const laps = Math.abs(passes - 2 * left) / players;
      if (Number.isInteger(laps) && laps <= maxLaps) ways += choose(passes, left);
    }
    return `${ways}\n`;
  };
}

const binomial = (wrap: (product: number) => number) => (passes: number, left: number) =>
  range(left, 1).reduce((ways, taken) => Math.trunc(wrap(ways * (passes - taken + 1)) / taken), 1);

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "at-most-one-lap",
    witness: "3 6\n",
    run: ball(
      1,
      binomial((product) => product),
    ),
  },
  {
    id: "binomial-overflows-32-bits",
    witness: "30 30\n",
    run: ball(
      Infinity,
      binomial((product) => product | 0),
    ),
  },
];
