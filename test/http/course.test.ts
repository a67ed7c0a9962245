import { afterEach, describe, expect, test, vi } from "vitest";
import { parse } from "yaml";
import { createWorker } from "../../src/create-worker.ts";
import { parseJson } from "../../src/http/json.ts";
import { createApp } from "../../src/index.ts";
import { personalInputs } from "../../src/problem/personal-inputs.ts";
import type { Problem } from "../../src/problem/problem.ts";
import { problems } from "../../src/problems/index.ts";
import { expectError, utf8 } from "./helpers.ts";

const ball = problems.find(({ id }) => id === "ball") as Problem<any, any>;

/** A problem with none of the parts that are optional. */
function bare(id: string, changes: Partial<Problem<any, any>> = {}): Problem {
  return { ...ball, id, explainer: undefined, picture: undefined, work: undefined, mistakes: [], ...changes };
}

const withOption = (id: string, name: string, values: string[]) =>
  bare(id, { options: { [name]: { description: "", values } } });

const post = (body: string, headers = {}) => ({ method: "POST", body, headers });

afterEach(() => vi.restoreAllMocks());

describe("a course of one bare problem", () => {
  const app = createApp({ problems: [bare("x")] });

  test("has a spec of its own, in which every route works", async () => {
    const spec: any = await (await app.request("/openapi.json")).json();
    expect(parse(await (await app.request("/openapi.yaml")).text())).toEqual(spec);
    expect(spec.tags.map(({ name }: any) => name)).toEqual(["service", "x"]);
    expect(JSON.stringify(spec.paths["/v1/problems/x/solve"])).not.toContain("svg");
    for (const [path, { post: operation }] of Object.entries<any>(spec.paths)) {
      const init = operation && post(JSON.stringify(operation.requestBody.content["application/json"].example));
      expect((await app.request(path, init)).status, path).toBe(200);
    }
  });

  test("has no built-in problem", async () => {
    expect((await expectError(await app.request("/v1/problems/ball"), 404)).detail).toContain('nearest id is "x"');
  });

  test("offers no picture and no explanation, and says so", async () => {
    expect(await (await app.request("/v1/problems/x")).json()).toMatchObject({
      hasPicture: false,
      hasExplanation: false,
    });
    const solve = (query: string, headers = {}) => app.request(`/v1/problems/x/solve${query}`, post("3 3", headers));
    expect((await expectError(await solve("?format=svg"), 400)).detail).toContain("expected json or text");
    expect((await expectError(await solve("?explain=true"), 400)).detail).toContain("no explanation");
    await expectError(await solve("", { Accept: "image/svg+xml" }), 406);
    expect(await (await solve("?explain=false", { Accept: "image/svg+xml, */*;q=0.1" })).text()).toBe("2\n");
  });
});

test("the spec has an example of a 422 for a problem that takes any text", async () => {
  const readInput = (reader: any) => {
    vi.spyOn(reader, "end").mockImplementation(() => {});
    return ball.samples[0];
  };
  const spec: any = await (await createApp({ problems: [bare("x", { readInput })] }).request("/openapi.json")).json();
  expect(spec.components.responses.Error422.content["application/problem+json"].example.status).toBe(422);
});

test.each<[string, Problem[], RegExp]>([
  ["no problem", [], /empty/],
  ["one id twice", [bare("a"), bare("a")], /Two problems have the id "a"/],
  ["ids that differ by a hyphen", [bare("a1"), bare("a-1")], /"a-1" and "a1" would share the name solveA1/],
  ["an id that ends as a route does", [bare("a"), bare("a-tests")], /"a-tests" and "a" would share the name getATests/],
  ["the id health", [bare("health")], /"health" would take a name/],
  ["the id service", [bare("service")], /"service" would take a name/],
  ...["format", "seed", "lang", "problems", "attempts", "due_at", "_"].map((name): [string, Problem[], RegExp] => [
    `an option named ${name}`,
    [withOption("a", name, ["1", "2"])],
    new RegExp(`"a" has an option "${name}".*Rename it`),
  ]),
])("a course with %s is refused", (_, course, message) => {
  for (const create of [createApp, createWorker]) expect(() => create({ problems: course })).toThrow(message);
});

describe("the bank", () => {
  test("gives each problem its own default for a shared option, and names one that lacks a value", async () => {
    const seen = new Set<string>();
    const course = [withOption("a", "mode", ["fast", "slow"]), withOption("b", "mode", ["slow", "odd"])].map(
      (problem) => ({
        ...problem,
        solve: (input: unknown, options: any) =>
          seen.add(`${problem.id} ${options.mode}`) && problem.solve(input, options),
      }),
    );
    const bank = (query: string) => createApp({ problems: course }).request(`/v1/exports/coderunner.xml?${query}`);
    expect((await bank("")).status).toBe(200);
    expect([...seen]).toEqual(["a fast", "b slow"]);
    expect((await bank("mode=odd&problems=b")).status).toBe(200);
    expect((await expectError(await bank("mode=odd"), 400)).detail).toContain('"a" takes fast or slow');
  });

  test("of a long course says what to ask for", async () => {
    const app = createApp({ problems: Array.from({ length: 40 }, (_, index) => bare(`p${index}`)) });
    const { detail } = await expectError(await app.request("/v1/exports/coderunner.xml"), 400);
    expect(detail).toMatch(/count=15 or less, or name at most 30 in problems=/);
    expect((await app.request("/v1/exports/coderunner.xml?count=15")).status).toBe(200);
  });
});

test.each([new TypeError("the answer is 42"), "the answer is 42"])(
  "a solver that throws %j is named, and stops no other problem",
  async (thrown) => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const solve = () => {
      throw thrown;
    };
    const worker = createWorker({ problems: [bare("faulty", { solve }), bare("sound")], defaultAccess: "answers" });
    const { detail } = await expectError(await worker.request("/v1/problems/faulty/solve", post("3 3"), {}), 500);
    expect(detail).toMatch(/the code of the problem "faulty".*answerkey verify/);
    expect(detail).not.toMatch(/42|bug in answerkey/);
    expect(log).toHaveBeenCalledOnce();
    expect((await worker.request("/v1/problems/sound/solve", post("3 3"), {})).status).toBe(200);
  },
);

test("start-up runs no more solvers for 200 problems than for 20", () => {
  const runsFor = (length: number) => {
    const solve = vi.fn(ball.solve);
    createWorker({ problems: Array.from({ length }, (_, index) => bare(`p${index}`, { solve })) });
    return solve.mock.calls.length;
  };
  expect(runsFor(200)).toBe(runsFor(20));
});

describe("personal inputs", () => {
  const request = { count: 6, generator: 1, options: {} };
  const drawnFrom = (make: (random: any) => unknown) => [{ opening: [], filler: [{ name: "random", make }] }];

  test("share out few answers evenly", () => {
    const problem = bare("x", { solve: ({ passes }) => BigInt(passes % 3), writeText: (rest) => `${rest}\n` });
    const answers = personalInputs(problem, request, "ada").map((input) => problem.solve(input, {}));
    expect(answers.sort().join("")).toBe("001122");
  });

  test("are all that there are, for a problem with few inputs", () => {
    const problem = bare("x", { generators: drawnFrom((random) => ({ players: 3, passes: random.int(1, 3) })) });
    expect(
      personalInputs(problem, request, "ada")
        .map(({ passes }: any) => passes)
        .sort(),
    ).toEqual([1, 2, 3]);
  });

  test("are found where every answer is empty", () => {
    expect(personalInputs(bare("x", { writeText: () => "" }), request, "ada")).toHaveLength(6);
  });

  test("leave out a shape that is too long to paste, after one try", () => {
    const make = vi.fn(() => ({ players: "3".repeat(100_001), passes: 1 }));
    const generators = [{ opening: [{ name: "largest", make }], filler: ball.generators[0].filler }];
    expect(
      personalInputs(bare("x", { generators, solve: () => 1n, writeText: () => "1\n" }), request, "ada"),
    ).toHaveLength(6);
    expect(make).toHaveBeenCalledOnce();
  });
});

describe("JSON", () => {
  const rows = (count: number, row: (index: number) => object) =>
    utf8(JSON.stringify({ rows: Array.from({ length: count }, (_, index) => row(index)) }));

  test("may hold 200,000 rows of objects", () => {
    const parsed: any = parseJson(rows(200_000, (from) => ({ from, to: 1, cost: 2 })));
    expect(parsed.rows.at(-1)).toEqual({ from: 199_999, to: 1, cost: 2 });
  });

  test.each([
    ["keys", (index: number) => ({ [`key${index}`]: 1 })],
    [
      "orders of keys",
      (index: number) => Object.fromEntries([...index.toString(2)].map((bit, at) => [`k${at}${bit}`, 1])),
    ],
    ["keys that are indexes", () => ({ 30: 1 })],
  ])("with too many %s is refused, as a limit of ours", (_, row) => {
    expect(() => parseJson(rows(20_000, row))).toThrow("the most that are read as JSON");
  });
});
