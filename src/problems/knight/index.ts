import { defineProblem, int, rows, type ValuesOf, yesNo } from "../../kit.ts";
import { cell, retold } from "../shared.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import solution from "./solution.py";
import { knightMoves } from "./solve.ts";
import { statement } from "./statement.ts";
import { writeMoves } from "./text.ts";

const service = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] as const;
const coordinate = int(-100, 100).with({ limit: "coordinate", service, anySize: true });
const input = [
  {
    row: coordinate.with({
      symbol: "r",
      name: {
        en: "the row",
        es: "la fila",
        ca: "la fila",
        zh: "行号",
      },
    }),
    col: coordinate.with({
      symbol: "c",
      name: {
        en: "the column",
        es: "la columna",
        ca: "la columna",
        zh: "列号",
      },
    }),
  },
] as const;

export type Input = ValuesOf<typeof input>;

export const knight = defineProblem({
  id: "knight",
  title: "Knight moves",
  summary: "List the squares of an 8×8 board that a knight reaches in one move, or say that it is off the board.",
  source: '"Caballo de ajedrez", an exercise of Universidad Técnica Federico Santa María',
  credit: retold({
    en: "“Caballo de ajedrez”, an exercise of Universidad Técnica Federico Santa María",
    es: "«Caballo de ajedrez», ejercicio de la Universidad Técnica Federico Santa María",
    ca: "«Caballo de ajedrez», exercici de la Universidad Técnica Federico Santa María",
    zh: "Universidad Técnica Federico Santa María 的练习题“Caballo de ajedrez”",
  }),
  input,
  output: [
    { valid: yesNo().with({ description: "Whether the knight's square is on the board." }) },
    { moves: rows(cell).with({ description: "The squares it reaches, in row-major order." }) },
  ],
  print: writeMoves,
  anyOrder: true,
  samples: ["2 8", "3 4", "1 1", "1 9"],
  solve: ({ row, col }) => knightMoves([row, col]),
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution },
});
