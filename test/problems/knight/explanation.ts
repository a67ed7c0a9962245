import fc from "fast-check";
import { expect, test } from "vitest";
import type { Cell } from "../../../src/text/types.ts";
import { sorted } from "../lists.ts";
import { explained, RUNS } from "../random.ts";

test("the jumps off the board and the moves make eight different jumps", async () => {
  const line = fc.integer({ min: 1, max: 8 });
  const property = fc.asyncProperty(line, line, async (row, col) => {
    const { moves, explanation } = await explained("knight", { row, col });
    const jumps: Cell[] = [...moves, ...explanation.offBoard];
    expect(jumps).toHaveLength(8);
    expect(new Set(sorted(jumps)).size).toBe(8);
    for (const jump of jumps) expect(Math.abs((jump[0] - row) * (jump[1] - col))).toBe(2);
    expect(explanation.offBoard).toEqual(jumps.filter((jump) => jump.some((place) => place < 1 || place > 8)));
  });
  await fc.assert(property, RUNS);
});

test.each([0, 9, Number.MAX_SAFE_INTEGER])("a knight on row %i makes no jump", async (row) => {
  expect((await explained("knight", { row, col: 4 })).explanation).toEqual({ offBoard: [] });
});
