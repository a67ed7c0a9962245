import fc from "fast-check";
import { expect, test } from "vitest";
import type { Cell } from "../../../src/text/types.ts";
import { cellsOf, sorted, valueAt } from "../lists.ts";
import { explained, gridsOf, RUNS } from "../random.ts";

test("the diagonals are whole, top first, and account for every threat", async () => {
  const property = fc.asyncProperty(gridsOf(fc.constantFrom("X", "x", ".", ".")), async (squares) => {
    const { threats, explanation } = await explained("bishops", { board: squares.map((line) => line.join("")) });
    const bishops = cellsOf(squares.length, squares[0].length).filter((cell) => valueAt(squares, cell) !== ".");
    const throughEach = bishops.flatMap(([row, col]) =>
      [1, -1].map((slope) => bishops.filter((other) => other[1] - col === slope * (other[0] - row))),
    );
    expect(sorted(explanation.diagonals)).toEqual([...new Set(sorted(throughEach.filter(({ length }) => length > 1)))]);

    const implied = explanation.diagonals.flatMap((diagonal: Cell[]) =>
      diagonal.slice(1).flatMap((lower, index) => [
        { from: diagonal[index], to: lower },
        { from: lower, to: diagonal[index] },
      ]),
    );
    expect(sorted(threats)).toEqual(sorted(implied));
  });
  await fc.assert(property, RUNS);
});
