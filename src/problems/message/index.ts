import { defineProblem, int, matrix, yesNo } from "../../kit.ts";
import { cellsIn, gridSize, gridValue, MILLION, noip } from "../shared.ts";
import { common } from "../words.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import rules from "./rules.py";
import solution from "./solution.py";
import { bestRoutes } from "./solve.ts";
import { say, statement } from "./words.ts";

const worth = gridValue(0, 100, [0, 10_000]);

export const message = defineProblem({
  id: "message",
  title: statement.en.title,
  summary: "Find the best total of two routes between opposite corners of a grid that share no other cell.",
  ...noip("senior", 3),
  input: [
    gridSize("mn", 2),
    {
      grid: matrix(worth, "rows", "cols").with({
        description: "What each cell is worth, top row first.",
        maxCells: MILLION,
      }),
    },
  ],
  rules: [
    {
      text: say.cornersAreZero,
      contestOnly: true,
      mend: ({ grid }) => ({
        grid: grid.with(0, grid[0].with(0, 0)).map((row, index) => (index === grid.length - 1 ? row.with(-1, 0) : row)),
      }),
      check: ({ grid }) =>
        [
          [0, 0],
          [grid.length - 1, grid[0].length - 1],
        ]
          .filter(([row, col]) => grid[row][col] !== 0)
          .map(([row, col]) => ({
            detail: say.cornerNotZero(grid[row][col]),
            at: ["grid", row, col],
          })),
    },
  ],
  output: [
    {
      total: int().with({ description: "The largest sum of the cells used. Each corner counts once." }),
      separateRoutes: yesNo().with({
        description: "False for a grid of one row or one column, whose total is its sum.",
      }),
    },
  ],
  print: ({ total }) => `${total}\n`,
  samples: ["3 3\n0 3 9\n2 8 5\n5 7 0"],
  solve: ({ grid }) => bestRoutes(grid),
  work: { unit: common.cells, limit: MILLION, of: ({ grid }) => cellsIn(grid) },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution, rules },
});
