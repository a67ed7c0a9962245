import fc from "fast-check";
import { expect, test } from "vitest";
import { between, exactly, explained, RUNS } from "../random.ts";

const grids = fc
  .tuple(between(1, 8), between(1, 8), fc.constantFrom(2, 5, 100))
  .chain(([rows, cols, most]) => exactly(rows, exactly(cols, between(1, most))));

test("the size is the picture's, and the top stack is the first whose lid is on the top line", async () => {
  const property = fc.asyncProperty(grids, async (heights) => {
    const { lines, explanation } = await explained("drawing", { heights });
    const { width, height, top } = explanation;
    expect(lines.map((line: string) => line.length)).toEqual(Array(height).fill(width));

    const lids = heights.flatMap((stacks, row) =>
      stacks.map((cubes, col) => {
        const shift = 2 * (heights.length - 1 - row);
        return { cell: [row + 1, col + 1], x: shift + 4 * col + 2, y: shift + 3 * cubes + 2 };
      }),
    );
    const highest = lids.reduce((best, lid) => (lid.y > best.y ? lid : best));
    expect([top, height]).toEqual([highest.cell, highest.y + 1]);
    expect(lines[0].slice(highest.x, highest.x + 5)).toBe("+---+");
  });
  await fc.assert(property, RUNS);
});
