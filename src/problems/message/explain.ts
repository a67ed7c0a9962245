import * as z from "zod";
import type { Cell } from "../../kit.ts";
import { cellSchema, listOf, type Matrix } from "../shared.ts";
import type { Input } from "./solve.ts";

export const explanationSchema = z.object({
  there: z.array(cellSchema).describe("The note's route, from the top-left cell to the bottom-right one."),
  back: z
    .array(cellSchema)
    .describe(
      "The reply's route, from the bottom-right cell to the top-left one. It shares only those corners with `there`, " +
        "unless the grid has one row or one column, where it retraces it.",
    ),
});

/** How many rows the upper and the lower route can descend in one step. */
// biome-ignore format: a table
const MOVES = [[0, 0], [0, 1], [1, 0], [1, 1]] as const;

/**
 * The cubic DP, since the solver finds only the total. Both routes advance one anti-diagonal a step. For each step and
 * pair of rows (at `upper * rows + lower`), this gives the index of the move that reaches it with the best sum.
 */
function bestMoves(grid: Matrix): Uint8Array[] {
  const [rows, cols] = [grid.length, grid[0].length];
  const moves = listOf(rows + cols - 1, () => new Uint8Array(rows * rows));
  let before = new Int32Array(rows * rows).fill(-1);
  let sums = new Int32Array(rows * rows);
  before[0] = 0;
  for (let step = 1; step < moves.length; step++) {
    const [top, bottom] = [Math.max(0, step - cols + 1), Math.min(rows - 1, step)];
    // The routes meet only where an anti-diagonal has a single cell.
    const leastGap = top < bottom ? 1 : 0;
    sums.fill(-1);
    for (let upper = top; upper <= bottom; upper++) {
      for (let lower = upper + leastGap; lower <= bottom; lower++) {
        const state = upper * rows + lower;
        const gain = grid[upper][step - upper] + grid[lower][step - lower];
        for (let move = 0; move < MOVES.length; move++) {
          const [fromUpper, fromLower] = [upper - MOVES[move][0], lower - MOVES[move][1]];
          const sum = fromUpper < 0 || fromLower < 0 ? -1 : before[fromUpper * rows + fromLower];
          if (sum < 0 || sum + gain <= sums[state]) continue;
          sums[state] = sum + gain;
          moves[step][state] = move;
        }
      }
    }
    [before, sums] = [sums, before];
  }
  return moves;
}

export function explain({ grid }: Input): z.infer<typeof explanationSchema> {
  const moves = bestMoves(grid);
  const there: Cell[] = [];
  const back: Cell[] = [];
  let upper = grid.length - 1;
  let lower = upper;
  for (let step = moves.length - 1; step >= 0; step--) {
    there.push([upper + 1, step - upper + 1]);
    back.push([lower + 1, step - lower + 1]);
    const [upperDescent, lowerDescent] = MOVES[moves[step][upper * grid.length + lower]];
    upper -= upperDescent;
    lower -= lowerDescent;
  }
  return { there: there.reverse(), back };
}
