/** The worker that runs JavaScript. Each run has a new one, since a program can change anything in it. */
import { format } from "node-inspect-extracted";
import type { RunReply, RunRequest, Shortage } from "./messages.ts";
import { imitateNode, MissingFeature } from "./node.ts";
import { describeSyntaxError, FILE_NAME, toFunction } from "./script.ts";
import { type Send, serve } from "./serve.ts";
import { Streams } from "./streams.ts";

const SHOWN_FRAMES = 10;
/** Thrown through a program that has ended, to stop it. */
const ENDED = Symbol("ended");

let source = "";
let code = "";

function shortageBehind(error: unknown): Shortage | undefined {
  if (error instanceof MissingFeature) return "feature";
  // Each browser has its own words for these, and no type.
  if (/call stack size|too much recursion/.test(String(error))) return "stack";
  return /out of memory|allocation (failed|size overflow)/i.test(String(error)) ? "memory" : undefined;
}

/** In Node's layout, with only the program's own frames. */
function describe(error: unknown): string {
  if (!(error instanceof Error)) return `Uncaught ${format(error)}\n`;
  // Chromium writes "at name (program.js:2:5)", and Firefox "name@program.js:2:5".
  const frames = [...(error.stack ?? "").matchAll(/^(?: +at (?:(.+) \()?|(.*)@)program\.js:(\d+):\d+\)?$/gm)];
  const lines = frames.slice(0, SHOWN_FRAMES).map(([, chromium, firefox, line]) => {
    const name = (chromium ?? firefox)?.replace(/^(.*\.)?(eval|<anonymous>)$|\/?<$/, "");
    return name ? `    at ${name} (${FILE_NAME}:${line})\n` : `    at ${FILE_NAME}:${line}\n`;
  });
  const quoted = frames.length > 0 ? `${source.split("\n")[Number(frames[0][3]) - 1]?.trim().slice(0, 200)}\n\n` : "";
  return `${quoted}${error instanceof MissingFeature ? error.message : error}\n${lines.join("")}`;
}

/** Node ends a program when nothing is left to wait for. Here, all waiting is by timers, so this counts them. */
function whenIdle(onIdle: () => void): void {
  const { setTimeout: after, setInterval: every, clearTimeout: clear } = globalThis;
  const pending = new Set<unknown>();
  // By the second turn, a rejection that nobody handles has been reported.
  const check = (): unknown => after(() => after(() => pending.size === 0 && onIdle()));
  const counting =
    (start: typeof after) =>
    (callback: (...given: unknown[]) => void, delay?: number, ...given: unknown[]): number => {
      const timer = start(() => {
        if (start === after) forget(timer);
        callback(...given);
      }, delay);
      pending.add(timer);
      return timer;
    };
  function forget(timer: number): void {
    clear(timer);
    if (pending.delete(timer) && pending.size === 0) check();
  }
  const timers = { setTimeout: counting(after), setInterval: counting(every) };
  Object.assign(globalThis, timers, { clearTimeout: forget, clearInterval: forget, clearImmediate: forget });
  check();
}

/** It replies by itself, at once, since a program may catch what we throw and loop for ever. */
function run(request: RunRequest, send: Send): Promise<never> {
  const streams = new Streams(request.maxBytes, send);
  let isEnding = false;
  let hasEnded = false;

  function end(exitCode?: number, shortage?: Shortage): void {
    if (!isEnding) {
      isEnding = true;
      globals.process.emit("exit", exitCode ?? 0);
    }
    if (hasEnded) return;
    hasEnded = true;
    const reply: RunReply = {
      ...streams.reply(Number(exitCode ?? globals.process.exitCode ?? 0) & 255, written(), otherFiles()),
      shortage,
    };
    send({ reply });
  }

  function fail(error: unknown): void {
    if (error === ENDED) return;
    streams.printError(new TextEncoder().encode(describe(error)));
    isEnding = true;
    end(1, shortageBehind(error));
  }

  const { globals, written, otherFiles } = imitateNode(request, streams, (exitCode) => {
    end(exitCode);
    throw ENDED;
  });
  for (const type of ["error", "unhandledrejection"]) {
    addEventListener(type, (event) => {
      event.preventDefault();
      fail(event instanceof ErrorEvent ? (event.error ?? event.message) : (event as PromiseRejectionEvent).reason);
    });
  }
  whenIdle(end);
  Object.assign(globalThis, globals);
  // A beginner's undeclared `location = 5` would be ignored, where Node makes a variable.
  Object.defineProperty(globalThis, "location", { writable: true, configurable: true });
  try {
    // biome-ignore lint/security/noGlobalEval: running the program is this worker's job
    Promise.resolve(globalThis.eval(code)(globals.require)).catch(fail);
  } catch (error) {
    fail(error);
  }
  return new Promise(() => {});
}

function build(send: Send): RunReply {
  const streams = new Streams(0, send);
  try {
    code = toFunction(source);
    return streams.reply(0);
  } catch (error) {
    return { ...streams.reply(1), stderr: describeSyntaxError(source, error) };
  }
}

serve((request, send) => {
  if ("run" in request) return run(request.run, send);
  if ("build" in request) source = request.build.source;
  return build(send);
});
