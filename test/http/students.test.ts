import { describe, expect, test, vi } from "vitest";
import { createApp } from "../../src/index.ts";
import { personalInputs } from "../../src/problem/personal-inputs.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { problems } from "../../src/problems/index.ts";
import { bodyText } from "../../src/text/writer.ts";
import { call, postJson } from "../support.ts";
import { expectError, expectFault } from "./helpers.ts";
import { expectToMatchSpec, spec } from "./spec.ts";

const app = createApp({ apiKeys: "teacher", studentKeys: "class-a, class-b" });

function send(key: string, path: string, body?: unknown, to = app) {
  const init = body === undefined ? {} : { method: "POST", body: JSON.stringify(body) };
  return to.request(path, { ...init, headers: { Authorization: `Bearer ${key}` } });
}

const jsonOf = async (response: Response | Promise<Response>): Promise<any> => (await response).json();

const VERDICT_FIELDS = ["name", "verdict", "message", "hints", "line"];

/** A shorter line could be a line number, or a count, by chance. */
const tellingLines = (answer: string) => answer.split("\n").filter((line) => line.length > 3 || /[a-z]{2}/i.test(line));

describe.each(problems)("$id", ({ id }) => {
  const base = `/v1/problems/${id}`;
  const solve = async (input: string) => (await call(`${base}/solve`, { method: "POST", body: input })).text();

  test("every route refuses a student's key, is public, or is one of those below", async () => {
    const paths = Object.keys(spec.paths).filter(
      (path) => `${path}/`.startsWith(`${base}/`) || !path.startsWith("/v1/problems/"),
    );
    const opened = [];
    for (const path of paths) {
      const body = spec.paths[path].post && {};
      const response = await send("class-b", path, body);
      if (response.status === 403) await expectToMatchSpec(body ? "POST" : "GET", path, response);
      else if ((await send("wrong", path, body)).status === 401) opened.push(path.slice(base.length));
      else expect(await response.text()).toBe(await (await send("wrong", path, body)).text());
    }
    expect(opened.sort()).toEqual(["/check", "/grade", "/inputs", "/shrink"]);
  });

  test("a student gets the teacher's verdicts, and nothing that quotes the answer", async () => {
    const set = await jsonOf(send("class-a", `${base}/inputs?seed=ada`));
    expect(Object.keys(set)).toEqual(["problem", "seed", "generator", "fingerprint", "inputs"]);
    expect(set.inputs.map(Object.keys)).toEqual(Array(6).fill(["name", "input"]));
    const inputs: string[] = set.inputs.map(({ input }: any) => input);
    const answers = await Promise.all(inputs.map(solve));
    const spoilers = [
      () => "",
      () => "?",
      (answer: string) => answer.slice(0, -2),
      (answer: string) => `${answer}?`,
      (answer: string) => ` ${answer}`,
      (answer: string) => answer.slice(answer.indexOf("\n") + 1),
    ];
    for (const spoil of spoilers) {
      const outputs = answers.map(spoil);
      const cases = inputs.map((input, index) => ({ input, output: outputs[index] }));
      const { results: full } = await jsonOf(send("teacher", `${base}/grade`, { cases }));
      for (const results of [
        await Promise.all(cases.map((each) => jsonOf(send("class-a", `${base}/check`, each)))),
        (await jsonOf(send("class-a", `${base}/grade`, { cases }))).results,
        (await jsonOf(send("class-a", `${base}/grade`, { seed: "ada", outputs }))).results,
      ]) {
        expect(results.map(({ verdict }: any) => verdict)).toEqual(full.map(({ verdict }: any) => verdict));
        results.forEach((result: any, index: number) => {
          expect(VERDICT_FIELDS).toEqual(expect.arrayContaining(Object.keys(result)));
          const lines = tellingLines(answers[index]);
          for (const line of lines) expect(JSON.stringify([result.message, result.hints])).not.toContain(line);
        });
      }
    }
    const { seed, generator, fingerprint } = set;
    const grade = await send("class-a", `${base}/grade`, { seed, count: 6, generator, fingerprint, outputs: answers });
    await expectToMatchSpec("POST", `${base}/grade`, grade);
    expect(await grade.json()).toMatchObject({ score: 1, results: set.inputs.map(({ name }: any) => ({ name })) });
  });

  test.each(["en", "es", "ca", "zh"])(
    "in %s, no verdict or hint that a student gets quotes the answer",
    async (lang) => {
      const problem = problems.find((each) => each.id === id);
      const options = defaultOptions(problem);
      const inputs = personalInputs(problem, { count: 3, generator: problem.generators.length, options }, "ada");
      const printers = [
        (input: unknown) => `n = ${bodyText(problem.writeText(problem.solve(input, options)))}`,
        () => "0",
        ...problem.mistakes.map((mistake) => (input: unknown) => bodyText(mistake.print(input, options))),
      ];
      const answers = await Promise.all(inputs.map((input) => solve(problem.writeInput(input))));
      for (const print of printers) {
        const cases = inputs.map((input) => ({ input: problem.writeInput(input), output: print(input) }));
        const { hints, results } = await jsonOf(send("class-a", `${base}/grade?lang=${lang}`, { cases }));
        results.forEach((result: any, index: number) => {
          expect(VERDICT_FIELDS).toEqual(expect.arrayContaining(Object.keys(result)));
          for (const line of tellingLines(answers[index])) expect(JSON.stringify([hints, result])).not.toContain(line);
        });
      }
    },
  );

  test("120 seeds give at least 110 different sets of six inputs", async () => {
    const sets = new Set();
    for (let seed = 0; seed < 120; seed++) {
      const { inputs } = await jsonOf(call(`${base}/inputs?seed=${seed}&count=6`));
      sets.add(
        inputs
          .map(({ input }: any) => input)
          .sort()
          .join(),
      );
    }
    expect(sets.size).toBeGreaterThanOrEqual(110);
  });

  test.each([1, 100])("count=%i gives distinct inputs, and grade takes an output for each", async (count) => {
    const { inputs } = await jsonOf(call(`${base}/inputs?count=${count}`));
    expect(inputs.length).toBeGreaterThanOrEqual(Math.min(count, 20));
    expect(new Set(inputs.map(({ input }: any) => input)).size).toBe(inputs.length);
    const outputs = await Promise.all(inputs.map(({ input }: any) => solve(input)));
    expect(await jsonOf(postJson(`${base}/grade`, { seed: "0", count, outputs }))).toMatchObject({ score: 1 });
  });
});

const BALL = "/v1/problems/ball";

test("the teacher's key still gets the answer", async () => {
  expect(await jsonOf(send("teacher", `${BALL}/check`, { input: "3 3", output: "1" }))).toMatchObject({
    expected: "2",
  });
});

test("with student keys alone, answers are closed to everyone", async () => {
  const closed = createApp({ studentKeys: "class" });
  await expectError(await closed.request(`${BALL}/tests`), 401);
  await expectError(await closed.request(`${BALL}/inputs`), 401);
  expect((await expectError(await send("class", `${BALL}/tests`, undefined, closed), 403)).type).toMatch(/:forbidden$/);
  const inputs = await send("class", `${BALL}/inputs`, undefined, closed);
  expect([inputs.status, inputs.headers.get("Cache-Control")]).toEqual([200, "private, no-cache"]);
});

test("a key in both lists is a student's", async () => {
  await expectError(
    await send("key", `${BALL}/tests`, undefined, createApp({ apiKeys: "key", studentKeys: "key" })),
    403,
  );
});

test("a student's key is counted at each address apart", async () => {
  const allow = vi.fn(async (_: string) => true);
  const addresses = ["192.0.2.1", "192.0.2.2", "192.0.2.1", "192.0.2.1"];
  const rateLimit = { allow, addressOf: () => addresses[allow.mock.calls.length], retryAfterSeconds: 10 };
  const limited = createApp({ studentKeys: "class-a,class-b", rateLimit });
  for (const key of ["class-a", "class-a", "class-b", "class-a"]) await send(key, `${BALL}/inputs`, undefined, limited);
  const clients = allow.mock.calls.flat();
  expect(clients.map((client) => clients.indexOf(client))).toEqual([0, 1, 2, 0]);
  expect(clients.join()).not.toContain("class-");
});

test.each([
  [{ seed: "a" }, "missing_value", "/outputs"],
  [{ outputs: [] }, "missing_value", "/seed"],
  [{ seed: 7, outputs: [] }, "wrong_type", "/seed"],
  [{ seed: "s".repeat(65), outputs: [] }, "out_of_range", "/seed"],
  [{ seed: "a", outputs: ["1"] }, "wrong_shape", "/outputs"],
  [{ seed: "a", outputs: "1" }, "wrong_type", "/outputs"],
  [{ seed: "a", count: 2, outputs: ["1", 2] }, "wrong_type", "/outputs/1"],
  [{ seed: "a", count: 101, outputs: [] }, "out_of_range", "/count"],
  [{ seed: "a", generator: 99, outputs: [] }, "out_of_range", "/generator"],
  [{ seed: "a", cases: [{ input: "3 3", output: "2" }] }, "unknown_key", "/seed"],
])("grade refuses %j", async (body, code, pointer) => {
  expect(await expectFault(await postJson(`${BALL}/grade`, body))).toMatchObject({ code, pointer });
});
