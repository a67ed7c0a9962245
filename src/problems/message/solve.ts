import type { Matrix } from "../shared.ts";

export interface Input {
  grid: number[][];
}

export interface BestRoutes {
  total: number;
  /** False for one row or one column, where the note and the reply can't avoid each other. */
  separateRoutes: boolean;
}

/**
 * Read the grid as a word in which row r gives `grid[r][c]` copies of each letter c, in order. A route is then a
 * non-decreasing subsequence, and by Greene's theorem the best two disjoint ones are together as long as the first two
 * rows of the word's Robinson-Schensted-Knuth tableau. Those rows are kept as prefix sums of letter counts, so a whole
 * grid row is inserted in one sweep: O(cells) time and O(cols) memory. Values must not be negative.
 */
export function bestRoutes(grid: Matrix): BestRoutes {
  const cols = grid[0].length;
  // How many letters up to c each tableau row holds. `first[c]` is also the best single route that ends in column c.
  const first = new Float64Array(cols);
  const second = new Float64Array(cols);
  for (const row of grid) {
    let oldLeft = 0;
    let firstLeft = 0;
    let secondLeft = 0;
    for (let col = 0; col < cols; col++) {
      const old = first[col];
      // The smaller letters that arrived have pushed this many copies of `col` down to the second row.
      const bumped = Math.min(firstLeft, old) - oldLeft;
      firstLeft = Math.max(firstLeft, old) + row[col];
      secondLeft = Math.max(secondLeft, second[col]) + bumped;
      first[col] = firstLeft;
      second[col] = secondLeft;
      oldLeft = old;
    }
  }
  return { total: first[cols - 1] + second[cols - 1], separateRoutes: grid.length > 1 && cols > 1 };
}
