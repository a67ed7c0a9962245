import { type Cell, count, defineProblem, int, list, type Phrase, rows, tuple, type Violation } from "../../kit.ts";
import { noip } from "../shared.ts";
import checker from "./checker.py";
import { check, respace } from "./compare.ts";
import { explain, explanationSchema } from "./explain.ts";
import { generators } from "./generate.ts";
import { mistakes } from "./mistakes.ts";
import { picture } from "./picture.ts";
import rules from "./rules.py";
import solution from "./solution.py";
import { aisleGains, type Classroom, findTie, planAisles } from "./solve.ts";
import { say, statement } from "./words.ts";

function checkPair(pair: [Cell, Cell], { rows, cols }: Readonly<Record<string, number>>): true | Phrase | Violation[] {
  for (let side = 0; side < 2; side++) {
    const seat = pair[side];
    const axis = seat[0] < 1 || seat[0] > rows ? 0 : seat[1] < 1 || seat[1] > cols ? 1 : -1;
    if (axis < 0) continue;
    return [{ code: "out_of_range", detail: say.outside(seat, rows, cols), at: [side, axis] }];
  }
  if (Math.abs(pair[0][0] - pair[1][0]) + Math.abs(pair[0][1] - pair[1][1]) === 1) return true;
  return say.apart(...pair);
}

function checkTies(room: Classroom): Violation[] {
  const gains = aisleGains(room);
  return (["rowAisles", "colAisles"] as const).flatMap((key, axis) => {
    const tie = findTie(gains[axis], room[key]);
    return tie ? { detail: say.tied(tie[0], tie[1], axis === 0), at: [key] } : [];
  });
}

/** Opens fewer aisles, until none is tied with one left out. */
function withoutTies(room: Classroom): Classroom {
  const [byRow, byCol] = aisleGains(room);
  const untied = (gains: Int32Array, count: number): number => {
    const tie = findTie(gains, count);
    return tie ? gains.filter((gain) => gain > gains[tie[0]]).length : count;
  };
  return { ...room, rowAisles: untied(byRow, room.rowAisles), colAisles: untied(byCol, room.colAisles) };
}

const side = int(2, 1000).with({ service: [1, 100_000] });
const desk = tuple(
  int(1, "rows").with({ symbol: "", name: say.seatRow }),
  int(1, "cols").with({ symbol: "", name: say.seatColumn }),
).with({ name: say.seat });

export const seat = defineProblem({
  id: "seat",
  title: statement.en.title,
  summary: "Place K aisles between rows and L between columns so that they separate the most chatting pairs.",
  ...noip("junior", 2),
  input: [
    {
      rows: side.with({ symbol: "M", name: say.rows }),
      cols: side.with({ symbol: "N", name: say.columns }),
      rowAisles: int(0, "rows-1").with({ symbol: "", name: say.rowAisles }),
      colAisles: int(0, "cols-1").with({ symbol: "", name: say.columnAisles }),
      pairCount: count(0, 2000).with({ symbol: "D", name: say.pairCount, limit: "pairs", service: [0, 200_000] }),
    },
    {
      pairs: rows(tuple(desk, desk).with({ name: say.twoSeats }), "pairCount").with({
        description: "The chatting pairs, each as two adjacent seats [row, col]. A repeated pair counts each time.",
        noun: say.pair,
        check: checkPair,
      }),
    },
  ],
  rules: [
    {
      text: say.onePlanIsBest,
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
  work: { unit: say.workUnit, limit: 400_000, of: (room) => room.rows + room.cols + room.pairs.length },
  statement,
  explain,
  explanationSchema,
  picture,
  mistakes,
  generators,
  python: { solution, checker, rules },
});
