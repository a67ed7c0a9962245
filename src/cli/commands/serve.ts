import type { HttpBindings } from "@hono/node-server";
import { type Command, InvalidArgumentError } from "commander";
import { accessLevelIn, type HostSettings } from "../../http/settings.ts";
import { VERSION } from "../../version.ts";
import { integer, problemsOption } from "../arguments.ts";
import { problemsAt } from "../course/index.ts";
import { CommandError, EXIT } from "../errors.ts";
import { print, warn } from "../terminal.ts";

interface ServeFlags {
  port: number;
  host: string;
  basePath?: string;
  problems?: string;
}

const HELP = `
Environment, when serving:
  API_KEYS       comma-separated keys; when set, each route that gives answers away needs one
  STUDENT_KEYS   comma-separated keys that can have outputs judged, but get no answers
  PUBLIC_ACCESS  what a caller with no key gets: statements, verdicts or answers

LTI is not served here: it needs Cloudflare Workers.`;

const LOOPBACK = /^(localhost|127(\.\d+){3}|::1)$/i;
const PROXY_HEADERS = ["forwarded", "via", "x-forwarded-for", "x-forwarded-host", "x-forwarded-proto", "x-real-ip"];

/** Node would take an empty host for every address. */
function address(text: string): string {
  if (text.trim()) return text;
  throw new InvalidArgumentError("Expected an address");
}

async function serve({ port, host, basePath, problems: path }: ServeFlags, command: Command): Promise<void> {
  const [word] = command.args;
  if (word !== undefined) command.error(`Unknown command "${word}"`);
  const { serveApp } = await import("../server.ts");
  const problems = await problemsAt(path);
  const { API_KEYS: apiKeys, STUDENT_KEYS: studentKeys } = process.env;
  const publicAccess = accessLevelIn(process.env.PUBLIC_ACCESS);
  function fromEnv({ incoming }: HttpBindings): HostSettings {
    if (!problems || publicAccess || apiKeys?.trim()) return {};
    // A proxy or a tunnel brings strangers to loopback too.
    const isProxied = basePath || PROXY_HEADERS.some((name) => name in incoming.headers);
    return isProxied || !LOOPBACK.test(host) ? { publicAccess: "verdicts" } : {};
  }
  const server = await serveApp({ port, host, basePath, problems, apiKeys, studentKeys, publicAccess, fromEnv }).catch(
    (error: Error) => {
      if (error instanceof RangeError) throw new CommandError(error.message);
      throw new CommandError(`can't listen on ${host} port ${port}: ${error.message}`, EXIT.failed);
    },
  );
  if (process.env.LTI_SECRET) warn("LTI_SECRET is ignored, since LTI needs Cloudflare Workers.");
  process.once("SIGTERM", server.stop).once("SIGINT", server.stop);
  print(`answerkey ${VERSION} is listening on ${server.url}`);
}

/** Serving is what the bare command does. */
export function addServe(root: Command): void {
  root
    .option("-p, --port <number>", "the port; 0 picks a free one", integer(0, 65_535), 8787)
    .option("--host <address>", "the address to listen on", address, "127.0.0.1")
    .option("--base-path <path>", "serve everything below this path, such as /judge")
    .addOption(problemsOption())
    .allowExcessArguments()
    .addHelpText("after", HELP)
    .action(serve);
}
