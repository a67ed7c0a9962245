/** What every registered problem must do, whichever optional parts it has. */
import { describe, expect, test } from "vitest";
import { defaultOptions } from "../../src/problem/problem.ts";
import { generateTests } from "../../src/problem/suite.ts";
import { verifyProblem } from "../../src/problem/verify.ts";
import { problems } from "../../src/problems/index.ts";
import { expectError, expectFault, jsonSamples, solvePath, textSamples } from "../http/helpers.ts";
import { expectToMatchSpec, spec } from "../http/spec.ts";
import { call, postJson, postText } from "../support.ts";
import { pictureOf } from "./pictures.ts";

describe.each(problems)("$id", (problem) => {
  const { id } = problem;
  const root = `/v1/problems/${id}`;
  const jsonOf = async (path: string): Promise<any> => (await call(path)).json();

  test("passes verify", () => {
    expect(verifyProblem(problem).filter(({ level }) => level === "error")).toEqual([]);
  });

  test("answers on every route as the spec says, or says why an export does not fit", async () => {
    const [{ input, output }] = await textSamples(id);
    const bodies: Record<string, object> = {
      check: { input, output },
      grade: { cases: [{ input, output }] },
    };
    const { exports } = await jsonOf(`${root}/exports`);
    const refused = exports.filter(({ refusal }: any) => refusal).map(({ path }: any) => path);
    const paths = Object.keys(spec.paths).filter((path) => `${path}/`.startsWith(`${root}/`));
    expect(paths).toEqual(
      expect.arrayContaining(["", "/solve", "/check", "/grade", "/tests", "/statement"].map((end) => root + end)),
    );
    for (const path of paths) {
      const body = bodies[path.slice(root.length + 1)];
      const method = spec.paths[path].post ? "POST" : "GET";
      const response = await (method === "GET" ? call(path) : body ? postJson(path, body) : postText(path, input));
      expect(response.status, path).toBe(refused.includes(path) ? 422 : 200);
      await expectToMatchSpec(method, path, response);
    }
  });

  test.each(["service", "contest"])("refuses each missing key under the %s limits", async (tier) => {
    const [sample] = jsonSamples(problem) as object[];
    const path = `${solvePath(id)}?limits=${tier}`;
    expect((await postJson(path, sample)).status).toBe(200);
    expect((await expectFault(await postJson(path, {}))).code).toBe("missing_value");
    for (const key of Object.keys(sample)) {
      const fault = await expectFault(await postJson(path, { ...sample, [key]: undefined }));
      expect(fault).toMatchObject({ code: "missing_value", pointer: `/${key}` });
    }
  });

  test("explains and draws just when it says that it does", async () => {
    const { samples, hasExplanation, hasPicture } = await jsonOf(root);
    for (const [query, isOffered] of [
      ["explain=true", hasExplanation],
      ["format=svg", hasPicture],
    ]) {
      const response = await postText(`${solvePath(id)}?${query}`, samples[0].input);
      if (isOffered) expect(response.status, query).toBe(200);
      else await expectError(response, 400);
    }
  });

  test.runIf(problem.picture)("has sound and bounded pictures over a generated suite", async () => {
    const request = { seed: "pictures", count: 40, generator: problem.generators.length };
    for (const { input } of generateTests(problem, request, defaultOptions(problem))) await pictureOf(id, input);
  });
});

test("each folder of fixtures is a problem's", () => {
  const folders = Object.keys(import.meta.glob("./*/*.ts")).map((path) => path.split("/")[1]);
  expect(problems.map(({ id }) => id)).toEqual(expect.arrayContaining(folders));
});
