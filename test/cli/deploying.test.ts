import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { courseFiles } from "../../src/cli/course/templates.ts";
import { folderOf, serve } from "./helpers.ts";

function problem(id: string, { max = 1000, samples = '"4"', statement = "Print twice n.", log = "" } = {}) {
  return `import { defineProblem, int } from "answerkey"; ${log}
export default defineProblem({
  id: "${id}", title: "Double", statement: "${statement}", samples: [${samples}],
  input: [{ n: int(1, ${max}) }], output: [{ doubled: int() }],
  solve({ n }) { ${log} return { doubled: 2 * n }; },
});`;
}

function courseOf(files: Record<string, string>) {
  const folder = folderOf(files);
  return {
    ...folder,
    edit: (name: string, text: string) => writeFileSync(join(folder.path, name), text),
    record: () => readFileSync(join(folder.path, "fingerprints.json"), "utf8"),
    wrangler: (command: string) => folder.run("build", { env: { WRANGLER_COMMAND: command } }),
  };
}

test("a deploy stops at a problem whose inputs would change, until the author accepts that", async () => {
  const course = courseOf({ "problems/a.ts": problem("a"), "problems/b.ts": problem("b") });
  await course.run("build");
  expect(existsSync(join(course.path, "fingerprints.json")), "nothing was deployed").toBe(false);
  expect((await course.wrangler("deploy")).exitCode).toBe(0);
  const first = course.record();
  // Courses store this, so only a new version of the generator may change it.
  expect(JSON.parse(first).a).toMatch(/^5585a3efe7137e09 \w{16}$/);

  course.edit("problems/a.ts", problem("a", { max: 2000 }));
  course.edit("problems/b.ts", problem("b", { statement: "Reworded." }));
  const stopped = await course.wrangler("deploy");
  expect([stopped.exitCode, course.record()]).toEqual([1, first]);
  expect(stopped.stderr).toMatch(/inputs of a have changed.*npx answerkey build --accept a$/s);
  expect((await course.wrangler("dev")).exitCode).toBe(0);
  expect((await fetch(`${await serve(course, ["--problems", "problems"])}/v1/problems/a/tests`)).status).toBe(200);

  expect((await course.run("build --accept typo")).exitCode).toBe(2);
  expect((await course.run("build --accept a")).exitCode).toBe(0);
  course.edit("problems/b.ts", problem("b", { samples: '"4", "5"' }));
  expect((await course.wrangler("versions upload")).stderr).toContain("inputs of b have changed");
});

test("a record that an editor saved still reads, and a broken one stops the deploy", async () => {
  const course = courseOf({ "problems/a.ts": problem("a"), "fingerprints.json": '\ufeff{\r\n"gone": "1"\r\n}\r\n' });
  await course.wrangler("deploy");
  expect(Object.keys(JSON.parse(course.record()))).toEqual(["gone", "a"]);
  course.edit("fingerprints.json", "<<<<<<< HEAD");
  expect(await course.wrangler("deploy")).toMatchObject({ exitCode: 2, stderr: expect.stringContaining("Restore it") });
});

test("build stores the spec that the course would serve", async () => {
  const course = courseOf({ "problems/a.ts": problem("a") });
  await course.run("build");
  const stub = join(course.path, "node_modules/answerkey");
  mkdirSync(stub, { recursive: true });
  writeFileSync(join(stub, "package.json"), '{"type": "module", "exports": {".": "./i.js", "./worker": "./i.js"}}');
  writeFileSync(
    join(stub, "i.js"),
    "const same = (x) => x; export { same as createWorker, same as LtiStore, same as storedProblem, same as withSavedInputs, same as defineProblem, same as int };",
  );
  course.edit("package.json", '{"type": "module"}');
  const script = 'console.log(JSON.stringify((await import("./dist/worker.js")).default.spec))';
  const spec = JSON.parse(
    execFileSync(process.execPath, ["--input-type=module", "-e", script], { cwd: course.path, encoding: "utf8" }),
  );
  const url = await serve(course, ["--problems", "problems"]);
  for (const format of ["json", "yaml"])
    expect(spec[format]).toBe(await (await fetch(`${url}/openapi.${format}`)).text());
});

test("a course behind a proxy gives strangers verdicts, which the command can test with", async () => {
  const folder = folderOf({ "a.ts": problem("a") });
  const url = await serve(folder, ["--problems", "a.ts", "--base-path", "/judge"]);
  expect((await fetch(`${url}/v1/problems/a/tests`)).status).toBe(401);
  const { total, failure } = await folder.json(`test a --url ${url} --count 2 --no-shrink -- echo 1`);
  expect([total, failure.verdict, failure.rightOutput]).toEqual([2, "wrong_answer", undefined]);
});

test("what an author logs stays out of the command's output", async () => {
  const log = 'console.log("debug"); console.info("debug"); console.table([1]);';
  const { run } = folderOf({ "a.ts": problem("a", { log }) });
  const solved = await run("solve a --problems a.ts", { input: "21" });
  expect([solved.stdout, solved.stderr]).toEqual(["42", expect.stringContaining("debug")]);
  const listed = await run("test a --problems a.ts --json --count 2 --no-shrink -- echo 8");
  expect(JSON.parse(listed.stdout)).toMatchObject({ passed: 1 });
});

test("each new course has a rate limit of its own, and keeps verdicts open once it has a key", () => {
  const configs = [0, 1].map(() => courseFiles({ name: "course", tarball: "", wrangler: "" })["wrangler.toml"]);
  expect(new Set(configs.map((config) => /^namespace_id = "(\d+)"$/m.exec(config)?.[1])).size).toBe(2);
  expect(configs[0]).toContain('\nPUBLIC_ACCESS = "verdicts"\n');
});

test("export says when a Moodle file may be too large to upload", async () => {
  const { run } = folderOf();
  expect((await run("export ball coderunner.xml")).stderr).toBe("");
  const { stderr } = await run("export seat,message,drawing,valleys,twostack,bishops coderunner.xml --count 100");
  expect(stderr).toMatch(/This file is [\d.]+ MB, and many Moodle sites/);
});
