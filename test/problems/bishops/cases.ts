import fc from "fast-check";
import { test } from "vitest";
import { builtIn } from "../../../src/problems/index.ts";
import { type Format, gridLimits, testHeaviest, testLimits } from "../limits.ts";
import { range } from "../lists.ts";
import { expectAgreement, grids, shapes } from "../random.ts";
import { table, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest } from "./heaviest.ts";
import { bishops } from "./oracle.ts";

const threats = (lines: string) => ({
  threats: table(lines).map((ends) => ({ from: ends.slice(0, 2), to: ends.slice(2) })),
});

const EMPTY_ROW = "...........";

const WIDE_BOARD = [".....X.....", EMPTY_ROW, EMPTY_ROW, EMPTY_ROW, EMPTY_ROW, "XXXXXXXXXXX"];

/** The threats on a full board, a row at a time: each bishop sees its diagonal neighbours. */
function* fullBoardThreats(side: number, format: Format) {
  const [open, middle, close] = format === "json" ? ['{"from":[', '],"to":[', "]}"] : ["(", ")<->(", ")\n"];
  const numerals = range(0, side).map(String);
  let separator = "";
  if (format === "json") yield '{"threats":[';
  for (let row = 1; row <= side; row++) {
    const [start, ...targets] = [row, row + 1, row - 1].filter((r) => r >= 1 && r <= side).map((r) => `${r},`);
    let piece = "";
    for (let col = 1; col <= side; col++) {
      const from = open + start + numerals[col] + middle;
      for (const target of targets) {
        for (let toCol = col + 1; toCol >= col - 1; toCol -= 2) {
          if (toCol < 1 || toCol > side) continue;
          piece += separator + from + target + numerals[toCol] + close;
          if (format === "json") separator = ",";
        }
      }
    }
    yield piece;
  }
  if (format === "json") yield "]}";
}

testSamples("bishops", [
  {
    name: "the first published sample",
    text: [
      "4 5 / ...X. / ..X.. / ...XX / X....",
      "(1,4)<->(2,3) / (2,3)<->(3,4) / (2,3)<->(4,1) / (2,3)<->(1,4) / (3,4)<->(2,3) / (4,1)<->(2,3)",
    ],
    json: [
      { board: ["...X.", "..X..", "...XX", "X...."] },
      threats("1 4 2 3 / 2 3 3 4 / 2 3 4 1 / 2 3 1 4 / 3 4 2 3 / 4 1 2 3"),
    ],
  },
  {
    name: "the second published sample",
    text: [`6 11 / ${WIDE_BOARD.join(" / ")}`, "(1,6)<->(6,11) / (1,6)<->(6,1) / (6,1)<->(1,6) / (6,11)<->(1,6)"],
    json: [{ board: WIDE_BOARD }, threats("1 6 6 11 / 1 6 6 1 / 6 1 1 6 / 6 11 1 6")],
  },
  {
    name: "a full 3×3 board has 16 threats",
    text: [
      "3 3 / XXX / XXX / XXX",
      "(1,1)<->(2,2) / (1,2)<->(2,3) / (1,2)<->(2,1) / (1,3)<->(2,2) / (2,1)<->(3,2) / (2,1)<->(1,2) / " +
        "(2,2)<->(3,3) / (2,2)<->(3,1) / (2,2)<->(1,3) / (2,2)<->(1,1) / (2,3)<->(3,2) / (2,3)<->(1,2) / " +
        "(3,1)<->(2,2) / (3,2)<->(2,3) / (3,2)<->(2,1) / (3,3)<->(2,2)",
    ],
    json: [
      { board: ["XXX", "XXX", "XXX"] },
      threats(
        "1 1 2 2 / 1 2 2 3 / 1 2 2 1 / 1 3 2 2 / 2 1 3 2 / 2 1 1 2 / 2 2 3 3 / 2 2 3 1 / " +
          "2 2 1 3 / 2 2 1 1 / 2 3 3 2 / 2 3 1 2 / 3 1 2 2 / 3 2 2 3 / 3 2 2 1 / 3 3 2 2",
      ),
    ],
  },
  { name: "no threats is an empty body", text: ["1 1 / .", ""], json: [{ board: ["."] }, { threats: [] }] },
]);

testLimits("bishops", heaviest, [
  ...gridLimits([1, 50], (grid) => ({ board: grid.map((row) => ".".repeat(row.length)) })),
]);

testHeaviest("bishops", heaviest, ({ board }) => ({
  text: fullBoardThreats(board.length, "text"),
  json: fullBoardThreats(board.length, "json"),
}));

testStatement(builtIn.bishops, ["1 ≤ `R` ≤ 50", "1 ≤ `C` ≤ 50"]);

test("agrees with its brute force", () => {
  expectAgreement(
    "bishops",
    grids(shapes(9), fc.constantFrom(..."X."), fc.constantFrom(..."X....."), fc.constantFrom(..."XXXX.")).map(
      (rows) => ({ board: rows.map((row) => row.join("")) }),
    ),
    bishops,
  );
});
