import { count, defineProblem, int, list, rows, tuple } from "../../kit.ts";
import { noip } from "../shared.ts";
import checker from "./checker.py";
import { check, respace } from "./compare.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import rules from "./rules.py";
import { checkPair, checkTies, withoutTies } from "./rules.ts";
import solution from "./solution.py";
import { planAisles } from "./solve.ts";
import { statement } from "./statement.ts";

const side = int(2, 1000).with({ service: [1, 100_000] });
const desk = tuple(
  int(1, "rows").with({
    symbol: "",
    name: {
      en: "a seat's row",
      es: "la fila de un asiento",
      ca: "la fila d'un seient",
      zh: "座位的行号",
    },
  }),
  int(1, "cols").with({
    symbol: "",
    name: {
      en: "a seat's column",
      es: "la columna de un asiento",
      ca: "la columna d'un seient",
      zh: "座位的列号",
    },
  }),
).with({
  name: {
    en: "a seat, like [4,2]",
    es: "un asiento, como [4,2]",
    ca: "un seient, com [4,2]",
    zh: "一个座位，如 [4,2]",
  },
});
const input = [
  {
    rows: side.with({
      symbol: "M",
      name: {
        en: "the number of rows (M)",
        es: "el número de filas (M)",
        ca: "el nombre de files (M)",
        zh: "行数（M）",
      },
    }),
    cols: side.with({
      symbol: "N",
      name: {
        en: "the number of columns (N)",
        es: "el número de columnas (N)",
        ca: "el nombre de columnes (N)",
        zh: "列数（N）",
      },
    }),
    rowAisles: int(0, "rows-1").with({
      symbol: "",
      name: {
        en: "the number of aisles between rows (K)",
        es: "el número de pasillos entre filas (K)",
        ca: "el nombre de passadissos entre files (K)",
        zh: "横向通道数（K）",
      },
    }),
    colAisles: int(0, "cols-1").with({
      symbol: "",
      name: {
        en: "the number of aisles between columns (L)",
        es: "el número de pasillos entre columnas (L)",
        ca: "el nombre de passadissos entre columnes (L)",
        zh: "纵向通道数（L）",
      },
    }),
    pairCount: count(0, 2000).with({
      symbol: "D",
      name: {
        en: "the number of pairs (D)",
        es: "el número de parejas (D)",
        ca: "el nombre de parelles (D)",
        zh: "同学的对数（D）",
      },
      limit: "pairs",
      service: [0, 200_000],
    }),
  },
  {
    pairs: rows(
      tuple(desk, desk).with({
        name: {
          en: "two seats, like [[4,2],[4,3]]",
          es: "un par de asientos, como [[4,2],[4,3]]",
          ca: "un parell de seients, com [[4,2],[4,3]]",
          zh: "两个座位，如 [[4,2],[4,3]]",
        },
      }),
      "pairCount",
    ).with({
      description: "The chatting pairs, each as two adjacent seats [row, col]. A repeated pair counts each time.",
      noun: {
        en: "pair",
        es: "pareja",
        ca: "parella|parelles",
        zh: "对同学|同学对",
      },
      check: checkPair,
    }),
  },
] as const;

export const seat = defineProblem({
  id: "seat",
  title: "Classroom aisles",
  summary: "Place K aisles between rows and L between columns so that they separate the most chatting pairs.",
  ...noip("junior", 2),
  input,
  rules: [
    {
      text: {
        en: "Exactly one plan is best.",
        es: "Hay exactamente un plan óptimo.",
        ca: "Hi ha exactament un pla òptim.",
        zh: "最优方案唯一。",
      },
      contestOnly: true,
      check: checkTies,
      mend: withoutTies,
    },
  ],
  output: [
    { afterRows: list(int()).with({ description: "The rows that an aisle follows, ascending." }) },
    { afterCols: list(int()).with({ description: "The columns that an aisle follows, ascending." }) },
    { separated: int().with({ description: "How many pairs the aisles separate." }) },
  ],
  print: ({ afterRows, afterCols }) => `${afterRows.join(" ")}\n${afterCols.join(" ")}\n`,
  check,
  uniqueInContest: true,
  respace,
  samples: ["4 5 1 2 3\n4 2 4 3\n2 3 3 3\n2 5 2 4"],
  solve: planAisles,
  work: {
    unit: {
      en: "rows, columns and pairs",
      es: "filas, columnas y parejas",
      ca: "files, columnes i parelles",
      zh: "行、列和同学对",
    },
    limit: 400_000,
    of: (room) => room.rows + room.cols + room.pairs.length,
  },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution, checker, rules },
});
