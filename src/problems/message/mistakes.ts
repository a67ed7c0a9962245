import type { Mistake } from "../../kit.ts";
import { gridOf, type Matrix, withHints } from "../shared.ts";
import { bestRoutes, type Input } from "./solve.ts";
import { hints } from "./words.ts";

/** For each cell, the best sum of one route from there to the bottom-right corner. */
function bestOnward(grid: Matrix): Matrix {
  const best = grid.map((row) => [...row]);
  for (let row = best.length - 1; row >= 0; row--) {
    for (let col = best[row].length - 1; col >= 0; col--) {
      best[row][col] += Math.max(best[row + 1]?.[col] ?? 0, best[row][col + 1] ?? 0);
    }
  }
  return best;
}

/** Walks one route and then another, each towards the neighbour with the higher score, and empties the cells it passes. */
function oneRouteAtATime(grid: Matrix, scoresOf: (left: Matrix) => Matrix): number {
  const left = grid.map((row) => [...row]);
  let total = 0;
  for (let trip = 0; trip < 2; trip++) {
    const scores = scoresOf(left);
    for (let row = 0, col = 0; row < left.length; ) {
      total += left[row][col];
      left[row][col] = 0;
      if ((scores[row][col + 1] ?? -1) > (scores[row + 1]?.[col] ?? -1)) col++;
      else row++;
    }
  }
  return total;
}

function withSidesSwapped(grid: Matrix): Matrix {
  const [rows, cols] = [grid.length, grid[0].length];
  return gridOf(cols, rows, (row, col) => grid[Math.floor((row * rows + col) / cols)][(row * rows + col) % cols]);
}

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "one-route-only": ({ grid }) => `${bestOnward(grid)[0][0]}\n`,
  "shared-cells-counted-twice": ({ grid }) => `${2 * bestOnward(grid)[0][0]}\n`,
  "best-route-first": ({ grid }) => `${oneRouteAtATime(grid, bestOnward)}\n`,
  "larger-neighbour-first": ({ grid }) => `${oneRouteAtATime(grid, (left) => left)}\n`,
  "sides-swapped": ({ grid }) => `${bestRoutes(withSidesSwapped(grid)).total}\n`,
});
