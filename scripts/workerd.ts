/** Runs a bundle in bare workerd, without the proxy of `wrangler dev`, which costs far more than the Worker does. */
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";

export interface ServerProcess {
  url: string;
  pid: number;
  stop(): Promise<void>;
}

export interface ServerSettings {
  apiKeys?: string;
  /** Takes the server's standard error, which is otherwise printed. */
  onLog?: (text: string) => void;
}

export interface WorkerdSettings extends ServerSettings {
  /** Any free one by default. */
  port?: number;
  vars?: Record<string, string>;
  /** The folder that LTI's Durable Object is kept in. Without it, there is no such binding. */
  ltiStorage?: string;
  /** The most that V8's heap may hold. The process aborts if more is live. By default it is gigabytes. */
  heapMb?: number;
}

const ENTRY = "worker.js";
const CONFIG = "config.capnp";

/** Writes just what a deploy would upload into `folder`. */
export function bundleWorker(folder: string): void {
  rmSync(folder, { recursive: true, force: true });
  execFileSync("npm", ["run", "--silent", "wrangler", "--", "deploy", "--dry-run", "--outdir", folder], {
    stdio: "pipe",
  });
}

function writeConfig(folder: string, { apiKeys, port = 0, vars, ltiStorage, heapMb }: WorkerdSettings): void {
  const date = /compatibility_date = "(.+)"/.exec(readFileSync("wrangler.toml", "utf8"))?.[1];
  const texts = readdirSync(folder).filter((name) => !/\.(js|map|md|capnp)$/.test(name));
  const modules = [
    `(name = "${ENTRY}", esModule = embed "${ENTRY}")`,
    ...texts.map((name) => `(name = "${name}", text = embed "${name}")`),
  ];
  const bindings = Object.entries({ ...(apiKeys && { API_KEYS: apiKeys }), ...vars }).map(
    ([name, text]) => `(name = "${name}", text = "${text}")`,
  );
  const worker = [`modules = [${modules.join(", ")}]`, `compatibilityDate = "${date}"`];
  // Whatever the Worker is told to call, it can reach only this machine.
  const services = ['(name = "internet", network = (allow = ["local"]))'];
  if (ltiStorage) {
    bindings.push('(name = "LTI_STORE", durableObjectNamespace = "LtiStore")');
    worker.push(
      'durableObjectNamespaces = [(className = "LtiStore", uniqueKey = "lti", enableSql = true)]',
      'durableObjectStorage = (localDisk = "storage")',
    );
    services.push(`(name = "storage", disk = (path = ${JSON.stringify(ltiStorage)}, writable = true))`);
  }
  services.push(`(name = "main", worker = (${worker.join(", ")}, bindings = [${bindings.join(", ")}]))`);
  const config = `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [${services.join(", ")}],
  v8Flags = [${heapMb ? `"--max-heap-size=${heapMb}"` : ""}],
  sockets = [(name = "http", address = "127.0.0.1:${port}", http = (), service = "main")],
);`;
  writeFileSync(join(folder, CONFIG), config);
}

/** Serves the `worker.js` in `folder` on loopback, with no bindings but those in `settings`. `stop` sends SIGKILL. */
export async function startWorkerd(folder: string, settings: WorkerdSettings = {}): Promise<ServerProcess> {
  writeConfig(folder, settings);
  const binary: string = createRequire(import.meta.resolve("wrangler/package.json"))("workerd").default;
  const child = spawn(binary, ["serve", join(folder, CONFIG), "--control-fd=1"], {
    stdio: ["ignore", "pipe", "pipe"],
  });
  child.stderr.setEncoding("utf8").on("data", settings.onLog ?? ((text) => process.stderr.write(text)));
  const kill = (): boolean => child.kill("SIGKILL");
  process.on("exit", kill);
  const exited = once(child, "exit");
  const [event] = await Promise.race([once(child.stdout, "data"), exited]);
  if (!Buffer.isBuffer(event)) throw new Error("workerd exited before it listened.");
  child.stdout.resume();
  return {
    url: `http://127.0.0.1:${JSON.parse(event.toString()).port}`,
    pid: child.pid as number,
    async stop(): Promise<void> {
      kill();
      process.off("exit", kill);
      await exited;
    },
  };
}
