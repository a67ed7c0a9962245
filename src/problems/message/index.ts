import { defineProblem, int, matrix, type ValuesOf, yesNo } from "../../kit.ts";
import { CELLS, cellsIn, gridSize, gridValue, MILLION, noip } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import rules from "./rules.py";
import solution from "./solution.py";
import { bestExchange } from "./solve.ts";
import { statement } from "./statement.ts";

const worth = gridValue(0, 100, [0, 10_000]);
const input = [
  gridSize("mn", 2),
  {
    grid: matrix(worth, "rows", "cols").with({
      description: "What each cell is worth, top row first.",
      maxCells: MILLION,
    }),
  },
] as const;

export type Input = ValuesOf<typeof input>;

export const message = defineProblem({
  id: "message",
  title: "Passing notes",
  summary: "Find the best total of two routes between opposite corners of a grid that share no other cell.",
  ...noip("senior", 3),
  input,
  rules: [
    {
      text: {
        en: "The top-left and bottom-right cells are 0.",
        es: "Las casillas superior izquierda e inferior derecha valen 0.",
        ca: "Les caselles superior esquerra i inferior dreta valen 0.",
        zh: "左上角和右下角的值为 0。",
      },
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
            detail: {
              en: `Found ${grid[row][col]} in a corner where the routes meet; a contest input has 0.`,
              es: `Hay un ${grid[row][col]} en una esquina donde se juntan las rutas; una entrada de concurso tiene un 0.`,
              ca: `Hi ha un ${grid[row][col]} en una cantonada on es troben les rutes; una entrada de concurs hi té un 0.`,
              zh: `两条路线相接的角上是 ${grid[row][col]}，而比赛输入在这里为 0。`,
            },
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
  solve: ({ grid }) => bestExchange(grid),
  work: { unit: CELLS, limit: MILLION, of: ({ grid }) => cellsIn(grid) },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution, rules },
});
