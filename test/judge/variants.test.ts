import { expect, test } from "vitest";
import { builtInProblems, grade, tests } from "../../src/index.ts";

const problemOf = (id: string) => builtInProblems.find((problem) => problem.id === id);

function hintsFor(id: string, run: (input: string) => string) {
  const cases = tests(problemOf(id)).tests.map(({ input }) => ({ input, output: run(input) }));
  return grade(problemOf(id), cases).hints.map((hint) => hint.id);
}

function isbnPrintingTen(input: string, readsX: boolean) {
  const digits = [...input.trim().replaceAll("-", "")];
  const remainder = digits.slice(0, 9).reduce((sum, digit, index) => sum + Number(digit) * (index + 1), 0) % 11;
  const given = readsX && digits[9] === "X" ? 10 : Number(digits[9]);
  return given === remainder ? "Right" : input.slice(0, 12) + remainder;
}

test.each([true, false])("isbn that prints 10 for X is named, if it reads X: %s", (readsX) => {
  expect(hintsFor("isbn", (input) => isbnPrintingTen(input, readsX))).toEqual(["ten-for-x"]);
});

test("a mistake is named once, however many of its variants fit", () => {
  const { hints } = grade(problemOf("isbn"), [{ input: "0-000-00006-0", output: "0-000-00006-10" }]);
  expect(hints).toEqual([{ id: "ten-for-x", message: expect.stringMatching(/^You may/) }]);
});

test("outputs that no one variant prints together get no hint", () => {
  const cases = [
    { input: "0-000-00006-X", output: "0-000-00006-10" },
    { input: "0-500-00000-X", output: "Right" },
  ];
  expect(grade(problemOf("isbn"), cases)).toMatchObject({ passed: 1, hints: [] });
});

test.each([1000, 1111, 2000])("matches where 0 is free is named, with loops up to %i", (bound) => {
  const cost = (value: number) => (value ? [6, 2, 5, 5, 4, 5, 6, 3, 7, 6][value % 10] + cost((value / 10) | 0) : 0);
  const costs = Array.from({ length: 2 * bound + 1 }, (_, value) => cost(value));
  const counts = new Array(100).fill(0);
  for (let a = 0; a <= bound; a++) for (let b = 0; b <= bound; b++) counts[costs[a] + costs[b] + costs[a + b] + 4]++;
  expect(hintsFor("matches", (input) => `${counts[Number(input)]}`)).toEqual(["zero-costs-nothing"]);
});

test.each([0, 1])("seat that takes a pair's first seat is named, if its search stops %i short", (short) => {
  function run(input: string) {
    const [[rows, cols, ...aisles], ...pairs] = input.split("\n").map((line) => line.split(" ").map(Number));
    const lines = [rows, cols].map((size, axis) => {
      const parted = pairs.filter((pair) => pair[axis] !== pair[axis + 2]);
      return Array.from({ length: size - short }, (_, index) => index + 1)
        .map((aisle) => [aisle, parted.filter((pair) => pair[axis] === aisle).length])
        .sort((one, other) => other[1] - one[1])
        .slice(0, aisles[axis])
        .map(([aisle]) => aisle)
        .sort((one, other) => one - other);
    });
    return lines.map((line) => line.join(" ")).join("\n");
  }
  expect(hintsFor("seat", run)).toEqual(["first-seat-taken"]);
});
