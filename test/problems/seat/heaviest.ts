import type { Cell } from "../../../src/text/types.ts";
import { type Heaviest, seededRandom } from "../heavy.ts";

export type Input = { rows: number; cols: number; rowAisles: number; colAisles: number; pairs: [Cell, Cell][] };

/** 2 × side pairs, scattered. Aisles 1, 5, 9… part three pairs each and 3, 7, 11… one, so there is one best plan. */
function chattyRoom(side: number): Input {
  const random = seededRandom();
  const pairs: [Cell, Cell][] = [];
  const scatteringPrime = 7919;
  for (let index = 0; index < side; index++) {
    const slot = (index * scatteringPrime) % side;
    const aisle = slot % 4 === 3 ? slot : slot - (slot % 4) + 1;
    const along = 1 + random(side);
    const [above, below]: Cell[] = [
      [aisle, along],
      [aisle + 1, along],
    ];
    const [left, right]: Cell[] = [
      [along, aisle],
      [along, aisle + 1],
    ];
    pairs.push([above, below], [right, left]);
  }
  return { rows: side, cols: side, rowAisles: side / 4, colAisles: side / 4, pairs };
}

export const heaviest: Heaviest<Input> = {
  linesOf: ({ rows, cols, rowAisles, colAisles, pairs }) => [
    `${rows} ${cols} ${rowAisles} ${colAisles} ${pairs.length}`,
    ...pairs.map(([first, second]) => `${first.join(" ")} ${second.join(" ")}`),
  ],
  scales: {
    contest: () => chattyRoom(1000),
    hundredth: () => chattyRoom(1000),
    tenth: () => chattyRoom(10_000),
    service: () => chattyRoom(100_000),
  },
};
