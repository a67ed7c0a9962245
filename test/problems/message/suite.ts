import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { gridText, range, readGrid, sidesUpTo } from "../../judge/unseen-mistakes.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ grid }) => sidesUpTo(6, grid);

/** Both routes advance together. A state is the upper route's row and the lower one's. */
function message(storedColumns: number, reached: (total: number) => boolean) {
  return (input: string) => {
    const { rows, cols, grid } = readGrid(input);
    const value = (row: number, step: number) => (step - row < storedColumns ? grid[row][step - row] : 0);
    const blank = () => range(rows).map(() => new Int32Array(rows).fill(-1));
    let best = blank();
    best[0][1] = grid[0][1] + grid[1][0];
    for (let step = 2; step <= rows + cols - 3; step++) {
      const next = blank();
      for (let upper = Math.max(0, step - cols + 1); upper < rows; upper++) {
        for (let lower = upper + 1; lower < rows && lower <= step; lower++) {
          const before = Math.max(
            ...[best[upper], best[upper - 1]].flatMap((line) => (line ? [line[lower], line[lower - 1]] : [])),
          );
          if (reached(before)) next[upper][lower] = before + value(upper, step) + value(lower, step);
        }
      }
      best = next;
    }
    return `${Math.max(0, best[rows - 2][rows - 1])}\n`;
  };
}

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "zero-means-unreached",
    witness: "3 3\n0 0 5\n0 5 5\n5 5 0\n",
    run: message(Infinity, (total) => total > 0),
  },
  {
    id: "fiftieth-column-lost",
    witness: gridText(2, 50, (row, col) => (row === 0 && col === 49 ? 7 : 0)),
    run: message(49, (total) => total >= 0),
  },
];
