import fc from "fast-check";
import { describe, expect, test } from "vitest";
import type { Cell } from "../../../src/text/types.ts";
import { cellsOf, valueAt } from "../lists.ts";
import { explained, gridsOf, RUNS } from "../random.ts";

describe.each([
  [8, "include"],
  [8, "exclude"],
  [4, "include"],
  [4, "exclude"],
])("with %i neighbours and borders=%s", (neighbours, borders) => {
  const query = `&neighbours=${neighbours}&borders=${borders}`;
  const matrices = fc.oneof(gridsOf(fc.integer({ min: -2, max: 2 })), gridsOf(fc.integer()));

  const around = (matrix: number[][], [row, col]: Cell) =>
    cellsOf(matrix.length, matrix[0].length).filter((other) => {
      const distance = Math.hypot(other[0] - row, other[1] - col);
      return distance > 0 && distance <= (neighbours === 8 ? 1.5 : 1);
    });
  const isExcluded = (matrix: number[][], cell: Cell) =>
    borders === "exclude" && around(matrix, cell).length < neighbours;

  test("is-valley: a cell is a valley just when nothing blocks it or rules it out", async () => {
    const property = fc.asyncProperty(matrices, fc.nat(), async (matrix, choice) => {
      const cells = cellsOf(matrix.length, matrix[0].length);
      const cell = cells[choice % cells.length];
      const { valley, explanation } = await explained("is-valley", { matrix, row: cell[0], col: cell[1] }, query);
      const blockers = around(matrix, cell).filter((other) => valueAt(matrix, other) <= valueAt(matrix, cell));
      expect(explanation).toEqual({ blockers, excludedAsBorder: isExcluded(matrix, cell) });
      expect(valley).toBe(blockers.length === 0 && !explanation.excludedAsBorder);
    });
    await fc.assert(property, { ...RUNS, examples: [[[[3]], 0]] });
  });

  test("valleys: each is listed with its value, below that of its lowest neighbour", async () => {
    const property = fc.asyncProperty(matrices, async (matrix) => {
      const { valleys, explanation } = await explained("valleys", { matrix }, query);
      const evidence = cellsOf(matrix.length, matrix[0].length)
        .filter((at) => !isExcluded(matrix, at))
        .map((at) => {
          const values = around(matrix, at).map((other) => valueAt(matrix, other));
          return { at, value: valueAt(matrix, at), lowestNeighbour: values.sort((a, b) => a - b).at(0) ?? null };
        })
        .filter(({ value, lowestNeighbour }) => lowestNeighbour === null || value < lowestNeighbour);
      expect(explanation.valleys).toEqual(evidence);
      expect(valleys).toEqual(evidence.map(({ at }) => at));
    });
    await fc.assert(property, { ...RUNS, examples: [[[[3]]]] });
  });
});
