import { defineProblem, int, list, rows, withFunction, yesNo } from "../../kit.ts";
import { cell, mapValues } from "../shared.ts";
import { common } from "../words.ts";
import { explain, explanationSchema } from "./explain.ts";
import functionSolution from "./function.py";
import { generators } from "./generate.ts";
import { functionMistakes, mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { knightMoves, writeMoves } from "./solve.ts";
import { say, statement } from "./words.ts";

const service = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] as const;
const coordinate = int(-100, 100).with({ limit: "coordinate", service, anySize: true });

const program = defineProblem({
  id: "knight",
  title: statement.en.title,
  summary: "List the squares of an 8×8 board that a knight reaches in one move, or say that it is off the board.",
  source: '"Caballo de ajedrez", an exercise of Universidad Técnica Federico Santa María',
  credit: common.credit(say.source),
  input: [
    {
      row: coordinate.with({ symbol: "r", name: say.row }),
      col: coordinate.with({ symbol: "c", name: say.column }),
    },
  ],
  output: [
    { valid: yesNo().with({ description: "Whether the knight's square is on the board." }) },
    { moves: rows(cell).with({ description: "The squares it reaches, in row-major order." }) },
  ],
  print: writeMoves,
  anyOrder: true,
  samples: ["2 8", "3 4", "1 1", "1 9"],
  solve: ({ row, col }) => knightMoves([row, col]),
  statement: mapValues(statement, ({ call: _, ...words }) => words),
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});

export const knight = withFunction(program, {
  name: "saltoCaballo",
  parameters: ["fila", "columna"],
  toArguments: ({ row, col }) => [row, col],
  fromArguments: (row: number, col: number) => ({ row, col }),
  returns: list(list(int())),
  toResult: ({ moves }) => moves,
  statement: mapValues(statement, ({ call, ...words }) => ({ ...words, ...call })),
  mistakes: functionMistakes,
  python: { solution: functionSolution },
});
