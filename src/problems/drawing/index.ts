import { defineProblem, int, matrix, rows, text } from "../../kit.ts";
import { cellsIn, gridSize, noip } from "../shared.ts";
import { common } from "../words.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { paintBands, paintJson } from "./paint.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { layOutStacks, type Scene } from "./solve.ts";
import { say, statement } from "./words.ts";

const height = int(1, 100).with({ symbol: "h", name: say.height, limit: "value", service: [1, 1000] });

export const drawing = defineProblem({
  id: "drawing",
  title: statement.en.title,
  summary: "Draw a grid of cube stacks in characters, with nearer, higher and further-right cubes hiding the others.",
  ...noip("junior", 4),
  input: [
    gridSize("mn", 1, 500),
    {
      heights: matrix(height, "rows", "cols").with({
        description: "The cubes in each stack. The last row is the front.",
      }),
    },
  ],
  output: {
    layout: [{ lines: rows(text()).with({ description: "The picture, top line first." }) }],
    text: (scene: Scene) => paintBands(scene, "\n"),
    json: paintJson,
  },
  // Spaces are part of the picture.
  respace: (output) => output,
  samples: ["3 4\n2 2 1 2\n2 2 1 1\n3 2 1 2", "1 1\n1"],
  solve: ({ heights }) => layOutStacks(heights),
  work: { unit: common.cells, limit: 250_000, of: ({ heights }) => cellsIn(heights) },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
