/** Lists of integers take short cuts, which must never let a fault through. */
import { describe, expect, test } from "vitest";
import { formatOf } from "../../src/format/format.ts";
import { cases, count, int, list, rows, tuple } from "../../src/index.ts";
import { utf8 } from "../http/helpers.ts";

const bounded = int(1, "most");
const pair = tuple(int(0, 9), bounded);

describe.each([
  ["integers", bounded, (value: unknown) => value, ""],
  ["tuples", pair, (value: unknown) => [0, value], "/1"],
  ["tuples of tuples", tuple(pair, pair), (value: unknown) => [1, value].map((each) => [9, each]), "/1/1"],
  ["mixed tuples", tuple(int(0, 9), pair), (value: unknown) => [0, [0, value]], "/1/1"],
])("cases with rows of %s", (_name, item, wrap, pointer) => {
  const lines = [{ most: int(1, 50), size: count(1, 9) }, { items: rows(item as any, "size") }];
  const { fromJson } = formatOf([{ total: count(1, 9) }, { all: cases(lines, "total") }], "contest");
  const inputWith = (value: unknown) => ({
    all: [
      { most: 5, items: [1, value, 5].map(wrap) },
      { most: 50, items: [wrap(50)] },
    ],
  });

  test("each keep their own range", () => {
    expect(fromJson(inputWith(5))).toEqual(inputWith(5));
  });

  test.each([6, 0, 51, 2.5, "3", null, [3]])("refuse %j, and point at it", (value) => {
    expect(() => fromJson(inputWith(value))).toThrow(
      expect.objectContaining({ faults: [expect.objectContaining({ pointer: `/all/0/items/1${pointer}` })] }),
    );
  });
});

test("integers of every length are read whole, wherever they stand", () => {
  const values = Array.from({ length: 15 }, (_, index) => Number("9".repeat(index + 1)));
  const { read } = formatOf([{ values: list(int(0, 1e15), values.length) }], "contest");
  for (const gap of [" ", "  ", "\n", "\r\n", ", ", " 00"]) {
    for (const order of [values, values.toReversed()]) expect(read(utf8(order.join(gap)))).toEqual({ values: order });
  }
});
