import fc from "fast-check";
import { expect, test } from "vitest";
import { builtIn } from "../../../src/problems/index.ts";
import { gridOf } from "../../../src/problems/shared.ts";
import type { ValleyOptions } from "../is-valley/oracle.ts";
import { answer, gridLimits, INT32, limit, testHeaviest, testLimits } from "../limits.ts";
import { expectAgreement } from "../random.ts";
import { table, testSamples } from "../samples.ts";
import { LANGUAGES, markdown, testStatement } from "../statements.ts";
import { heaviest } from "./heaviest.ts";
import { BOWL, matrices } from "./matrices.ts";
import { valleys } from "./oracle.ts";

testSamples("valleys", [
  { name: "one valley", text: [`3 3 / ${BOWL}`, "2 2"], json: [{ matrix: table(BOWL) }, { valleys: [[2, 2]] }] },
  {
    name: "diagonals and borders count by default",
    text: ["2 2 / 1 5 / 5 0", "2 2"],
    json: [{ matrix: table("1 5 / 5 0") }, { valleys: [[2, 2]] }],
  },
  {
    name: "four neighbours leave out the diagonals",
    query: "?neighbours=4",
    text: ["2 2 / 1 5 / 5 0", "1 1 / 2 2"],
    json: [{ matrix: table("1 5 / 5 0") }, { valleys: table("1 1 / 2 2") }],
  },
  {
    name: "borders can be left out",
    query: "?neighbours=4&borders=exclude",
    text: ["3 3 / 0 5 5 / 5 1 5 / 5 5 0", "2 2"],
    json: [{ matrix: table("0 5 5 / 5 1 5 / 5 5 0") }, { valleys: [[2, 2]] }],
  },
  { name: "a lone cell is a valley", text: ["1 1 / 7", "1 1"], json: [{ matrix: [[7]] }, { valleys: [[1, 1]] }] },
  { name: "a tie is no valley", text: ["1 2 / 3 3", ""], json: [{ matrix: [[3, 3]] }, { valleys: [] }] },
]);

testLimits("valleys", heaviest, [
  ...gridLimits([1, 50], (matrix) => ({ matrix })),
  limit("value", { service: INT32, contest: [-1000, 1000] }, (value) => ({ matrix: [[5, value]] })),
]);

testHeaviest("valleys", heaviest, () => {
  const valleys = gridOf(500, 500, (row, col) => [2 * row + 1, 2 * col + 1]).flat();
  return answer(
    valleys.map((cell) => cell.join(" ")),
    { valleys },
  );
});

testStatement(builtIn.valleys, ["1 ≤ `R` ≤ 50", "1 ≤ `C` ≤ 50", "-1000 ≤ `v` ≤ 1000"]);

const smallInputs = fc.record({ matrix: matrices });

test("agrees with its brute force", () => {
  expectAgreement("valleys", smallInputs, valleys);
});

test.each<ValleyOptions>([
  { neighbours: "8", borders: "include" },
  { neighbours: "8", borders: "exclude" },
  { neighbours: "4", borders: "include" },
  { neighbours: "4", borders: "exclude" },
])("agrees with its brute force under %j", (options) => {
  expectAgreement("valleys", smallInputs, valleys, options);
});

test.each(LANGUAGES)("each valley option changes the task in %s", async (lang) => {
  for (const id of ["is-valley", "valleys"]) {
    const queries = ["", "neighbours=4", "borders=exclude", "neighbours=4&borders=exclude"];
    const texts = await Promise.all(queries.map((query) => markdown(id, `lang=${lang}&${query}`)));
    expect(new Set(texts.map((text) => text.split("##")[0])).size).toBe(4);
  }
  expect(await markdown("valleys", `lang=${lang}&neighbours=4`)).toContain("```\n1 1\n2 2\n```");
});
