import * as z from "zod";
import type { Tier } from "../../format/limits.ts";
import { outOfRange, range, within } from "../../format/limits.ts";
import {
  arrayJsonSchema,
  bulk,
  dependentInteger,
  describeValue,
  integer,
  integerFault,
  integerJsonSchema,
  isArray,
  type Report,
  rule,
} from "../../format/schema.ts";
import type { Cell } from "../../text/types.ts";
import { aisleGains, type Classroom, findTie } from "./solve.ts";

export const limits = {
  contest: { rows: range(2, 1000), cols: range(2, 1000), pairs: range(0, 2000) },
  service: { rows: range(1, 100_000), cols: range(1, 100_000), pairs: range(0, 200_000) },
};

export type Bounds = typeof limits.service;

export const NAMES = {
  rows: "the number of rows (M)",
  cols: "the number of columns (N)",
  rowAisles: "the number of aisles between rows (K)",
  colAisles: "the number of aisles between columns (L)",
  pairs: "the number of pairs (D)",
};

const TWO = range(2, 2);

function isCouple(value: unknown): value is [unknown, unknown] {
  return Array.isArray(value) && value.length === 2;
}

/** The quick test, for 32-bit integers. `inspectRoom` checks the range, since it knows the size of the room. */
function isPlainSeat(seat: unknown): boolean {
  if (!isCouple(seat)) return false;
  const row = seat[0];
  const col = seat[1];
  return typeof row === "number" && typeof col === "number" && (row | 0) === row && (col | 0) === col;
}

function pairsSchema(bounds: Bounds): z.ZodType<[Cell, Cell][], [Cell, Cell][]> {
  const axes = [range(1, bounds.rows.max), range(1, bounds.cols.max)];
  const seatSchema = {
    type: "array",
    prefixItems: axes.map(integerJsonSchema),
    items: false,
    minItems: 2,
    maxItems: 2,
  };
  const description = "The chatting pairs, each as two adjacent seats [row, col]. A repeated pair counts each time.";

  const misshapen = (value: unknown, expected: string, path: number[], report: Report): boolean =>
    report(
      Array.isArray(value) ? "wrong_shape" : "wrong_type",
      `Found ${describeValue(value)}; expected ${expected}.`,
      path,
    );

  function inspectSeat(seat: unknown, path: number[], report: Report): boolean {
    if (!isCouple(seat)) return misshapen(seat, "a seat, like [4,2]", path, report);
    const axis = seat.findIndex((value) => !Number.isSafeInteger(value));
    const name = axis === 0 ? "a seat's row" : "a seat's column";
    return axis >= 0 && report(...integerFault(name, seat[axis], axes[axis]), [...path, axis]);
  }

  function inspectPair(pair: unknown, index: number, report: Report): boolean {
    if (!isCouple(pair)) return misshapen(pair, "two seats, like [[4,2],[4,3]]", [index], report);
    return inspectSeat(pair[0], [index, 0], report) || inspectSeat(pair[1], [index, 1], report);
  }

  return bulk({ description, ...arrayJsonSchema(arrayJsonSchema(seatSchema, TWO), bounds.pairs) }, (pairs, report) => {
    if (!isArray(pairs, "an array of pairs", report)) return;
    if (!within(pairs.length, bounds.pairs)) {
      report("out_of_range", outOfRange(NAMES.pairs, pairs.length, bounds.pairs));
      return;
    }
    for (let index = 0; index < pairs.length; index++) {
      const pair = pairs[index];
      const isPlain = isCouple(pair) && isPlainSeat(pair[0]) && isPlainSeat(pair[1]);
      if (!isPlain && inspectPair(pair, index, report)) return;
    }
  });
}

function inspectRoom(room: Classroom, report: Report): void {
  const { rows, cols } = room;
  const inspectAisles = (key: "rowAisles" | "colAisles", size: number): boolean =>
    !within(room[key], range(0, size - 1)) &&
    report("out_of_range", outOfRange(NAMES[key], room[key], range(0, size - 1)), [key]);
  inspectAisles("rowAisles", rows);
  inspectAisles("colAisles", cols);

  const isInside = (seat: Cell): boolean => seat[0] >= 1 && seat[0] <= rows && seat[1] >= 1 && seat[1] <= cols;
  room.pairs.some((pair, index) => {
    if (!isInside(pair[0]) || !isInside(pair[1])) {
      const side = isInside(pair[0]) ? 1 : 0;
      const detail = `Found the seat (${pair[side]}) outside the room; expected rows 1 to ${rows} and columns 1 to ${cols}.`;
      return report("out_of_range", detail, ["pairs", index, side, within(pair[side][0], range(1, rows)) ? 1 : 0]);
    }
    if (Math.abs(pair[0][0] - pair[1][0]) + Math.abs(pair[0][1] - pair[1][1]) === 1) return false;
    const detail = `Found the seats (${pair[0]}) and (${pair[1]}); expected adjacent seats, in one row or one column.`;
    return report("broken_rule", detail, ["pairs", index]);
  });
}

function inspectTies(room: Classroom, report: Report): void {
  const gains = aisleGains(room);
  for (const [axis, key] of (["rowAisles", "colAisles"] as const).entries()) {
    const tie = findTie(gains[axis], room[key]);
    if (!tie) continue;
    const aisles = `the aisles after ${axis === 0 ? "rows" : "columns"} ${tie[0]} and ${tie[1]}`;
    report("broken_rule", `Found that ${aisles} are equally good; a contest input has exactly one best plan.`, [key]);
  }
}

export function inputSchema(bounds: Bounds, tier: Tier): z.ZodType<Classroom> {
  const room = z
    .strictObject({
      rows: integer(NAMES.rows, bounds.rows),
      cols: integer(NAMES.cols, bounds.cols),
      rowAisles: dependentInteger(NAMES.rowAisles, range(0, bounds.rows.max - 1)),
      colAisles: dependentInteger(NAMES.colAisles, range(0, bounds.cols.max - 1)),
      pairs: pairsSchema(bounds),
    })
    .check(rule(inspectRoom));
  return tier === "contest" ? room.check(rule(inspectTies)) : room;
}

export const outputSchema = z.object({
  afterRows: z.array(z.int()).describe("The rows that an aisle follows, ascending."),
  afterCols: z.array(z.int()).describe("The columns that an aisle follows, ascending."),
  separated: z.int().describe("How many pairs the aisles separate."),
});
