import { expect, test } from "vitest";
import * as library from "../src/index.ts";
import { problems } from "../src/problems/index.ts";
import { call, postJson } from "./support.ts";

const solverOf = (id: string) => (library as any)[`solve-${id}`.replace(/-(.)/g, (_, letter) => letter.toUpperCase())];
const released = problems.slice(0, 12);

test.each(released)("the typed solver of $id gives what the API gives", async ({ id, samples: [sample] }) => {
  expect(solverOf(id)(sample)).toEqual(await (await postJson(`/v1/problems/${id}/solve`, sample)).json());
});

test("a solver takes options, and refuses unknown ones", () => {
  const input = {
    matrix: [
      [1, 5],
      [5, 0],
    ],
  };
  expect(library.solveValleys(input, { neighbours: 4, borders: undefined }).valleys).toHaveLength(2);
  expect(() => library.solve("valleys", input, { neighbors: 4 })).toThrow(/no option "neighbors"/);
  expect(() => library.solve("valleys", input, { neighbours: 6 })).toThrow(RangeError);
});

test("a solver throws an InputError that places each fault", () => {
  const solveBadly = () => library.solveMessage({ grid: [[0, -1]] });
  expect(solveBadly).toThrow(library.InputError);
  expect(solveBadly).toThrow(
    expect.objectContaining({ faults: [expect.objectContaining({ code: "out_of_range", pointer: "/grid/0/1" })] }),
  );
});

test("the holes of a sparse array are faults, not crashes", () => {
  expect(() => library.solveMessage({ grid: new Array(2) })).toThrow(library.InputError);
  const room = { rows: 2, cols: 2, rowAisles: 0, colAisles: 0, pairs: new Array(2) };
  expect(() => library.solveSeat(room)).toThrow(library.InputError);
});

const sum = library.defineProblem({
  id: "sum",
  title: "Sum",
  statement: "Add the values.",
  input: [{ n: library.count(1, 3).with({ service: [1, 9] }) }, { values: library.list(library.int(0, 9), "n") }],
  output: [{ total: library.bigint() }],
  options: { times: { description: "A factor.", values: ["1", "2"] } },
  samples: ["2\n3 4"],
  solve: ({ values }, { times }) => ({ total: BigInt(values.reduce((a, b) => a + b) * Number(times)) }),
});

test("solve and solveText take a problem or an id, text or bytes, options and limits", () => {
  expect(library.solve(sum, { values: [3, 4] }, { times: 2 })).toEqual({ total: "14" });
  expect(library.solveText(sum, new TextEncoder().encode("\ufeff4\r\n1 1 1 1\r\n"))).toBe("4\n");
  expect(() => library.solveText(sum, "4\n1 1 1 1", { limits: "contest" })).toThrow(library.InputError);
  expect(library.solveText("ball", "3 3")).toBe("2\n");
});

test("check, grade and tests give what their routes do", async () => {
  const wrong = { input: "3 3", output: "3" };
  const cases = [{ name: "right", input: "3 3", output: "2" }, wrong];
  expect(library.check("ball", wrong)).toMatchObject({ verdict: "wrong_answer", expected: "2", actual: "3" });
  expect(library.check("ball", wrong)).toEqual(await (await postJson("/v1/problems/ball/check", wrong)).json());
  expect(library.grade("ball", cases)).toMatchObject({ score: 0.5, results: [{ name: "right" }, { name: "case 2" }] });
  expect(library.grade("ball", cases)).toEqual(await (await postJson("/v1/problems/ball/grade", { cases })).json());
  expect(library.tests("valleys", { seed: "a", count: 4, neighbours: 4 })).toEqual(
    await (await call("/v1/problems/valleys/tests?seed=a&count=4&neighbours=4")).json(),
  );
});

test.each<[string, () => unknown]>([
  ['no problem "bal"', () => library.solve("bal", {})],
  ["service or contest", () => library.solveText(sum, "1 1", { limits: "toString" as any })],
  ['no option "times" with the value "3"', () => library.check(sum, { input: "1 1", output: "" }, { times: 3 as any })],
  ["at least one", () => library.grade(sum, [])],
  ["from 1 to 100", () => library.tests(sum, { count: 1.5 })],
  ["for generator", () => library.tests(sum, { generator: 2 })],
])("a wrong call is a RangeError: %s", (words, action) => {
  expect(action).toThrow(RangeError);
  expect(action).toThrow(words);
});
