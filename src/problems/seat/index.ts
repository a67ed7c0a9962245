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
  int(1, "rows").with({ symbol: "", name: "a seat's row" }),
  int(1, "cols").with({ symbol: "", name: "a seat's column" }),
).with({ name: "a seat, like [4,2]" });
const input = [
  {
    rows: side.with({ symbol: "M", name: "the number of rows (M)" }),
    cols: side.with({ symbol: "N", name: "the number of columns (N)" }),
    rowAisles: int(0, "rows-1").with({ symbol: "", name: "the number of aisles between rows (K)" }),
    colAisles: int(0, "cols-1").with({ symbol: "", name: "the number of aisles between columns (L)" }),
    pairCount: count(0, 2000).with({
      symbol: "D",
      name: "the number of pairs (D)",
      limit: "pairs",
      service: [0, 200_000],
    }),
  },
  {
    pairs: rows(tuple(desk, desk).with({ name: "two seats, like [[4,2],[4,3]]" }), "pairCount").with({
      description: "The chatting pairs, each as two adjacent seats [row, col]. A repeated pair counts each time.",
      noun: "pair",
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
  rules: [{ text: "Exactly one plan is best.", contestOnly: true, check: checkTies, mend: withoutTies }],
  output: [
    { afterRows: list(int()).with({ description: "The rows that an aisle follows, ascending." }) },
    { afterCols: list(int()).with({ description: "The columns that an aisle follows, ascending." }) },
    { separated: int().with({ description: "How many pairs the aisles separate." }) },
  ],
  print: ({ afterRows, afterCols }) => `${afterRows.join(" ")}\n${afterCols.join(" ")}\n`,
  check,
  respace,
  samples: ["4 5 1 2 3\n4 2 4 3\n2 3 3 3\n2 5 2 4"],
  solve: planAisles,
  work: { unit: "rows, columns and pairs", limit: 400_000, of: (room) => room.rows + room.cols + room.pairs.length },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution, checker, rules },
});
