/** `npm run load -- [workerd|node|memory]` tests both servers over real sockets, on loopback. Linux only. */
import assert from "node:assert/strict";
import { check, finish } from "../checks.ts";
import { startCommand } from "../command.ts";
import { problemIds } from "../heaviest.ts";
import { bundleWorker, type ServerProcess, type ServerSettings, startWorkerd } from "../workerd.ts";
import { KEY } from "./calls.ts";
import { checkCrowd, MAX_ROUNDS, REQUESTS_PER_ROUND } from "./crowd.ts";
import { checkEarlyErrors } from "./early-errors.ts";
import { checkLargeBodies } from "./large-bodies.ts";
import { planRounds } from "./mix.ts";
import { checkSlowReader, hugeAnswerCall } from "./slow-reader.ts";

const BUNDLE = "dist/load";

const SERVERS: Record<string, (settings: ServerSettings) => Promise<ServerProcess>> = {
  workerd: (settings) => startWorkerd(BUNDLE, settings),
  node: (settings) => startCommand("dist/cli.js", settings),
};

const PARTS = [...Object.keys(SERVERS), "memory"];
const words = process.argv.slice(2);
if (process.platform !== "linux" || words.some((word) => ![...PARTS, ...problemIds].includes(word))) {
  console.error(`The load test needs Linux, and takes any of: ${PARTS.join(" ")}; and for memory, problems' ids`);
  process.exit(2);
}
const parts = words.length > 0 ? words : PARTS;
bundleWorker(BUNDLE);

if (parts.includes("memory")) {
  const named = problemIds.filter((id) => words.includes(id));
  await checkLargeBodies(
    (heapMb) => startWorkerd(BUNDLE, { apiKeys: KEY, heapMb }),
    named.length > 0 ? named : problemIds,
  );
}

const servers = parts.filter((part) => Object.hasOwn(SERVERS, part));
if (servers.length === 0) finish();
const rounds = await planRounds(MAX_ROUNDS, REQUESTS_PER_ROUND);
const hugeAnswer = await hugeAnswerCall();

for (const name of servers) {
  console.log(name);
  const log: string[] = [];
  const server = await SERVERS[name]({ apiKeys: KEY, onLog: (text) => log.push(text) });
  await checkSlowReader(server, hugeAnswer);
  await checkCrowd(server, rounds);
  await checkEarlyErrors(server);
  await check("the server stops, having logged nothing", async () => {
    await server.stop();
    assert(log.length === 0, log.join("").slice(0, 2000));
  });
}
finish();
