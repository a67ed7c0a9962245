import { describe, expect, test } from "vitest";
import { createWorker } from "../../src/create-worker.ts";
import { createApp, defineProblem, int } from "../../src/index.ts";
import builtIn from "../../src/worker.ts";
import { expectError } from "./helpers.ts";
import { expectToMatchSpec } from "./spec.ts";

const SOLUTION = "print(int(input()) * 1000003)";

const scaled = (max = 1000) =>
  defineProblem({
    id: "ball",
    title: "Scaled",
    statement: "Scale n.",
    input: [{ n: int(1, max) }],
    output: [{ scaled: int() }],
    samples: ["4"],
    solve: ({ n }) => ({ scaled: n * 1_000_003 }),
    python: { solution: SOLUTION },
  });

const course = createWorker({ problems: [scaled()] });
const BASE = "/v1/problems/ball";
const LTI = { LTI_SECRET: "secret", LTI_STORE: {} };
const post = (body: unknown) => ({ method: "POST", body: JSON.stringify(body) });

const STATEMENTS = ["/v1/problems", "/health", "/statement", "", "/exports"];
const VERDICTS = [...STATEMENTS, "/check", "/grade", "/inputs", "/shrink"];

/** Every route of the problem, and every other route, that does not refuse the caller. */
async function openRoutes(app: typeof course, env: object, key?: string) {
  const { paths }: any = await (await course.request("/openapi.json", {}, {})).json();
  const open = [];
  for (const path of Object.keys(paths)) {
    const init = { ...(paths[path].post && post({})), headers: key ? { Authorization: `Bearer ${key}` } : {} };
    if (![401, 403].includes((await app.request(path, init, env)).status)) open.push(path.replace(BASE, ""));
  }
  return open.length === Object.keys(paths).length ? "all" : open.sort();
}

describe("a caller with no key", () => {
  test.each([
    ["a course", {}, VERDICTS],
    ["a course", { API_KEYS: "k", PUBLIC_ACCESS: "verdicts" }, VERDICTS],
    ["a course", { API_KEYS: "k", PUBLIC_ACCESS: "answers" }, VERDICTS],
    ["a course", { API_KEYS: "k" }, STATEMENTS],
    ["a course", { STUDENT_KEYS: "k", PUBLIC_ACCESS: "verdicts" }, STATEMENTS],
    ["a course", { PUBLIC_ACCESS: " Answers" }, "all"],
    ["a course", { PUBLIC_ACCESS: "anwsers" }, STATEMENTS],
    ["a course", { ...LTI, PUBLIC_ACCESS: "verdicts" }, STATEMENTS],
    ["a course", { ...LTI, API_KEYS: "k", LTI_PUBLIC_ACCESS: "verdicts" }, VERDICTS],
    ["the built-in Worker", {}, "all"],
    ["the built-in Worker", LTI, STATEMENTS],
    ["the built-in Worker", { ...LTI, LTI_PUBLIC_ACCESS: "answers" }, "all"],
  ])("of %s with %j", async (which, env, expected) => {
    const open = await openRoutes(which === "a course" ? course : builtIn, env);
    expect(open).toEqual(expected === "all" ? "all" : [...expected].sort());
  });

  test("finds no answer but the sample's, and no solution, in all that a course gives them", async () => {
    const paths = ["/openapi.json", "/openapi.yaml", "/v1/problems", BASE, `${BASE}/statement`, `${BASE}/exports`];
    const replies = [
      ...[...paths, `${BASE}/inputs`].map((path) => course.request(path, {}, {})),
      course.request(`${BASE}/check`, post({ input: "7", output: "1" }), {}),
      course.request(`${BASE}/grade`, post({ cases: [{ input: "7", output: "" }] }), {}),
      course.request(`${BASE}/grade`, post({ seed: "a", count: 1, outputs: ["1"] }), {}),
      course.request(`${BASE}/shrink`, post({ n: 7 }), {}),
    ];
    for (const response of await Promise.all(replies)) {
      const text = await response.text();
      expect(response.status, text).toBe(200);
      expect(text).not.toContain(SOLUTION);
      const answers = (text.match(/\d{7,10}/g) ?? []).map(Number).filter((number) => number % 1_000_003 === 0);
      expect(answers.filter((answer) => answer !== 4_000_012)).toEqual([]);
    }
  });

  test("is told how the teacher's key is set, while there is none", async () => {
    const detailWith = async (env: object) =>
      (await expectError(await course.request(`${BASE}/tests`, {}, env), 401)).detail;
    expect(await detailWith({})).toContain("API_KEYS");
    expect(await detailWith({ API_KEYS: "k" })).not.toContain("API_KEYS");
  });
});

test("the teacher's key opens everything, and a wrong key is refused even where none is needed", async () => {
  const env = { API_KEYS: "k", PUBLIC_ACCESS: "verdicts" };
  expect(await openRoutes(course, env, "k")).toBe("all");
  expect(await openRoutes(course, { ...env, ...LTI }, "k")).toBe("all");
  expect(await openRoutes(course, env, "wrong")).toEqual([...STATEMENTS].sort());
});

describe("a fingerprint", () => {
  const [before, after] = [1000, 2000].map((max) => createApp({ problems: [scaled(max)] }));
  const handIn = async () => {
    const { seed, generator, fingerprint, inputs }: any = await (
      await before.request(`${BASE}/inputs?seed=ada&generator=1`)
    ).json();
    return { seed, generator, fingerprint, outputs: inputs.map(({ input }: any) => `${input * 1_000_003}`) };
  };

  test("is the same in every release, and lets the same inputs be graded", async () => {
    const body = await handIn();
    expect(body.fingerprint).toBe("db514b62d3b4da30");
    expect(await (await before.request(`${BASE}/grade`, post(body))).json()).toMatchObject({ score: 1 });
  });

  test("stops right outputs from being marked wrong after an edit, or under another seed or count", async () => {
    const body = await handIn();
    for (const [app, change] of [
      [after, {}],
      [before, { seed: "bob" }],
      [before, { count: 5 }],
    ] as const) {
      const response = await app.request(`${BASE}/grade`, post({ ...body, ...change }));
      await expectToMatchSpec("POST", `${BASE}/grade`, response);
      expect((await expectError(response, 409)).type).toMatch(/:stale-inputs$/);
    }
  });
});
