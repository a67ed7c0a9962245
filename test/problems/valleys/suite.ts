import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { AROUND, isLowest, lines, range, readGrid, sidesUpTo } from "../../judge/unseen-mistakes.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ matrix }) => sidesUpTo(8, matrix);

export const hinted: SuiteFacts["hinted"] = [
  ["2 2\n5 1\n5 5", "2 1", "row-and-column-swapped"],
  ["2 2\n1 3\n3 2", "1 1\n2 2", "first-line-unseen"],
  ["2 2\n2 3\n3 1", "1 1\n2 2", "last-line-unseen"],
];

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "flat-array-joins-row-ends",
    witness: "2 3\n5 5 1\n0 5 5\n",
    run(input) {
      const { cols, grid } = readGrid(input);
      const flat = grid.flat();
      const steps = AROUND.map(([down, right]) => down * cols + right).filter((step) => step !== 0);
      const found = [...flat.keys()].filter((at) => steps.every((step) => flat[at] < (flat[at + step] ?? Infinity)));
      return lines(found.map((at) => `${Math.floor(at / cols) + 1} ${(at % cols) + 1}`));
    },
  },
  {
    id: "skips-two-cells-after-a-valley",
    witness: "1 3\n0 5 0\n",
    run(input) {
      const { rows, cols, grid } = readGrid(input);
      const found: string[] = [];
      for (const row of range(rows)) {
        for (let col = 0; col < cols; col++) {
          if (!isLowest(grid, row, col)) continue;
          found.push(`${row + 1} ${col + 1}`);
          col += 2;
        }
      }
      return lines(found);
    },
  },
];
