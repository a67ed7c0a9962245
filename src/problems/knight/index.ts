import { pairsInAnyOrder } from "../../check/any-order.ts";
import type { Problem } from "../../problem/problem.ts";
import { explainer } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import { type Bounds, type Input, inputSchema, limits, outputSchema } from "./schema.ts";
import solution from "./solution.py";
import { knightMoves, type Moves } from "./solve.ts";
import { statement } from "./statement.ts";
import { writeMoves } from "./text.ts";
import validator from "./validator.py";

export const knight: Problem<Input, Moves, Bounds> = {
  id: "knight",
  title: "Knight moves",
  summary: "List the squares of an 8×8 board that a knight reaches in one move, or say that it is off the board.",
  source: '"Caballo de ajedrez", an exercise of Universidad Técnica Federico Santa María',
  statement,
  limits,
  samples: [
    { row: 2, col: 8 },
    { row: 3, col: 4 },
    { row: 1, col: 1 },
    { row: 1, col: 9 },
  ],
  inputSchema,
  outputSchema,
  readInput: (reader) => ({ row: reader.integer("row", "the row"), col: reader.integer("col", "the column") }),
  writeInput: ({ row, col }) => `${row} ${col}\n`,
  solve: ({ row, col }) => knightMoves([row, col]),
  writeText: writeMoves,
  writeJson: (answer) => JSON.stringify(answer),
  isContestSize: () => true,
  comparison: pairsInAnyOrder,
  explainer,
  picture,
  mistakes,
  generators,
  python: { solution, validator },
};
