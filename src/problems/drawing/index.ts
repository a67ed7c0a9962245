import { exactPicture } from "../../check/in-order.ts";
import type { MatrixLimits } from "../../format/limits.ts";
import { cellsIn, fitsSides } from "../../format/limits.ts";
import type { Problem } from "../../problem/problem.ts";
import { matrixText } from "../../text/writer.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generator } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { paintBands, paintJson } from "./paint.ts";
import { picture } from "./picture.ts";
import { type Input, inputSchema, limits, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { layOutStacks, type Scene } from "./solve.ts";
import { statement } from "./statement.ts";
import validator from "./validator.py";

export const drawing: Problem<Input, Scene, MatrixLimits> = {
  id: "drawing",
  title: "Drawing cubes",
  summary: "Draw a grid of cube stacks in characters, with nearer, higher and further-right cubes hiding the others.",
  source: "NOIP 2008, junior division, problem 4",
  statement,
  limits,
  // biome-ignore format: a table
  samples: [{ heights: [[2, 2, 1, 2], [2, 2, 1, 1], [3, 2, 1, 2]] }, { heights: [[1]] }],
  inputSchema,
  outputSchema,
  readInput: (reader, bounds) => ({ heights: reader.matrix("heights", bounds) }),
  writeInput: ({ heights }) => matrixText(heights),
  solve: ({ heights }) => layOutStacks(heights),
  writeText: (scene) => paintBands(scene, "\n"),
  writeJson: paintJson,
  isContestSize: ({ heights }) =>
    fitsSides(heights, limits.contest) && heights.every((row) => Math.max(...row) <= limits.contest.value.max),
  work: { unit: "cells", limit: limits.service.cells.max, of: ({ heights }) => cellsIn(heights) },
  comparison: exactPicture,
  explainer: { schema: explanationSchema, explain },
  picture,
  mistakes,
  generators: [generator],
  python: { solution, validator },
};
