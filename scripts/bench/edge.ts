import { build } from "esbuild";
import { cpuMs, peakGrowthMb } from "../usage.ts";
import { APP, type Call, cpuPerCall, medianOf, send, withFreshServer } from "./client.ts";
import { TARGET_MB } from "./memory.ts";
import { against, figure, printHeader, printRow } from "./report.ts";

const LONG_COURSE = "dist/bench/long-course";
const GROWTH_TARGET = 13;
const SPEC_TARGET = 4;
const START_UP_TARGET_MS = 1000;

const LONG_COURSE_SOURCE = `
import { createWorker } from "./create-worker.ts";
import { defineProblem, int, list } from "./index.ts";

const sumOf = (index) =>
  defineProblem({
    id: "sum" + index,
    title: "A sum",
    statement: "Add up the *n* values.",
    input: [{ n: int(1, 100 + index) }, { values: list(int(-9, 9), "n") }],
    output: [{ total: int() }],
    samples: [{ input: "2\\n3 4", output: "7" }],
    solve: ({ values }) => ({ total: values.reduce((sum, value) => sum + value) }),
  });

export default createWorker({ problems: Array.from({ length: 200 }, (_, index) => sumOf(index)) });`;

const BALL = "/v1/problems/ball";
const statuses = [200, 304, 400, 404, 406, 412, 415];

function withHeader(path: string, name: string, value: string, body?: string): Call {
  return { path, headers: { [name]: value }, body: body === undefined ? undefined : Buffer.from(body), statuses };
}

/** For each reader of a header or a query, its hardest text of about `4 × size` bytes. */
const READERS: Record<string, (size: number) => Call> = {
  "Accept-Language": (size) =>
    withHeader(`${BALL}/statement`, "Accept-Language", `${"*,".repeat(2 * size)}en;q=0,es;q=0,ca;q=0,zh;q=0`),
  Accept: (size) => withHeader(`${BALL}/statement`, "Accept", `${"a,".repeat(size)}b${"; ".repeat(size)}x`),
  Authorization: (size) => withHeader(BALL, "Authorization", `Bearer${" ".repeat(4 * size)}a\xe2\x80\xa8b`),
  "If-None-Match": (size) => withHeader(BALL, "If-None-Match", '"a",'.repeat(size)),
  "If-Match": (size) => withHeader(BALL, "If-Match", '"a",'.repeat(size)),
  "Content-Type": (size) =>
    withHeader(`${BALL}/solve`, "Content-Type", `multipart/form-data${" ; ,".repeat(size)}`, "3"),
  "The path": (size) => ({ path: `/${"a/".repeat(2 * size)}`, statuses }),
  "Many options": (size) => ({ path: `${BALL}?${"_=1&".repeat(size)}`, statuses }),
  seed: (size) => ({ path: `${BALL}/tests?seed=${"%EF%BF%BD".repeat(size / 2)}`, statuses }),
  problems: (size) => ({ path: `/v1/exports/coderunner.xml?problems=${"+".repeat(4 * size)}a`, statuses }),
};

async function benchReaders(): Promise<void> {
  printHeader("Long headers and queries", ["Reader", "3 kB, ms", "30 kB, ms", "× for 10× the size"]);
  await withFreshServer(APP, async (app) => {
    for (const [name, callOf] of Object.entries(READERS)) {
      const times: number[] = [];
      for (const size of [750, 7500]) times.push(await medianOf(5, () => cpuPerCall(app, callOf(size), 10)));
      printRow([name, ...times.map(figure), against(GROWTH_TARGET, times[1] / times[0], `${name}, growth`)]);
    }
  });
}

async function benchCourses(): Promise<void> {
  await build({
    stdin: { contents: LONG_COURSE_SOURCE, resolveDir: "src" },
    outfile: `${LONG_COURSE}/worker.js`,
    bundle: true,
    format: "esm",
    conditions: ["workerd"],
    external: ["cloudflare:workers"],
    loader: { ".py": "text" },
  });
  const columns = ["Start-up, ms", "First /openapi.json, ms", "MB", "First /openapi.yaml, ms", "MB"];
  printHeader("Start-up and the spec", ["Problems", ...columns]);
  for (const [name, folder] of Object.entries({ "The built-in ones": APP, "200, with no stored spec": LONG_COURSE })) {
    const startUp = await medianOf(3, () => withFreshServer(folder, async ({ pid }) => cpuMs(pid)));
    const cells = [name, against(START_UP_TARGET_MS, startUp, `${name}, start-up`)];
    for (const path of ["/openapi.json", "/openapi.yaml"]) {
      await withFreshServer(folder, async (app) => {
        const before = cpuMs(app.pid);
        const growth = await peakGrowthMb(app.pid, () => send(app, { path }));
        cells.push(figure(cpuMs(app.pid) - before), against(TARGET_MB, growth, `${name}, ${path}, MB`));
      });
    }
    printRow(cells);
  }
}

async function benchStoredSpec(): Promise<void> {
  const firstCall = (path: string): Promise<number> =>
    medianOf(5, () => withFreshServer(APP, (app) => cpuPerCall(app, { path })));
  const health = await firstCall("/health");
  printHeader("The stored spec, as a first request", ["Path", "ms", "× /health"]);
  for (const path of ["/openapi.json", "/openapi.yaml"]) {
    const ms = await firstCall(path);
    printRow([path, figure(ms), against(SPEC_TARGET, ms / health, `the first ${path}, × /health`)]);
  }
}

export async function benchEdge(): Promise<void> {
  await benchReaders();
  await benchCourses();
  await benchStoredSpec();
}
