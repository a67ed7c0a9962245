#!/usr/bin/env node
import { parseArgs } from "node:util";
import { VERSION } from "../version.ts";
import { serveApp } from "./server.ts";

const HELP = `Usage: answerkey [--port <number>] [--host <address>]

Serves the answerkey API and its pages.

  -p, --port <number>    the port; 0 picks a free one (default: 8787)
      --host <address>   the address to listen on (default: 127.0.0.1)
  -h, --help             print this help
  -v, --version          print the version

Environment:
  API_KEYS   comma-separated keys; when set, each route that gives answers away needs one

LTI is not served here: it needs Cloudflare Workers.`;

function fail(message: string, exitCode: number): never {
  console.error(`answerkey: ${message}`);
  process.exit(exitCode);
}

function readFlags(): { port: number; host: string; help?: boolean; version?: boolean } {
  try {
    const { values } = parseArgs({
      options: {
        port: { type: "string", short: "p", default: "8787" },
        host: { type: "string", default: "127.0.0.1" },
        help: { type: "boolean", short: "h" },
        version: { type: "boolean", short: "v" },
      },
    });
    if (!/^\d+$/.test(values.port) || Number(values.port) > 65_535) {
      throw new Error(`Found "${values.port}" for --port; expected a number from 0 to 65535`);
    }
    // Node would take an empty host for every address.
    if (!values.host.trim()) throw new Error("Found an empty --host; expected an address");
    return { ...values, port: Number(values.port) };
  } catch (error) {
    return fail(`${(error as Error).message}. See answerkey --help.`, 2);
  }
}

const { port, host, help, version } = readFlags();
if (help || version) {
  console.log(help ? HELP : VERSION);
} else {
  const server = await serveApp({ port, host, apiKeys: process.env.API_KEYS }).catch((error: Error) =>
    fail(`can't listen on ${host} port ${port}: ${error.message}`, 1),
  );
  if (process.env.LTI_SECRET) console.error("answerkey: LTI_SECRET is ignored, since LTI needs Cloudflare Workers.");
  process.once("SIGTERM", server.stop).once("SIGINT", server.stop);
  console.log(`answerkey ${VERSION} is listening on ${server.url}`);
}
