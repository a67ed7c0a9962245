import fc from "fast-check";
import { expect, test } from "vitest";
import type { Cell } from "../../../src/text/types.ts";
import { between, explained, RUNS } from "../random.ts";

const rooms = fc.tuple(between(1, 7), between(2, 7)).chain(([rows, cols]) => {
  const seat = fc.tuple(between(1, rows), between(1, cols));
  const pair = fc
    .tuple(seat, fc.constantFrom([0, 1], [0, -1], [1, 0], [-1, 0]))
    .map(([[row, col], [down, right]]): Cell[] => [
      [row, col],
      [row + down, col + right],
    ])
    .filter(([, [row, col]]) => row >= 1 && row <= rows && col >= 1 && col <= cols);
  const aisles = { rowAisles: between(0, rows - 1), colAisles: between(0, cols - 1) };
  const pairs = fc.array(pair, { maxLength: 30, size: "max" });
  return fc.record({ rows: fc.constant(rows), cols: fc.constant(cols), ...aisles, pairs });
});

test("the chatting pairs are those whose seats share a block of desks", async () => {
  const property = fc.asyncProperty(rooms, async (room) => {
    const { afterRows, afterCols, separated, explanation } = await explained("seat", room);
    const before = (aisles: number[], line: number) => aisles.filter((aisle) => aisle < line).length;
    const block = ([row, col]: Cell) => `${before(afterRows, row)},${before(afterCols, col)}`;
    expect(explanation.chatting).toEqual(room.pairs.filter(([a, b]) => block(a) === block(b)));
    expect(explanation.chatting.length + separated).toBe(room.pairs.length);
  });
  await fc.assert(property, RUNS);
});
