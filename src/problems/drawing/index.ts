import { defineProblem, int, matrix, rows, text, type ValuesOf } from "../../kit.ts";
import { CELLS, cellsIn, gridSize, noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { paintBands, paintJson } from "./paint.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { layOutStacks, type Scene } from "./solve.ts";
import { statement } from "./statement.ts";

const height = int(1, 100).with({
  symbol: "h",
  name: {
    en: "a height",
    es: "una altura",
    ca: "una altura",
    zh: "高度",
  },
  limit: "value",
  service: [1, 1000],
});
const input = [
  gridSize("mn", 1, 500),
  {
    heights: matrix(height, "rows", "cols").with({
      description: "The cubes in each stack. The last row is the front.",
    }),
  },
] as const;

export type Input = ValuesOf<typeof input>;

export const drawing = defineProblem({
  id: "drawing",
  title: "Drawing cubes",
  summary: "Draw a grid of cube stacks in characters, with nearer, higher and further-right cubes hiding the others.",
  ...noip("junior", 4),
  input,
  output: {
    layout: [{ lines: rows(text()).with({ description: "The picture, top line first." }) }],
    text: (scene: Scene) => paintBands(scene, "\n"),
    json: paintJson,
  },
  // Spaces are part of the picture.
  respace: (output) => output,
  samples: ["3 4\n2 2 1 2\n2 2 1 1\n3 2 1 2", "1 1\n1"],
  solve: ({ heights }) => layOutStacks(heights),
  work: { unit: CELLS, limit: 250_000, of: ({ heights }) => cellsIn(heights) },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
