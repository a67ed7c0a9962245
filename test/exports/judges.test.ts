import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { whyInexact } from "../../src/exports/systems.ts";
import type { ExportList } from "../../src/http/routes/exports.ts";
import { problems } from "../../src/problems/index.ts";
import { expectError } from "../http/helpers.ts";
import { call } from "../support.ts";
import { BANK_PATH, bytesAt, exportPath, filesAt, questionsAt, testsOf, textAt } from "./helpers.ts";

const casesOf = async (id: string, query = "") =>
  (await testsOf(id, query)).map(({ input, output }) => ({ input, output }));

const exact = problems.filter((problem) => !whyInexact(problem));
const orderFree = problems.filter(({ comparison }) => comparison.isOrderFree);

const refusalAt = async (path: string, status: number) => (await expectError(await call(path), status)).detail;

describe("hydro.zip", () => {
  const configOf = async (id: string, query: string) =>
    parse((await filesAt(exportPath(id, `hydro.zip?${query}`)))[`${id}/testdata/config.yaml`]);

  it.each(problems)("holds $id in a folder, with its tests and a checker", async ({ id, title }) => {
    const files = await filesAt(exportPath(id, "hydro.zip?seed=7b"));
    const data = (name: string) => files[`${id}/testdata/${name}`];
    const { subtasks, checker, ...config } = parse(data("config.yaml"));
    expect(parse(files[`${id}/problem.yaml`])).toEqual({ pid: id.replaceAll("-", ""), title });
    expect(config).toEqual({ type: "default", time: "3s", memory: "512m", checker_type: "kattis" });
    expect(data(checker)).toBe((await filesAt(exportPath(id, "icpc.zip")))["output_validators/compare/compare.py"]);
    expect(subtasks).toMatchObject([{ score: 100, type: "sum" }]);
    const cases = subtasks[0].cases.map(({ input, output }: any) => ({ input: data(input), output: data(output) }));
    expect(cases).toEqual(await casesOf(id, "?seed=7b"));
  });

  it.each([
    ["en", ["en", "zh"]],
    ["zh", ["en", "zh"]],
    ["es", ["es"]],
    ["ca", ["ca"]],
  ])("has for lang=%s the statements in %j, without their titles", async (asked, languages) => {
    const files = await filesAt(exportPath("valleys", `hydro.zip?neighbours=4&lang=${asked}`));
    expect(Object.keys(files).filter((path) => path.endsWith(".md"))).toHaveLength(languages.length);
    for (const language of languages) {
      const page = await call(`/v1/problems/valleys/statement?neighbours=4&format=markdown&lang=${language}`);
      expect(files[`valleys/problem_${language}.md`]).toBe((await page.text()).replace(/^# .+\n\n/, ""));
    }
  });

  it.each([
    ["ball", "count=21", "2s"],
    ["ball", "count=48", "1s"],
    ["ball", "count=6&timeLimit=10", "10s"],
    ["matches", "count=100", "2s"],
  ])("keeps %s with %s inside 60 s, at %s a test", async (id, query, time) => {
    expect((await configOf(id, query)).time).toBe(time);
  });

  it("keeps its largest suite under Hydro's 100 files", async () => {
    const paths = Object.keys(await filesAt(exportPath("ball", "hydro.zip?count=48")));
    expect(paths.filter((path) => path.includes("/testdata/"))).toHaveLength(98);
  });

  it.each([
    ["count=49", "under 100 files in a problem. Ask for count=48 or less."],
    ["count=21&timeLimit=3", "Ask for timeLimit=2 or less, or for count=20 or less."],
    ["memoryLimit=513", "Ask for memoryLimit=512 or less."],
  ])("refuses %s, which is past what Hydro allows", async (query, advice) => {
    expect(await refusalAt(exportPath("ball", `hydro.zip?${query}`), 400)).toContain(advice);
  });
});

describe("tests.zip for a judge", () => {
  it.each(exact)("counts $id from 1.in for QingdaoU", async ({ id }) => {
    const files = (await casesOf(id)).flatMap(({ input, output }, index) => [
      [`${index + 1}.in`, input],
      [`${index + 1}.out`, output],
    ]);
    expect(Object.entries(await filesAt(exportPath(id, "tests.zip?for=qingdao")))).toEqual(files);
  });

  it.each(exact)("adds only the limits of $id for Luogu, in ms and KB", async ({ id }) => {
    const { "config.yml": config, ...tests } = await filesAt(exportPath(id, "tests.zip?for=luogu"));
    expect(tests).toEqual(await filesAt(exportPath(id, "tests.zip")));
    const inputs = Object.keys(tests).filter((name) => name.endsWith(".in"));
    expect(Object.entries(parse(config))).toEqual(
      inputs.map((name) => [name, { timeLimit: 3000, memoryLimit: 524288 }]),
    );
  });

  it.each(problems)("lists the tests and the checker of $id for DMOJ", async ({ id }) => {
    const files = await filesAt(exportPath(id, "tests.zip?for=dmoj"));
    const { checker, test_cases } = parse(files["init.yml"]);
    expect(files[checker]).toContain("def check(");
    expect(test_cases.map((each: any) => ({ input: files[each.in], output: files[each.out] }))).toEqual(
      await casesOf(id),
    );
  });

  it.each(orderFree)("refuses $id where outputs are compared exactly", async ({ id }) => {
    for (const judge of ["qingdao", "luogu"]) {
      expect(await refusalAt(exportPath(id, `tests.zip?for=${judge}`), 422)).toMatch(/any order.*Use hydro\.zip/);
    }
  });

  it("takes seat, whose tests have one best plan each though its checker allows ties", async () => {
    expect(await filesAt(exportPath("seat", "tests.zip?for=luogu"))).toHaveProperty(["20.out"]);
  });

  it("is named for the judge, and is the same in every language", async () => {
    const path = exportPath("ball", "tests.zip?for=dmoj");
    expect((await call(path)).headers.get("Content-Disposition")).toContain('"ball-dmoj.zip"');
    expect(await bytesAt(path, { "Accept-Language": "zh" })).toEqual(await bytesAt(path));
  });
});

describe("limits", () => {
  const LIMITS = "timeLimit=2&memoryLimit=128";

  it("reach each archive that carries them", async () => {
    const [icpc, hydro, luogu] = await Promise.all(
      ["icpc.zip?", "hydro.zip?", "tests.zip?for=luogu&"].map((file) => filesAt(exportPath("ball", file + LIMITS))),
    );
    expect(icpc["domjudge-problem.ini"]).toBe("timelimit = 2\n");
    expect(parse(icpc["problem.yaml"]).limits).toEqual({ memory: 128 });
    expect(icpc["problem.yaml"]).toContain(LIMITS);
    expect(parse(hydro["ball/testdata/config.yaml"])).toMatchObject({ time: "2s", memory: "128m" });
    expect(parse(luogu["config.yml"])["20.in"]).toEqual({ timeLimit: 2000, memoryLimit: 131072 });
  });

  it.each([exportPath("ball", "coderunner.xml?"), `${BANK_PATH}?problems=ball&`])("reach %s", async (path) => {
    const questionAt = async (query: string) => (await questionsAt(path + query)).slice(-1)[0];
    const question = await questionAt(LIMITS);
    expect(textAt(question, "template")).toContain("\nMEMORY_LIMIT_MB = 128\nTIME_LIMIT_SECONDS = 2\n");
    expect([textAt(question, "cputimelimitsecs"), textAt(question, "memlimitmb")]).toEqual(["9", undefined]);
    expect(textAt(await questionAt("memoryLimit=2000"), "memlimitmb")).toBe("2048");
  });

  it.each(["timeLimit=0", "timeLimit=31", "timeLimit=1.5", "memoryLimit=31", "memoryLimit=1g"])(
    "do not include %s",
    async (query) => expect(await refusalAt(exportPath("ball", `icpc.zip?${query}`), 400)).toContain("an integer from"),
  );
});

it.each(["ball", "knight"])("lists for %s what each export then does", async (id) => {
  const { exports } = (await (await call(`/v1/problems/${id}/exports`)).json()) as ExportList;
  expect(exports).toHaveLength(8);
  for (const { path, refusal, hasLimits } of exports) {
    if (refusal) expect(await refusalAt(path, 422)).toBe(refusal);
    else {
      const limited = await call(`${path}${path.includes("?") ? "&" : "?"}timeLimit=1`);
      expect([(await call(path)).status, limited.status], path).toEqual([200, hasLimits ? 200 : 400]);
    }
  }
});
