import { range, subsets, sum } from "../lists.ts";
import type { Input } from "./heaviest.ts";

/** Tries every pair of routes. */
export function message({ grid }: Input) {
  const [rows, cols] = [grid.length, grid[0].length];
  const values = grid.flat();
  if (rows === 1 || cols === 1) return { total: sum(values), separateRoutes: false };
  const steps = range(1, rows + cols - 2);
  const routes = subsets(steps, rows - 1).map((downSteps) => {
    const route = [0];
    for (const step of steps) route.push(route[step - 1] + (downSteps.includes(step) ? cols : 1));
    return route;
  });
  let total = 0;
  for (const there of routes) {
    for (const back of routes) {
      const used = new Set([...there, ...back]);
      const shareOnlyCorners = used.size === there.length + back.length - 2;
      if (shareOnlyCorners) total = Math.max(total, sum([...used].map((index) => values[index])));
    }
  }
  return { total, separateRoutes: true };
}

/** The textbook cubic DP, for larger grids of at least 2×2: both routes advance one anti-diagonal at a time. */
export function messageByCubicDp({ grid }: Input) {
  const [rows, cols] = [grid.length, grid[0].length];
  // best[upper][lower], by the 1-based rows of the two routes. Row 0 and upper = lower stay unreachable.
  const best = range(0, rows).map(() => new Int32Array(rows + 1).fill(-(2 ** 30)));
  best[1][2] = grid[0][0] + grid[0][1] + grid[1][0];
  const values = new Int32Array(rows + 1);
  for (let diagonal = 2; diagonal < rows + cols - 2; diagonal++) {
    const [top, bottom] = [Math.max(1, diagonal - cols + 2), Math.min(rows, diagonal + 1)];
    for (let row = top; row <= bottom; row++) values[row] = grid[row - 1][diagonal - row + 1];
    // Going upwards lets the table be overwritten in place.
    for (let upper = bottom - 1; upper >= top; upper--) {
      const [same, above] = [best[upper], best[upper - 1]];
      for (let lower = bottom; lower > upper; lower--) {
        const before = Math.max(same[lower], same[lower - 1], above[lower], above[lower - 1]);
        same[lower] = before + values[upper] + values[lower];
      }
    }
  }
  return { total: best[rows - 1][rows] + grid[rows - 1][cols - 1], separateRoutes: true };
}
