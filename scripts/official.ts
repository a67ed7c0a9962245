/** Posts each `<folder>/<problem id>/<n>.in` unchanged to the API, and compares the answer with `<n>.out`. */
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Place } from "../src/text/faults.ts";
import { startCommand } from "./command.ts";
import { startDevServer } from "./dev-server.ts";

interface OfficialTest {
  problem: string;
  name: string;
}

function isFolder(path: string): boolean {
  return existsSync(path) && statSync(path).isDirectory();
}

function findTests(folder: string): OfficialTest[] {
  if (!isFolder(folder)) return [];
  const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
  return readdirSync(folder)
    .filter((problem) => isFolder(join(folder, problem)))
    .sort(inNaturalOrder)
    .flatMap((problem) =>
      readdirSync(join(folder, problem))
        .filter((file) => file.endsWith(".in"))
        .sort(inNaturalOrder)
        .map((file) => ({ problem, name: file.slice(0, -".in".length) })),
    );
}

function trimmedLines(text: string): string[] {
  return text
    .trimEnd()
    .split(/\r\n|\r|\n/)
    .map((line) => line.trimEnd());
}

function firstDifference(expected: string[], actual: string[]): string | undefined {
  for (let index = 0; index < Math.max(expected.length, actual.length); index++) {
    if (expected[index] === actual[index]) continue;
    let column = 0;
    while (expected[index]?.[column] !== undefined && expected[index][column] === actual[index]?.[column]) column++;
    const start = Math.max(0, column - 20);
    const quote = (line?: string): string =>
      line === undefined ? "no line" : JSON.stringify(line.slice(start, start + 60));
    return `line ${index + 1}, column ${column + 1}: expected ${quote(expected[index])}, got ${quote(actual[index])}`;
  }
  return undefined;
}

/** Says why a test fails, or nothing when it passes. With `place`, as line:column, it must be refused there. */
async function failureOf(
  folder: string,
  { problem, name }: OfficialTest,
  url: (problem: string) => string,
  place?: string,
): Promise<string | undefined> {
  try {
    const expected = readFileSync(join(folder, problem, `${name}.out`), "utf8");
    const response = await fetch(url(problem), {
      method: "POST",
      headers: { "Content-Type": "text/plain" },
      body: new Uint8Array(readFileSync(join(folder, problem, `${name}.in`))),
    });
    const actual = await response.text();
    const reply = `HTTP ${response.status} ${actual.replace(/\s+/g, " ").slice(0, 300)}`;
    if (place) {
      const fault: Partial<Place> = response.status === 422 ? JSON.parse(actual).errors[0] : {};
      return `${fault.line}:${fault.column}` === place ? undefined : `expected a refusal at ${place}, got ${reply}`;
    }
    return response.ok ? firstDifference(trimmedLines(expected), trimmedLines(actual)) : reply;
  } catch (error) {
    return error instanceof Error && error.cause ? `${error.message}: ${error.cause}` : String(error);
  }
}

/** Runs the tests, prints the outcome, and gives the exit code. */
async function runTests(
  folder: string,
  tests: OfficialTest[],
  server: string,
  { refused: refusals, limits }: { refused: string[]; limits: string },
): Promise<number> {
  const url = (problem: string): string =>
    `${server}/v1/problems/${encodeURIComponent(problem)}/solve?${new URLSearchParams({ limits })}`;
  const tally = { right: 0, refused: 0, failed: 0 };
  for (const test of tests) {
    const file = `${test.problem}/${test.name}.in`;
    const place = refusals.find((refusal) => refusal.startsWith(`${file}:`))?.slice(file.length + 1);
    const failure = await failureOf(folder, test, url, place);
    if (failure !== undefined) console.log(`${file}: ${failure}`);
    tally[failure !== undefined ? "failed" : place ? "refused" : "right"]++;
  }
  const refused = tally.refused > 0 ? `${tally.refused} refused as expected, ` : "";
  console.log(`${tally.right} passed, ${refused}${tally.failed} failed`);
  return tally.failed === 0 ? 0 : 1;
}

const USAGE =
  "Usage: npm run official -- <folder> [base-url] [--problems <path>] [--limits service] [--refused <id>/<n>.in:<line>:<column>]";

async function main(): Promise<number> {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      problems: { type: "string" },
      limits: { type: "string", default: "contest" },
      refused: { type: "string", multiple: true, default: [] },
    },
  });
  const [folderArg, baseUrl, ...extra] = positionals;
  if (!folderArg || extra.length > 0) {
    console.error(USAGE);
    return 2;
  }
  const folder = resolve(folderArg);
  const tests = findTests(folder);
  if (tests.length === 0) {
    console.error(`Found no <problem id>/<n>.in files in ${folder}`);
    return 1;
  }
  if (baseUrl) return runTests(folder, tests, baseUrl.replace(/\/+$/, ""), values);

  const { problems } = values;
  const server = await (problems ? startCommand("dist/cli.js", { flags: ["--problems", problems] }) : startDevServer());
  try {
    return await runTests(folder, tests, server.url, values);
  } finally {
    await server.stop();
  }
}

process.exitCode = await main();
