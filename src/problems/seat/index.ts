import type { Problem } from "../../problem/problem.ts";
import { linesOf } from "../../text/writer.ts";
import { comparison } from "./compare.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generator } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Bounds, inputSchema, limits, NAMES, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { type Classroom, type Plan, planAisles } from "./solve.ts";
import { statement } from "./statement.ts";
import validator from "./validator.py";

export const seat: Problem<Classroom, Plan, Bounds> = {
  id: "seat",
  title: "Classroom aisles",
  summary: "Place K aisles between rows and L between columns so that they separate the most chatting pairs.",
  source: "NOIP 2008, junior division, problem 2",
  statement,
  limits,
  contestRules: ["Exactly one plan is best."],
  // biome-ignore format: a table
  samples: [{ rows: 4, cols: 5, rowAisles: 1, colAisles: 2, pairs: [[[4, 2], [4, 3]], [[2, 3], [3, 3]], [[2, 5], [2, 4]]] }],
  inputSchema,
  outputSchema,
  readInput: (reader, bounds) => ({
    rows: reader.integer("rows", NAMES.rows),
    cols: reader.integer("cols", NAMES.cols),
    rowAisles: reader.integer("rowAisles", NAMES.rowAisles),
    colAisles: reader.integer("colAisles", NAMES.colAisles),
    pairs: reader.cellPairs("pairs", reader.count(NAMES.pairs, bounds.pairs)),
  }),
  writeInput: ({ rows, cols, rowAisles, colAisles, pairs }) =>
    linesOf([
      [rows, cols, rowAisles, colAisles, pairs.length],
      ...pairs.map(([first, second]) => [...first, ...second]),
    ]),
  solve: planAisles,
  writeText: ({ afterRows, afterCols }) => linesOf([afterRows, afterCols]),
  writeJson: (plan) => JSON.stringify(plan),
  isContestSize: ({ rows, cols, pairs }) =>
    rows <= limits.contest.rows.max && cols <= limits.contest.cols.max && pairs.length <= limits.contest.pairs.max,
  work: { unit: "rows, columns and pairs", limit: 400_000, of: ({ rows, cols, pairs }) => rows + cols + pairs.length },
  comparison,
  explainer: { schema: explanationSchema, explain },
  picture,
  mistakes,
  generators: [generator],
  python: { solution, validator },
};
