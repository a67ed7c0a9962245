import { gridOf } from "../../format/arrays.ts";
import type { Mistake } from "../../kit.ts";
import type { Matrix } from "../../text/types.ts";
import type { Input } from "./index.ts";
import { bestExchange } from "./solve.ts";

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

/** Walks one route and then another, each towards the neighbour that appeals more, and empties the cells it passes. */
function oneRouteAtATime(grid: Matrix, appealOf: (left: Matrix) => Matrix): number {
  const left = grid.map((row) => [...row]);
  let total = 0;
  for (let trip = 0; trip < 2; trip++) {
    const appeal = appealOf(left);
    for (let row = 0, col = 0; row < left.length; ) {
      total += left[row][col];
      left[row][col] = 0;
      if ((appeal[row][col + 1] ?? -1) > (appeal[row + 1]?.[col] ?? -1)) col++;
      else row++;
    }
  }
  return total;
}

function withSidesSwapped(grid: Matrix): Matrix {
  const values = grid.flat();
  return gridOf(grid[0].length, grid.length, (row, col) => values[row * grid.length + col]);
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "one-route-only",
    hint: "You may be adding up only the note's route. The reply passes through cells too.",
    print: ({ grid }) => `${bestOnward(grid)[0][0]}\n`,
  },
  {
    id: "shared-cells-counted-twice",
    hint: "Your two routes may be using the same cells, and scoring them twice. What keeps them apart?",
    print: ({ grid }) => `${2 * bestOnward(grid)[0][0]}\n`,
  },
  {
    id: "best-route-first",
    hint: "You may be taking the best route first, then the best of what is left. Must the best pair include the best route?",
    print: ({ grid }) => `${oneRouteAtATime(grid, bestOnward)}\n`,
  },
  {
    id: "larger-neighbour-first",
    hint: "You may always be stepping to the larger neighbour. What if a poor cell leads to much better ones?",
    print: ({ grid }) => `${oneRouteAtATime(grid, (left) => left)}\n`,
  },
  {
    id: "sides-swapped",
    hint: "You may have mixed up the numbers of rows and columns. Print back a grid that is not square, as you read it.",
    print: ({ grid }) => `${bestExchange(withSidesSwapped(grid)).total}\n`,
  },
];
