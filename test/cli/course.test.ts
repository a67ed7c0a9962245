import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderOf, serve } from "./helpers.ts";

/** Its `solve` is on line 9. */
function problem(id: string, { solve = "({ n }) => ({ doubled: 2 * n })", imports = "", more = "" } = {}) {
  return `import { defineProblem, int } from "answerkey"; ${imports}
export default defineProblem({
  id: "${id}",
  title: "Double",
  statement: "Print twice n.",
  input: [{ n: int(1, 1000) }],
  output: [{ doubled: int() }],
  samples: ["4"],
  solve: ${solve},
  ${more}
});
`;
}

test("--problems serves a folder that has no node_modules, and tells its helpers from its problems", async () => {
  const folder = folderOf({
    "p/a.ts": problem("a", {
      imports: 'import twice from "./twice"; import solution from "./a.py";',
      solve: "({ n }: { n: number }) => ({ doubled: twice(n) })",
      more: "python: { solution },",
    }),
    "p/a.py": "print(2 * int(input()))\n",
    "p/twice.ts": "export default (n: number) => 2 * n;",
    "p/b/index.js": problem("b"),
    "p/_draft.ts": "unfinished(",
    "p/more.ts":
      'import { builtInProblems } from "answerkey"; export default builtInProblems.filter(({ id }) => id === "ball");',
  });
  const url = await serve(folder, ["--problems", "p"]);
  const { problems } = await (await fetch(`${url}/v1/problems`)).json();
  expect(problems.map(({ id }) => id)).toEqual(["a", "b", "ball"]);
  const solve = (body: string) => fetch(`${url}/v1/problems/a/solve`, { method: "POST", body });
  expect(await (await solve("21")).text()).toBe("42\n");
  expect((await solve("1001")).status).toBe(422);
  expect(await folder.json("test a p/a.py --problems p/a.ts --count 2 --time-limit 30")).toMatchObject({ passed: 2 });
});

test.each(["--port 0 --problems a.ts --problems b.ts", "--problems a.ts list --problems b.ts"])(
  "%s is refused, so that no problem is silently left out",
  async (line) => {
    const { exitCode, stderr } = await folderOf({ "a.ts": problem("a"), "b.ts": problem("b") }).run(line);
    expect([exitCode, stderr]).toEqual([2, expect.stringContaining("Found --problems twice")]);
  },
);

test.each([
  ["a bad definition", { "p/a.ts": problem("A b") }, /p\/a\.ts: id: .* Give lower-case letters/],
  ["a syntax error", { "p/a.ts": problem("a", { solve: "(" }) }, /p\/a\.ts:9:\d+: /],
  ["a missing import", { "p/a.ts": problem("a", { imports: 'import "./gone.ts";' }) }, /p\/a\.ts:1:.*gone\.ts/],
  ["code that throws", { "p/a.ts": problem("a", { solve: "missing" }) }, /p\/a\.ts:9: .*missing is not defined/],
  ["no default export", { "p/a.ts": problem("a").replace("export default", "") }, /p\/a\.ts: .*export default/],
  ["one id twice", { "p/a.ts": problem("a"), "p/b.ts": problem("a") }, /p\/b\.ts: id: p\/a\.ts has the id "a" too/],
  ["no problem", { "p/notes.md": "" }, /Found no problem in p/],
  ["no folder", {}, /Can't read p: no such file/],
])("%s is refused on loading", async (_what, files, message) => {
  const { exitCode, stderr } = await folderOf(files).run("--problems p --port 0", { timeout: 60_000 });
  expect(stderr).toMatch(message);
  expect([exitCode, stderr.includes("\n")]).toEqual([2, false]);
});

test("verify reports on every file, whatever the others do", async () => {
  const { run } = folderOf({
    "problems/bad.ts": problem("Bad"),
    "problems/endless.ts": problem("endless", { solve: "({ n }) => { while (n === 1000); return { doubled: n }; }" }),
    "problems/exits.ts": problem("exits", { solve: "() => process.exit(0)" }),
    "problems/fine.ts": problem("fine"),
    "problems/throws.ts": problem("throws", { solve: "({ n }) => ({ doubled: [][n].length })" }),
  });
  const { stdout, stderr, exitCode } = await run("verify --time-limit 3");
  expect(stdout.split(/\n(?! )/)).toEqual([
    expect.stringMatching(/^FAIL {2}problems\/bad\.ts: id: /),
    expect.stringMatching(/^FAIL {2}problems\/endless\.ts\n +solve: It was still running after 3 s, on "1000\\n"/),
    expect.stringMatching(/^FAIL {2}problems\/exits\.ts\n +solve: .*ended the process/),
    "ok    problems/fine.ts",
    expect.stringMatching(/^FAIL {2}problems\/throws\.ts\n +solve: .*\(at problems\/throws\.ts:9\)/),
  ]);
  expect([exitCode, stderr]).toEqual([1, "answerkey: 4 of 5 failed."]);
});

test("verify counts CPU time, so a solver that is kept waiting is not slow, and it names a rule that never ends", async () => {
  const wait =
    "if (n === 1000 && !globalThis.waited) globalThis.waited = Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);";
  const { run } = folderOf({
    "problems/kept.ts": problem("kept", { solve: `({ n }) => { ${wait} return { doubled: 2 * n }; }` }),
    "problems/rule.ts": problem("rule", {
      more: 'rules: [{ text: "T.", check: ({ n }) => { while (n === 1000); return true; } }],',
    }),
  });
  expect((await run("verify --time-limit 1")).stdout).toMatch(
    /^ok +problems\/kept\.ts\nFAIL +problems\/rule\.ts\n +rules\.0\.check: It was still running after 1 s/,
  );
});

test("new writes a problem that verifies, and neither it nor init overwrites", async () => {
  const { run, path } = folderOf({ "problems/mine.ts": problem("mine"), "package.json": "{}" });
  expect((await run("new two-sum")).exitCode).toBe(0);
  expect(await run("verify problems/two-sum.ts")).toMatchObject({ exitCode: 0, stdout: "ok    problems/two-sum.ts" });
  expect((await run("statement two-sum")).stderr).toContain("add --problems problems");
  for (const line of ["new mine", "new ../up", "init ."]) expect((await run(line)).exitCode).toBe(2);
  expect(readFileSync(join(path, "problems/mine.ts"), "utf8")).toBe(problem("mine"));
  expect(readFileSync(join(path, "package.json"), "utf8")).toBe("{}");
  expect(existsSync(join(path, "up.ts")) || existsSync(join(path, "vendor"))).toBe(false);
});
