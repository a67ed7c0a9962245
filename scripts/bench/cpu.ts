import { type ProblemId, problemIds, type Scale, scalesOf } from "../heaviest.ts";
import { cpuMs } from "../usage.ts";
import type { ServerProcess } from "../workerd.ts";
import {
  APP,
  type Call,
  cpuPerCall,
  FLOOR,
  FORMATS,
  median,
  medianOf,
  post,
  send,
  solveCall,
  withFreshServer,
} from "./client.ts";
import { against, figure, printHeader, printRow } from "./report.ts";

const RATIO_TARGETS = { text: 5, json: 7 };
const MEAN_RATIO_TARGET = 2.5;
const GROWTH_TARGET = 13;
const SERVICE_TARGET_MS = 1000;

const WARM_UP_CALLS = 1500;
const ROUNDS = 9;
const CALLS_PER_ROUND = 100;

/** The two take turns, so that whatever else the machine does weighs on both alike. */
async function compareWithFloor(app: ServerProcess, floor: ServerProcess, call: Call): Promise<number[]> {
  const floorCall = { ...call, headers: { ...call.headers, "X-Reply-Length": `${await send(app, call)}` } };
  await cpuPerCall(app, call, WARM_UP_CALLS);
  await cpuPerCall(floor, floorCall, WARM_UP_CALLS);
  const rounds: number[][] = [];
  while (rounds.length < ROUNDS) {
    const ours = await cpuPerCall(app, call, CALLS_PER_ROUND);
    const least = await cpuPerCall(floor, floorCall, CALLS_PER_ROUND);
    rounds.push([ours, ours / least]);
  }
  return [0, 1].map((column) => median(rounds.map((round) => round[column])));
}

export async function benchWarm(ids: ProblemId[]): Promise<void> {
  printHeader("Warm, on the heaviest contest input", ["Problem", "Text, ms", "× floor", "JSON, ms", "× floor"]);
  const products = { text: 1, json: 1 };
  await withFreshServer(APP, (app) =>
    withFreshServer(FLOOR, async (floor) => {
      for (const id of ids) {
        const cells: string[] = [id];
        for (const format of FORMATS) {
          const [ms, ratio] = await compareWithFloor(app, floor, solveCall(id, "contest", format));
          products[format] *= ratio;
          cells.push(figure(ms), against(RATIO_TARGETS[format], ratio, `${id} as ${format}, × floor`));
        }
        printRow(cells);
      }
    }),
  );
  if (ids.length < problemIds.length) return;
  const [text, json] = FORMATS.map((format) => products[format] ** (1 / ids.length));
  printRow(["geometric mean", "", against(MEAN_RATIO_TARGET, text, "the mean for text, × floor"), "", figure(json)]);
}

/** Each size gets the same amount of input in all, and so its fair share of garbage collection. */
const CALLS_AT_SCALE: Partial<Record<Scale, number>> = { hundredth: 200, tenth: 20, service: 2 };
const SCALE_ROUNDS = 5;

async function cpuByScale(app: ServerProcess, calls: [Scale, Call][]): Promise<number[]> {
  const rounds: number[][] = [];
  // One more round than is kept, to warm up.
  while (rounds.length <= SCALE_ROUNDS) {
    const round: number[] = [];
    for (const [scale, call] of calls) round.push(await cpuPerCall(app, call, CALLS_AT_SCALE[scale]));
    rounds.push(round);
  }
  return calls.map((_, column) => median(rounds.slice(1).map((round) => round[column])));
}

export async function benchScale(ids: ProblemId[]): Promise<void> {
  const columns = ["Text, ms", "× for 10× the size", "JSON, ms", "× for 10× the size"];
  printHeader("Warm, at the service limits", ["Problem", ...columns]);
  for (const id of ids) {
    const scales = scalesOf(id).filter((scale) => scale !== "contest");
    const cells: string[] = [id];
    for (const format of FORMATS) {
      const calls = scales.map((scale): [Scale, Call] => [scale, solveCall(id, scale, format)]);
      const times = await withFreshServer(APP, (app) => cpuByScale(app, calls));
      const growths = times
        .slice(1)
        .map((ms, step) => against(GROWTH_TARGET, ms / times[step], `${id} as ${format}, growth`));
      cells.push(against(SERVICE_TARGET_MS, times[times.length - 1], `${id} as ${format}, ms`), growths.join(", "));
    }
    printRow(cells);
  }
}

async function gradeCall(id: ProblemId, tests: Call, isRight: boolean): Promise<Call> {
  const chunks: Buffer[] = [];
  await withFreshServer(APP, (app) => send(app, tests, (chunk) => chunks.push(chunk)));
  const suite: { tests: { input: string; output: string }[] } = JSON.parse(Buffer.concat(chunks).toString());
  const cases = suite.tests.map(({ input, output }) => ({ input, output: isRight ? output : `${output}?\n` }));
  return post(id, "grade", "json", JSON.stringify({ cases }));
}

/** For each call: as the first request of a new process, and then once it is warm. */
export async function benchCold(ids: ProblemId[]): Promise<void> {
  const columns = ["solve, text", "solve, JSON", "tests", "grade, all right", "grade, all wrong"];
  printHeader("First request / warm, in ms", ["Problem", ...columns]);
  for (const id of ids) {
    const tests = { path: `/v1/problems/${id}/tests` };
    const solves = FORMATS.map((format) => solveCall(id, "contest", format));
    const cells: string[] = [id];
    for (const call of [...solves, tests, await gradeCall(id, tests, true), await gradeCall(id, tests, false)]) {
      const first = await medianOf(3, () => withFreshServer(APP, (app) => cpuPerCall(app, call)));
      if (solves.includes(call)) {
        cells.push(figure(first));
        continue;
      }
      const warm = await withFreshServer(APP, async (app) => {
        await cpuPerCall(app, call, 20);
        return medianOf(3, () => cpuPerCall(app, call, 5));
      });
      cells.push(`${figure(first)} / ${figure(warm)}`);
    }
    printRow(cells);
  }
  const floorCall = { ...solveCall(ids[0], "contest", "text"), headers: { "X-Reply-Length": "1" } };
  const floor = await medianOf(3, () => withFreshServer(FLOOR, (server) => cpuPerCall(server, floorCall)));
  const startUp = (folder: string): Promise<number> =>
    medianOf(3, () => withFreshServer(folder, async ({ pid }) => cpuMs(pid)));
  const ownStartUp = (await startUp(APP)) - (await startUp(FLOOR));
  console.log(
    `\nThe floor's first request takes ${figure(floor)} ms. Start-up takes ${figure(ownStartUp)} ms more than the floor's.`,
  );
}
