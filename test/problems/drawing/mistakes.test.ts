/** The mistakes that stamp cubes wrongly, against programs that really stamp every cube. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { mistakes } from "../../../src/problems/drawing/mistakes.ts";
import { bodyText } from "../../../src/text/writer.ts";

const CUBE = ["+---+..", "|   |/.", "|   | +", "+---+ |", "./   /|", "..+---+"];

function stamped(heights: number[][], slip: string) {
  const [rows, cols] = [[...heights.keys()], [...heights[0].keys()]];
  const height = Math.max(...rows.map((row) => 3 * Math.max(...heights[row]) + 2 * (rows.length - row) + 1));
  const canvas = Array.from({ length: height }, () => Array(4 * cols.length + 2 * rows.length + 1).fill("."));
  for (const row of slip === "painted-front-to-back" ? rows.toReversed() : rows) {
    const back = 2 * (rows.length - 1 - row);
    for (const col of slip === "painted-right-to-left" ? cols.toReversed() : cols) {
      for (let level = 0; level < heights[row][col]; level++) {
        for (const [up, line] of CUBE.entries()) {
          for (const [at, ink] of [...line].entries()) {
            if (ink !== "." || slip === "corner-dots-painted") canvas[back + 3 * level + up][back + 4 * col + at] = ink;
          }
        }
      }
    }
  }
  return canvas.reduce((text, line) => `${line.join("")}\n${text}`, "");
}

const grids = fc.integer({ min: 1, max: 6 }).chain((cols) => {
  const row = fc.array(fc.integer({ min: 1, max: 7 }), { minLength: cols, maxLength: cols });
  return fc.array(row, { minLength: 1, maxLength: 6 });
});

test.each(["painted-front-to-back", "painted-right-to-left", "corner-dots-painted"])("%s prints as they do", (id) => {
  const { print } = mistakes.find((each) => each.id === id) as (typeof mistakes)[0];
  fc.assert(
    fc.property(grids, (heights) => {
      expect(bodyText(print({ heights }, {}))).toBe(stamped(heights, id));
    }),
    { seed: 8, numRuns: 100 },
  );
});
