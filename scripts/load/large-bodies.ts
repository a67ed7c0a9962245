/** Requests at the service limits, sent together, must take turns and so fit in an isolate's memory. */
import assert from "node:assert/strict";
import { check } from "../checks.ts";
import { heaviest, type ProblemId, problemIds } from "../heaviest.ts";
import { peakGrowthMb } from "../usage.ts";
import type { ServerProcess } from "../workerd.ts";
import { type Call, JSON_BODY, known, post } from "./calls.ts";
import { Connection } from "./connection.ts";

const AT_ONCE = 8;
const ISOLATE_MB = 128;
/**
 * Bare workerd lets V8 believe that it has gigabytes, so it puts off collecting and the process grows by garbage alone.
 * This gives it a limit, as an isolate has, and leaves the rest for buffers, which lie outside the heap.
 */
const HEAP_MB = 64;

function callsOf(id: ProblemId): Record<string, Call> {
  const { text, json } = heaviest(id, "service");
  return {
    "solve as text": post(id, "solve", text),
    "solve as JSON": post(id, "solve", json, JSON_BODY),
    check: post(id, "check", JSON.stringify({ input: text, output: "1" }), JSON_BODY),
  };
}

/** Each measure has a server of its own, since one that has grown once does not grow again. */
export async function checkLargeBodies(
  start: (heapMb: number) => Promise<ServerProcess>,
  ids = problemIds,
): Promise<void> {
  for (const id of ids) {
    await check(`${id}: ${AT_ONCE} requests at the service limits at once`, async () => {
      const growths: [string, number][] = [];
      for (const [name, call] of Object.entries(callsOf(id))) {
        const [expected, server] = [await known(call), await start(HEAP_MB)];
        const connections = Array.from({ length: AT_ONCE }, () => new Connection(server.url));
        try {
          const sendAll = (): Promise<unknown> => Promise.all(connections.map((each) => each.complete(expected)));
          growths.push([name, await peakGrowthMb(server.pid, sendAll)]);
        } finally {
          for (const connection of connections) connection.close();
          await server.stop();
        }
      }
      const figures = growths.map(([name, growth]) => `${name} +${growth.toFixed(0)} MB`).join(", ");
      assert(
        growths.every(([, growth]) => growth < ISOLATE_MB),
        figures,
      );
      return figures;
    });
  }
}
