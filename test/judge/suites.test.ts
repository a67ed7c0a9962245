import { describe, expect, test } from "vitest";
import { Random } from "../../src/format/random.ts";
import { checkOutput } from "../../src/judge/grade.ts";
import { printsOf } from "../../src/judge/mistakes.ts";
import { normalise } from "../../src/judge/output.ts";
import { inputFromText } from "../../src/problem/input.ts";
import { unreachedEnds } from "../../src/problem/limit-ends.ts";
import { defaultOptions, type Mistake, type Problem } from "../../src/problem/problem.ts";
import { generateTests } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { encode } from "../../src/text/encoding.ts";
import { bodyText } from "../../src/text/writer.ts";
import { shortHash } from "../hash.ts";
import { call, postJson } from "../support.ts";
import { expectPinned } from "./pins.ts";
import { suiteFactsOf } from "./suite-facts.ts";

const SEEDS = Array.from({ length: 50 }, (_, seed) => `${seed}`);

const suiteOf = (problem: Problem, seed: string, count = 20) =>
  Array.from(generateTests(problem, { seed, count, generator: problem.generators.length }, defaultOptions(problem)));

const fetchSuite = async (id: string, query = ""): Promise<any> =>
  (await call(`/v1/problems/${id}/tests${query}`)).json();

describe.each(problems)("the tests of $id", (problem) => {
  const options = defaultOptions(problem);
  const { isSmall = () => true, budget = 50_000, inputCount = 100, hinted = [] } = suiteFactsOf(problem.id);

  test("expose every mistake, tell them apart, reach the ends of the limits, keep the budget, and are accepted, for 50 seeds", () => {
    for (const seed of SEEDS) {
      const tests = suiteOf(problem, seed);
      const inputs = tests.map(({ input }) => inputFromText(problem, encode(input), "contest"));
      expect(new Set(tests.map(({ input }) => input)).size).toBe(20);
      expect(new Set(tests.map(({ name }) => name)).size).toBe(20);
      expect(inputs.filter(isSmall).length).toBeGreaterThanOrEqual(6);
      const bytes = tests.reduce((sum, { input, output }) => sum + input.length + output.length, 0);
      expect(bytes).toBeLessThanOrEqual(budget);

      const judge = (index: number, output: string) => checkOutput(problem, inputs[index], encode(output), options);
      expect(tests.filter(({ output }, index) => judge(index, output).verdict !== "accepted")).toEqual([]);
      const survivors = problem.mistakes.filter((mistake) =>
        printsOf(mistake).some(
          (print) =>
            !inputs.some((input, index) => {
              const { verdict, hints } = judge(index, bodyText(print(input, options)));
              return verdict !== "accepted" && hints.some(({ id }) => id === mistake.id);
            }),
        ),
      );
      expect({ seed, survivors: survivors.map(({ id }) => id) }).toEqual({ seed, survivors: [] });

      const printAlike = (one: Mistake<unknown>, other: Mistake<unknown>) =>
        inputs.every((input) => {
          const [first, second] = [one, other].map(({ print }) => normalise(encode(bodyText(print(input, options)))));
          return problem.comparison.isSame(first, [second]);
        });
      const twins = problem.mistakes.flatMap((one, index) =>
        problem.mistakes
          .slice(0, index)
          .flatMap((other) => (printAlike(one, other) ? `${one.id} and ${other.id}` : [])),
      );
      const unreached = unreachedEnds(
        problem.format("contest"),
        tests.map(({ input }) => input),
      );
      expect({ seed, twins, unreached }).toEqual({ seed, twins: [], unreached: [] });
    }
  });

  test.each(hinted)("on %j, the output %j gets the hint %s", (text, output, id) => {
    const { hints } = checkOutput(problem, inputFromText(problem, encode(text), "contest"), encode(output), options);
    expect(hints.map((hint) => hint.id)).toContain(id);
  });

  test("start with the samples, and a smaller count is a prefix of a larger", async () => {
    const { samples }: any = await (await call(`/v1/problems/${problem.id}`)).json();
    const { tests, ...head } = await fetchSuite(problem.id, "?seed=%C3%B1&count=100");
    expect(head).toEqual({ problem: problem.id, seed: "ñ", generator: problem.generators.length });
    expect(tests.slice(0, samples.length)).toMatchObject(samples);
    for (const count of [1, 7, 20]) {
      expect((await fetchSuite(problem.id, `?seed=%C3%B1&count=${count}`)).tests).toEqual(tests.slice(0, count));
    }
  });

  test("fit one grade call at the largest count, under the contest limits", async () => {
    const { tests } = await fetchSuite(problem.id, "?count=100");
    const total = inputCount;
    const graded = await postJson(`/v1/problems/${problem.id}/grade?limits=contest`, { cases: tests });
    expect(await graded.json()).toMatchObject({ passed: total, total, score: 1, hints: [] });
    const small = tests.filter(({ input }: any) => isSmall(inputFromText(problem, encode(input))));
    expect(small.length).toBeGreaterThanOrEqual(0.3 * total);
  });

  test("change with the seed", () => {
    expect(suiteOf(problem, "a", 100)).not.toEqual(suiteOf(problem, "b", 100));
  });

  test("are frozen", async () => {
    const hashes = [];
    for (const [index] of problem.generators.entries()) {
      const queries = ["", "&seed=class%207B&count=100"].map((rest) => `?generator=${index + 1}${rest}`);
      const suites = await Promise.all(queries.map((query) => fetchSuite(problem.id, query)));
      hashes.push(await shortHash(suites.map(({ tests }) => tests)));
    }
    expectPinned(problem.id, "suites", hashes);
  });
});

test("twostack has sortable and unsortable cases at small, middle and largest sizes", () => {
  const twostack = problems.find(({ id }) => id === "twostack") as Problem;
  const band = (items: number) => (items <= 10 ? "small" : items < 1000 ? "middle" : "largest");
  for (const seed of SEEDS) {
    const kinds = suiteOf(twostack, seed).map(
      ({ input, output }) => `${band(Number.parseInt(input, 10))} ${output === "0\n"}`,
    );
    expect(new Set(kinds).size).toBe(6);
  }
});

test.each([
  ["seat", "2 2 0 0 0\n", "\n\n"],
  ["seat", "2 2 1 1 0\n", "1\n1\n"],
  ["twostack", "5\n4 2 3 5 1\n", "0\n"],
])("the first six tests of %s hold %j", async (id, input, output) => {
  expect((await fetchSuite(id, "?count=6")).tests).toContainEqual(expect.objectContaining({ input, output }));
});

test("the valley options change the answers of a suite, and not its inputs", async () => {
  const [eight, four] = await Promise.all(["", "?neighbours=4"].map((query) => fetchSuite("valleys", query)));
  expect(four.tests.map(({ input }: any) => input)).toEqual(eight.tests.map(({ input }: any) => input));
  expect([eight.tests[1].output, four.tests[1].output]).toEqual(["2 2\n", "1 1\n2 2\n"]);
});

test.each(["count=0", "count=101", "count=1.5", "generator=0", "generator=99", `seed=${"x".repeat(65)}`])(
  "?%s is a 400",
  async (query) => {
    expect(await fetchSuite("ball", `?${query}`)).toMatchObject({
      status: 400,
      type: "urn:answerkey:error:invalid-query",
    });
  },
);

test("Random spreads evenly, within its bounds, from seeds that are nearly the same", () => {
  const counts = [0, 0, 0, 0, 0, 0];
  for (let seed = 0; seed < 6000; seed++) counts[new Random(`ball/1/4/${seed}`).int(-2, 3) + 2]++;
  expect(counts).toHaveLength(6);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});
