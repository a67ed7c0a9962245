import { strFromU8, unzipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { AWKWARD, chorus, course, twoParts } from "../../scripts/check-exports/course.ts";
import { createApp } from "../../src/app.ts";
import type { ExportList } from "../../src/http/routes/exports.ts";
import { defineProblem, int, real, text } from "../../src/kit.ts";
import { childrenOf, parseXml } from "../xml.ts";
import { BANK_PATH, exportPath, testsIn, textAt } from "./helpers.ts";

const basics = { title: "T", statement: "S.", input: [{ n: int(1, 99) }], samples: ["1"] } as const;
const rounded = defineProblem({
  ...basics,
  id: "rounded",
  output: [{ third: real().with({ decimals: 2 }) }],
  solve: ({ n }) => ({ third: n / 3 }),
});
const coloured = defineProblem({
  ...basics,
  id: "coloured",
  output: [{ line: text() }],
  solve: ({ n }) => ({ line: `\x1b[31m${n}` }),
});
const long = defineProblem({
  ...basics,
  id: "long",
  output: [{ line: text() }],
  solve: ({ n }) => ({ line: "x".repeat(n === 99 ? 2e6 : n) }),
});
const unchecked = { ...twoParts, id: "unchecked", python: {} };

const app = createApp({ problems: [unchecked, ...course, rounded, coloured, long] });

const get = (id: string, file: string) => app.request(exportPath(id, file));
const listOf = async (id: string) =>
  ((await (await app.request(`/v1/problems/${id}/exports`)).json()) as ExportList).exports;

async function filesOf(id: string, file: string) {
  const entries = Object.entries(unzipSync(new Uint8Array(await (await get(id, file)).arrayBuffer())));
  return Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

const questionOf = async (id: string) =>
  childrenOf(parseXml(await (await get(id, "coderunner.xml")).text()), "question")[0];

async function expectRefusal(response: Response, detail: RegExp) {
  expect(await response.json()).toMatchObject({
    status: 422,
    type: "urn:answerkey:error:not-exportable",
    detail: expect.stringMatching(detail),
  });
}

it.each([
  ["mean", ["qingdao", "luogu"], /tolerance.*Use hydro\.zip/],
  ["two-parts", ["qingdao", "luogu"], /many right answers.*Use hydro\.zip/],
  ["unchecked", ["moodle", "domjudge", "kattis", "hydro", "dmoj", "qingdao", "luogu"], /python: \{ checker \}/],
  ["rounded", [], /^$/],
])("refuses %s to %j, and delivers it to the rest", async (id, refused, reason) => {
  for (const { system, path, refusal } of await listOf(id)) {
    const response = await app.request(path);
    expect(refusal !== undefined, system).toBe((refused as string[]).includes(system));
    if (refusal) await expectRefusal(response, reason);
    else expect(response.status, system).toBe(200);
  }
});

it("names the problem that keeps a bank from being made, and still describes the API", async () => {
  await expectRefusal(await app.request(BANK_PATH), /^unchecked has .* leave it out of this bank with problems=\.$/);
  expect((await app.request(`${BANK_PATH}?problems=mean,chorus`)).status).toBe(200);
  expect((await app.request("/openapi.json")).status).toBe(200);
});

it("judges a rounded real as check does", async () => {
  expect(textAt(await questionOf("rounded"), "template")).toContain("\nTOLERANCE = 0\n");
});

it("refuses a question whose answer no program may print", async () => {
  await expectRefusal(await get("long", "coderunner.xml"), /of long is over the 2 MB/);
});

it("refuses to put into XML a test that it can't hold", async () => {
  await expectRefusal(await get("coloured", "coderunner.xml"), /"sample-1" of coloured holds a control character/);
});

describe("a problem with no Python", () => {
  const CURE = "Add python: { solution }";

  it("says what to add, in the list and in each export that would hold a solution", async () => {
    const noted = (await listOf("chorus")).filter(({ note }) => note?.includes(CURE));
    expect(noted.map(({ system }) => system)).toEqual(["moodle", "domjudge", "kattis"]);
    const files = await filesOf("chorus", "icpc.zip");
    expect(files["README.md"]).toContain(CURE);
    expect(Object.keys(files).filter((path) => path.startsWith("submissions/"))).toEqual([]);
    const question = await questionOf("chorus");
    expect(textAt(question, "answer")).toMatch(/^(# .*\n)+$/);
    expect([textAt(question, "answer")?.includes(CURE), textAt(question, "validateonsave")]).toEqual([true, "0"]);
  });

  it("is in its only language, whichever is asked for", async () => {
    expect((await get("chorus", "icpc.zip?lang=zh")).headers.get("Content-Language")).toBe("es");
    expect(await filesOf("chorus", "icpc.zip?lang=zh")).toHaveProperty(["problem_statement/problem.es.tex"]);
    const statements = Object.keys(await filesOf("chorus", "hydro.zip")).filter((path) => path.endsWith(".md"));
    expect(statements).toEqual(["chorus/problem_es.md"]);
  });
});

describe("any text", () => {
  it("is a title in YAML that every parser takes", async () => {
    const icpc = (await filesOf("chorus", "icpc.zip"))["problem.yaml"];
    const hydro = (await filesOf("chorus", "hydro.zip"))["chorus/problem.yaml"];
    expect([parse(icpc).name, parse(hydro).title]).toEqual([chorus.title, chorus.title]);
    expect((icpc + hydro).match(/[^\n\P{Cc}]/gu)).toBeNull();
    expect(parse(icpc)).not.toHaveProperty("source");
  });

  it("is a name and an answer in XML", async () => {
    const question = await questionOf("chorus");
    expect(textAt(question, "name", "text")).toBe(chorus.title.replace("\x1b", "\ufffd").replace("<", "&lt;"));
    expect(testsIn(question)[0].output).toBe(`${`${AWKWARD} 马 "\n`.repeat(2)}2\n`);
  });
});
