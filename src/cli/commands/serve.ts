import { type Command, InvalidArgumentError } from "commander";
import { VERSION } from "../../version.ts";
import { integer, problemsOption } from "../arguments.ts";
import { problemsAt } from "../course/index.ts";
import { CommandError, EXIT } from "../errors.ts";
import { warn } from "../terminal.ts";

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

LTI is not served here: it needs Cloudflare Workers.`;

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
  const server = await serveApp({ port, host, basePath, problems, apiKeys, studentKeys }).catch((error: Error) => {
    if (error instanceof RangeError) throw new CommandError(error.message);
    throw new CommandError(`can't listen on ${host} port ${port}: ${error.message}`, EXIT.failed);
  });
  if (process.env.LTI_SECRET) warn("LTI_SECRET is ignored, since LTI needs Cloudflare Workers.");
  process.once("SIGTERM", server.stop).once("SIGINT", server.stop);
  console.log(`answerkey ${VERSION} is listening on ${server.url}`);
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
