import { Agent, request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { heaviest, type ProblemId, type Scale } from "../heaviest.ts";
import { cpuMs } from "../usage.ts";
import { type ServerProcess, startWorkerd } from "../workerd.ts";

export const APP = "dist/bench/app";
export const FLOOR = "dist/bench/floor";

export const FORMATS = ["text", "json"] as const;
export type Format = (typeof FORMATS)[number];

export interface Call {
  path: string;
  /** Without one, the call is a GET. */
  body?: Buffer;
  headers?: Record<string, string>;
  /** Any other status stops the benchmark, so that it never times an error by accident. By default, 200. */
  statuses?: number[];
}

const agent = new Agent({ keepAlive: true });

export function post(id: ProblemId, route: string, format: Format, body: string): Call {
  const headers = { "Content-Type": format === "json" ? "application/json" : "text/plain" };
  return { path: `/v1/problems/${id}/${route}`, body: Buffer.from(body), headers };
}

export function solveCall(id: ProblemId, scale: Scale, format: Format): Call {
  return post(id, "solve", format, heaviest(id, scale)[format]);
}

/** Makes a call, and says how many bytes came back. */
export function send(server: ServerProcess, call: Call, onChunk?: (chunk: Buffer) => void): Promise<number> {
  const { path, body, headers, statuses = [200] } = call;
  return new Promise((resolve, reject) => {
    let hasReplied = false;
    const outgoing = request(server.url + path, { agent, method: body ? "POST" : "GET", headers }, (response) => {
      hasReplied = true;
      if (!statuses.includes(response.statusCode ?? 0)) reject(new Error(`${path} answered ${response.statusCode}.`));
      let length = 0;
      response.on("data", (chunk: Buffer) => {
        length += chunk.length;
        onChunk?.(chunk);
      });
      response.on("end", () => resolve(length)).on("error", reject);
    });
    // workerd closes a connection after five idle seconds, which goes unseen while this process is busy making calls.
    outgoing.on("error", (error: NodeJS.ErrnoException) => {
      const wasClosed = outgoing.reusedSocket && !hasReplied && /^(EPIPE|ECONNRESET)$/.test(`${error.code}`);
      if (wasClosed) resolve(send(server, call, onChunk));
      else reject(error);
    });
    outgoing.end(body);
  });
}

/** The server's CPU time for each of `times` calls in a row. */
export async function cpuPerCall(server: ServerProcess, call: Call, times = 1): Promise<number> {
  const before = cpuMs(server.pid);
  for (let done = 0; done < times; done++) await send(server, call);
  // The kernel adds up a thread's time when it goes to sleep.
  await sleep(3);
  return (cpuMs(server.pid) - before) / times;
}

export async function withFreshServer<T>(folder: string, use: (server: ServerProcess) => Promise<T>): Promise<T> {
  const server = await startWorkerd(folder);
  try {
    // Work left over from start-up must not count against the first call.
    await sleep(30);
    return await use(server);
  } finally {
    await server.stop();
  }
}

export async function medianOf(times: number, measure: () => Promise<number>): Promise<number> {
  const values: number[] = [];
  while (values.length < times) values.push(await measure());
  return median(values);
}

export function median(values: number[]): number {
  return values.toSorted((first, second) => first - second)[values.length >> 1];
}
