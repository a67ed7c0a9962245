import { defineProblem, grid, listWriter, rows } from "../../kit.ts";
import { cell, cellsIn, gridSize, MILLION } from "../shared.ts";
import { common } from "../words.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { findThreats, toBoard, writeThreats } from "./solve.ts";
import { say, statement } from "./words.ts";

export const bishops = defineProblem({
  id: "bishops",
  title: statement.en.title,
  summary: "List every pair of bishops that share a diagonal with no bishop between them, in both directions.",
  source: "Jutge.org P67340",
  credit: common.credit(say.source),
  input: [
    gridSize("RC"),
    {
      board: grid("X.", "rows", "cols").with({
        description: "A string for each row, top first: X (or x) is a bishop, and . an empty square.",
        ignoreCase: true,
        maxCells: MILLION,
      }),
    },
  ],
  output: {
    layout: [{ threats: rows({ from: cell, to: cell }).with({ description: "Every threat, in both directions." }) }],
    text: writeThreats,
    json: listWriter({ before: '{"threats":[', item: '{"from":[#,#],"to":[#,#]}', between: ",", after: "]}" }),
  },
  anyOrder: true,
  respace: (output) =>
    output
      .replace(/[ \t\u00a0\u2007\u202f\u3000]/g, "")
      .replace(/\n+|(?<=\))(?=\()/g, "\n")
      .replace(/^\n/, ""),
  samples: [
    "4 5\n...X.\n..X..\n...XX\nX....",
    `6 11\n.....X.....\n${"...........\n".repeat(4)}XXXXXXXXXXX`,
    "3 3\nXXX\nXXX\nXXX",
    "1 1\n.",
  ],
  solve: ({ board }) => findThreats(toBoard(board)),
  work: { unit: common.cells, limit: MILLION, of: ({ board }) => cellsIn(board) },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
