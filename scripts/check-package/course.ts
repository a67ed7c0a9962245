/** Makes a course as a teacher would, with a command that was installed globally from a tarball. */
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { check } from "../checks.ts";
import { startWorkerd } from "../workerd.ts";
import { INSTALL, outputOf, TSC } from "./run.ts";

/** Only the parts that a problem needs, with a statement and a helper in files of their own. */
const BY_HAND = {
  "problems/double/index.ts": `import { defineProblem, int } from "answerkey";
import statement from "./statement.md";
import { twice } from "./twice.ts";

export default defineProblem({
  id: "double",
  title: "Double",
  statement,
  input: [{ n: int(1, 1000) }],
  output: [{ doubled: int() }],
  samples: ["4"],
  solve: ({ n }) => ({ doubled: twice(n) }),
});
`,
  "problems/double/statement.md": "Print twice n.\n",
  "problems/double/twice.ts": "export const twice = (n: number): number => 2 * n;\n",
};

async function assertServesCourse(url: string, headers = {}): Promise<void> {
  const { problems } = (await (await fetch(`${url}/v1/problems`)).json()) as { problems: { id: string }[] };
  assert.deepEqual(
    problems.map(({ id }) => id),
    ["double", "example", "two-sum"],
  );
  for (const [id, body, answer] of [
    ["two-sum", "2\n5 8\n", "8\n"],
    ["double", "21", "42\n"],
  ]) {
    assert.equal(
      await (await fetch(`${url}/v1/problems/${id}/solve`, { method: "POST", headers, body })).text(),
      answer,
    );
  }
}

async function withNpmStart(course: string, use: (url: string) => Promise<void>): Promise<void> {
  const npm = spawn("npm", ["start", "--", "--port", "0"], {
    cwd: course,
    detached: true,
    stdio: ["ignore", "pipe", 2],
  });
  const closed = once(npm, "close");
  for await (const line of createInterface(npm.stdout as Readable)) {
    const url = /listening on (\S+)/.exec(line)?.[1];
    if (!url) continue;
    try {
      return await use(url);
    } finally {
      process.kill(-(npm.pid as number));
      await closed;
    }
  }
  assert.fail("npm start ended before it listened.");
}

export async function checkCourse(root: string, tarball: string): Promise<void> {
  const [global, course] = [join(root, "global"), join(root, "moved course")];
  const isMade = await check("init makes a course that installs once it is moved, and the command is gone", () => {
    outputOf(root, "npm", ...INSTALL, "--global", "--prefix", global, tarball);
    outputOf(root, join(global, "bin/answerkey"), "init", "Programació 1");
    rmSync(global, { recursive: true });
    renameSync(join(root, "Programació 1"), course);
    outputOf(course, "npm", ...INSTALL);
  });
  if (!isMade) return;
  await check("new adds a problem, and all of them verify and type-check", () => {
    outputOf(course, "npx", "--no", "answerkey", "new", "two-sum");
    mkdirSync(join(course, "problems/double"));
    for (const [name, text] of Object.entries(BY_HAND)) writeFileSync(join(course, name), text);
    assert.equal(outputOf(course, "npm", "test").match(/^ok /gm)?.length, 3);
    outputOf(course, TSC);
  });
  await check("npm start serves them, with the playground", () =>
    withNpmStart(course, async (url) => {
      await assertServesCourse(url);
      const script = /<script[^>]* src="([^"]+)"/.exec(await (await fetch(`${url}/`)).text())?.[1];
      const response = await fetch(new URL(script ?? assert.fail("The page has no script."), `${url}/`));
      assert.match(`${response.status} ${response.headers.get("Content-Type")}`, /^200 text\/javascript/);
    }),
  );
  await check("wrangler's dry run makes a Worker that serves them, with LTI", async () => {
    const [bundle, ltiStorage] = [join(root, "deployed"), join(root, "storage")];
    mkdirSync(ltiStorage);
    const report = outputOf(course, "npm", "run", "deploy", "--", "--dry-run", "--outdir", bundle);
    for (const binding of ["ASSETS", "LTI_STORE", "RATE_LIMITER"]) assert(report.includes(binding), report);
    const worker = await startWorkerd(bundle, {
      ltiStorage,
      apiKeys: "key",
      vars: { LTI_SECRET: "a-secret-".repeat(5) },
    });
    try {
      await assertServesCourse(worker.url, { Authorization: "Bearer key" });
      assert.equal((await fetch(`${worker.url}/lti/jwks`)).status, 200);
    } finally {
      await worker.stop();
    }
  });
  await check("wrangler stops at an edit that changes inputs, until it is accepted", () => {
    const file = "problems/double/index.ts";
    writeFileSync(join(course, file), BY_HAND[file].replace("1000", "2000"));
    const deploy = (): string => outputOf(course, "npm", "run", "deploy", "--", "--dry-run");
    assert.throws(deploy, /--accept double/);
    outputOf(course, "npx", "--no", "answerkey", "build", "--accept", "double");
    deploy();
  });
}
