/** Installs the package as a user would, and uses it. The git install sees only what is committed. */
import assert from "node:assert/strict";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { RUN_FOLDER, STATIC_FILES } from "../../src/static-files.ts";
import { VERSION } from "../../src/version.ts";
import { check, finish } from "../checks.ts";
import { startCommand } from "../command.ts";
import { checkCourse } from "./course.ts";
import { INSTALL, outputOf, run, TSC } from "./run.ts";

const COMPILER_OPTIONS = { strict: true, module: "nodenext", target: "es2022", skipLibCheck: false, types: [] };

const PROGRAM = `import { createApp, InputError, type KnightOutput, solveKnight, solveMessage, solveValleys } from "answerkey";

const knight: KnightOutput = solveKnight({ row: 2, col: 8 });
console.log(knight.moves.length);
console.log(solveValleys({ matrix: [[1, 5], [5, 0]] }, { neighbours: 4 }).valleys.length);
try {
  solveMessage({ grid: [[0, -1]] });
} catch (error) {
  if (error instanceof InputError) console.log(error.faults[0].pointer);
}
const response = await createApp().request("/v1/problems/ball/solve", { method: "POST", body: "3 3" });
console.log((await response.text()).trim());
`;
const PROGRAM_OUTPUT = "3\n2\n/grid/0/1\n2\n";

/** Each would compile if a declaration had decayed to `any`. */
const MISUSES = [
  'solveKnight({ row: "2", col: 8 });',
  "solveKnight({ row: 2, col: 8 }).mvoes;",
  "solveValleys({ matrix: [[1]] }, { neighbours: 6 });",
  "createApp({ apiKeys: 1 });",
];

function pack(folder: string): string {
  outputOf(".", "npm", "pack", "--pack-destination", folder);
  return join(folder, `answerkey-${VERSION}.tgz`);
}

function solve(url: string, key?: string): Promise<Response> {
  const headers = key ? { Authorization: `Bearer ${key}` } : undefined;
  return fetch(`${url}/v1/problems/message/solve`, { method: "POST", headers, body: "3 3\n0 3 9\n2 8 5\n5 7 0\n" });
}

/** Stopping the server checks that it exits with 0 on SIGTERM. */
async function withServer(command: string, apiKeys: string | undefined, use: (url: string) => unknown): Promise<void> {
  const server = await startCommand(command, { apiKeys });
  try {
    await use(server.url);
  } finally {
    await server.stop();
  }
}

async function checkCommand(folder: string): Promise<void> {
  const command = join(folder, "node_modules/.bin/answerkey");
  await check("the command solves, and exits with 0 on SIGTERM", () =>
    withServer(command, undefined, async (url) => assert.equal(await (await solve(url)).text(), "34\n")),
  );
  await check("it serves the playground, /docs, the files that they name, and the spec", () =>
    withServer(command, undefined, async (url) => {
      const pages = await Promise.all(["/", "/docs"].map(async (page) => (await fetch(url + page)).text()));
      const paths = pages.flatMap(
        (page) => page.match(/(?<=(?:src|href)=")(assets\/|openapi)[^"]+/g) ?? assert.fail(page),
      );
      const forRunning = Object.keys(STATIC_FILES).filter((path) => path.startsWith(RUN_FOLDER));
      for (const path of [...paths, ...forRunning.map((path) => path.slice(1))]) {
        const served = Buffer.from(await (await fetch(`${url}/${path}`)).arrayBuffer());
        const file = join(folder, "node_modules/answerkey", path.replace("assets/", "dist/public/"));
        assert(served.equals(readFileSync(file)), `${path} is not the packaged file.`);
      }
    }),
  );
  await check("it honours API_KEYS", () =>
    withServer(command, "one, two", async (url) => {
      const responses = await Promise.all([undefined, "three", "one", "two"].map((key) => solve(url, key)));
      assert.deepEqual(
        responses.map(({ status }) => status),
        [401, 401, 200, 200],
      );
    }),
  );
  await check("it tests a program, and shrinks its failure", () => {
    const { status, stdout } = run(folder, command, "test", "ball", "--json", "--", "echo", "2");
    assert.deepEqual([status, JSON.parse(stdout).failure.input], [1, "3 1\n"]);
  });
  await check("it has --help and --version, and refuses bad flags", () => {
    assert.match(outputOf(folder, command, "--help"), /^Usage: answerkey/);
    assert.equal(outputOf(folder, command, "--version"), `${VERSION}\n`);
    for (const flag of ["--prot=80", "--port=http"]) {
      const { status, stderr } = run(folder, command, flag);
      assert.equal(status, 2);
      assert.match(stderr, /^answerkey: .*--help\.\n$/);
    }
  });
}

async function checkLibrary(folder: string): Promise<void> {
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions: COMPILER_OPTIONS }));
  await check("a strict TypeScript program compiles and runs", () => {
    writeFileSync(join(folder, "program.ts"), PROGRAM);
    outputOf(folder, TSC);
    assert.equal(outputOf(folder, process.execPath, "program.js"), PROGRAM_OUTPUT);
  });
  await check("each misuse is a compile error", () => {
    const expectingErrors = MISUSES.map((misuse) => `// @ts-expect-error\n${misuse}\n`);
    writeFileSync(join(folder, "program.ts"), PROGRAM + expectingErrors.join(""));
    outputOf(folder, TSC, "--noEmit");
  });
}

const root = mkdtempSync(join(tmpdir(), "answerkey-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

const SOURCES = { tarball: pack(root), git: `git+${pathToFileURL(resolve("."))}` };

for (const [name, source] of Object.entries(SOURCES)) {
  console.log(name);
  const folder = join(root, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const isInstalled = await check("it installs, without wrangler", () => {
    outputOf(folder, "npm", ...INSTALL, source);
    const paths = readdirSync(join(folder, "node_modules"), { recursive: true, encoding: "utf8" });
    assert.deepEqual(
      paths.filter((path) => /(^|node_modules\/)(wrangler|workerd)$/.test(path)),
      [],
    );
  });
  if (!isInstalled) continue;
  await checkCommand(folder);
  await checkLibrary(folder);
}
console.log("a course");
await checkCourse(root, SOURCES.tarball);
finish();
