import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { lines, numbers, range } from "../../judge/unseen-mistakes.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ rows, cols }) => rows <= 8 && cols <= 8;
export const budget = 150_000;

export const hinted: SuiteFacts["hinted"] = [
  ["2 2 1 1 0", "0\n0", "idle-aisles-as-zero"],
  ["2 2 1 1 0", "2\n2", "aisle-after-the-last"],
  ["3 2 2 1 2\n2 1 3 1\n1 1 1 2", "2\n1", "idle-aisles-left-out"],
  ["4 2 3 0 0", "0 1 2", "aisle-before-the-first"],
  ["2 2 0 1 0", "1", "empty-line-left-out"],
  ["4 5 1 2 3\n4 2 4 3\n2 3 3 3\n2 5 2 4", "2 4\n2", "lines-swapped"],
];

function seat(pairsKept: number, lastColumnAisle: (rows: number, cols: number) => number) {
  return (input: string) => {
    const [rows, cols, rowAisles, colAisles, pairs, ...seats] = numbers(input);
    const [byRow, byCol] = [new Int32Array(1001), new Int32Array(1001)];
    for (const pair of range(Math.min(pairs, pairsKept))) {
      const [r1, c1, r2, c2] = seats.slice(4 * pair, 4 * pair + 4);
      if (r1 === r2) byCol[Math.min(c1, c2)]++;
      else byRow[Math.min(r1, r2)]++;
    }
    const best = (counts: Int32Array, last: number, wanted: number) =>
      range(last, 1)
        .sort((a, b) => counts[b] - counts[a])
        .slice(0, wanted)
        .sort((a, b) => a - b)
        .join(" ");
    return lines([best(byRow, rows - 1, rowAisles), best(byCol, lastColumnAisle(rows, cols), colAisles)]);
  };
}

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "columns-scanned-up-to-rows",
    witness: "2 5 1 1 2\n1 1 2 1\n1 4 1 5\n",
    run: seat(Infinity, (rows) => rows),
  },
  {
    id: "room-for-1000-pairs",
    witness: lines(["2 3 1 1 1001", ...range(1000).map(() => "1 1 2 1"), "1 2 1 3"]),
    run: seat(1000, (_, cols) => cols - 1),
  },
];
