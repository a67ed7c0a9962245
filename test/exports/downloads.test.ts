import { afterEach, describe, expect, it, vi } from "vitest";
import { parse } from "yaml";
import type { ProblemDetail } from "../../src/http/routes/problems.ts";
import { problems } from "../../src/problems/index.ts";
import { expectError } from "../http/helpers.ts";
import { call } from "../support.ts";
import { everyElement } from "../xml.ts";
import { BANK_PATH, bytesAt, exportPath, filesAt, questionsAt, testsIn, testsOf, textAt } from "./helpers.ts";

const [TESTS, ICPC, HYDRO, QUESTION] = ["tests.zip", "icpc.zip", "hydro.zip", "coderunner.xml"].map((file) =>
  exportPath("is-valley", file),
);

const DOWNLOADS = [
  { path: TESTS, name: "is-valley-tests.zip", type: "application/zip" },
  { path: ICPC, name: "isvalley.zip", type: "application/zip" },
  { path: HYDRO, name: "is-valley-hydro.zip", type: "application/zip" },
  { path: QUESTION, name: "is-valley-coderunner.xml", type: "application/xml" },
  { path: BANK_PATH, name: "answerkey-coderunner.xml", type: "application/xml" },
];

const tagAt = async (path: string, headers = {}) => (await call(path, { headers })).headers.get("ETag");

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe.each(DOWNLOADS)("$path", ({ path, name, type }) => {
  it("is a named attachment that can be revalidated", async () => {
    const { headers } = await call(path);
    expect(headers.get("Content-Type")).toBe(type);
    expect(headers.get("Content-Disposition")).toBe(`attachment; filename="${name}"`);
    expect((await call(path, { headers: { "If-None-Match": `${headers.get("ETag")}` } })).status).toBe(304);
  });

  it("is the same bytes years later, and other bytes for another seed", async () => {
    const [bytes, tag] = [await bytesAt(`${path}?count=9`), await tagAt(path)];
    vi.useFakeTimers({ toFake: ["Date"], now: new Date("2041-03-31T01:30Z") });
    expect(await bytesAt(`${path}?count=9`)).toEqual(bytes);
    expect(await tagAt(`${path}?seed=0&count=20&generator=2&lang=en`)).toBe(tag);
    expect(await tagAt(`${path}?seed=1`)).not.toBe(tag);
  });

  it("varies with Accept-Language just when it has a statement, and lets lang win", async () => {
    const catalan = { "Accept-Language": "ca-ES, es;q=0.8" };
    const { headers } = await call(path, { headers: catalan });
    const isTranslated = path !== TESTS;
    expect([headers.get("Vary"), headers.get("Content-Language")]).toEqual(
      isTranslated ? ["Accept-Language", "ca"] : [null, null],
    );
    expect(headers.get("ETag") !== (await tagAt(path))).toBe(isTranslated);
    expect(await tagAt(`${path}?lang=ca`, { "Accept-Language": "zh" })).toBe(headers.get("ETag"));
  });

  it("refuses too large a count before it solves anything", async () => {
    const solvers = problems.map((problem) => vi.spyOn(problem, "solve"));
    const [count, limit] = path === BANK_PATH ? [100, "600"] : [101, "100"];
    expect((await expectError(await call(`${path}?count=${count}`), 400)).detail).toContain(limit);
    for (const solve of solvers) expect(solve).not.toHaveBeenCalled();
  });
});

it("links to a problem's exports from its description", async () => {
  const { links } = (await (await call("/v1/problems/is-valley")).json()) as ProblemDetail;
  expect(links).toMatchObject({ testsZip: TESTS, icpcZip: ICPC, hydroZip: HYDRO, coderunnerXml: QUESTION });
});

describe.each([
  "]]></text><evil/>",
  "{{ 7 * 7 }}{% if %}{# x",
  `"'"""\\`,
  "../../etc/passwd",
  "a\r\nSet-Cookie: a=b\nvalidation: default",
  "\0\x01\x1b\x7f\x85\u2028\uFFFE\uFFFF",
  "--> <!-- &amp; %0A +",
  "\\input{x} $ # 😀",
])("the seed %j", (seed) => {
  const query = `?${new URLSearchParams({ seed })}`;

  /** The line that says how a file was made. */
  function expectSeedIn(line = "") {
    expect(line).toMatch(/^[\w #%&*+=.-]+$/);
    expect(new URLSearchParams(line.split(" with ")[1]).get("seed")).toBe(seed);
  }

  it.each(DOWNLOADS)("changes no header of $name but its tag and length", async ({ path }) => {
    const headersAt = async (url: string) =>
      [...(await call(url)).headers].filter(([name]) => !["etag", "content-length", "x-request-id"].includes(name));
    expect(await headersAt(`${path}${query}&count=3`)).toEqual(await headersAt(`${path}?count=3`));
  });

  it("names no file of tests.zip", async () => {
    expect(Object.keys(await filesAt(TESTS + query))).toEqual(Object.keys(await filesAt(TESTS)));
  });

  it("is only a comment in icpc.zip", async () => {
    const [files, plain] = [await filesAt(ICPC + query), await filesAt(ICPC)];
    expectSeedIn(files["problem.yaml"].split("\n")[0]);
    expect(parse(files["problem.yaml"])).toEqual({ ...parse(plain["problem.yaml"]), uuid: expect.any(String) });
    for (const [path, text] of Object.entries(files)) {
      if (path.startsWith("data/secret/")) expect(path).toMatch(/^data\/secret\/[\w-]+\.(in|ans)$/);
      else if (path !== "problem.yaml") expect(text, path).toBe(plain[path]);
    }
  });

  it.each([exportPath("valleys", "coderunner.xml?"), `${BANK_PATH}?problems=valleys&`])(
    "is only in a field that students can't see, in %s",
    async (path) => {
      const [question] = (await questionsAt(path + query.slice(1))).slice(-1);
      const [plain] = (await questionsAt(path)).slice(-1);
      const unseeded = ({ children }: typeof plain) =>
        children.filter(({ name }) => name !== "globalextra" && name !== "testcases").flatMap(everyElement);
      expectSeedIn(textAt(question, "globalextra"));
      expect(unseeded(question)).toEqual(unseeded(plain));
      expect(testsIn(question)).toEqual(await testsOf("valleys", query));
    },
  );
});
