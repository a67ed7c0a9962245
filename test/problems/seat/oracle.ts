import { range, subsets } from "../lists.ts";
import type { Input } from "./heaviest.ts";

/** Tries every plan. The first of the best has the lowest positions. */
export function seat({ rows, cols, rowAisles, colAisles, pairs }: Input) {
  const parts = (aisles: number[], a: number, b: number) => aisles.some((aisle) => a <= aisle !== b <= aisle);
  let best = { afterRows: [] as number[], afterCols: [] as number[], separated: -1 };
  for (const afterRows of subsets(range(1, rows - 1), rowAisles)) {
    for (const afterCols of subsets(range(1, cols - 1), colAisles)) {
      const separated = pairs.filter(([a, b]) => parts(afterRows, a[0], b[0]) || parts(afterCols, a[1], b[1])).length;
      if (separated > best.separated) best = { afterRows, afterCols, separated };
    }
  }
  return best;
}
