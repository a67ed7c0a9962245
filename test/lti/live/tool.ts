/** The deployed bundle in workerd, with its Durable Object on disk. */
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type BuildOptions, build } from "esbuild";
import { inject } from "vitest";
import { startWorkerd, type WorkerdSettings } from "../../../scripts/workerd.ts";
import { LTI_VARS, Operator } from "./operator.ts";

export interface RunningTool {
  url: string;
  operator: Operator;
  log(): string;
  /** Every byte that it has put on disk. */
  stored(): string;
  /** With SIGKILL, so that nothing is saved on the way out. */
  kill(): Promise<void>;
  /** At the same address, with the same storage. */
  startAgain(changes?: WorkerdSettings): Promise<void>;
}

export interface ToolSettings extends WorkerdSettings {
  /** The source of a teacher's own Worker, to run in place of ours. */
  entry?: string;
}

export const EDITED_WORKER = "test/lti/edited-worker.ts";

export async function startTool(
  { entry, ...overrides }: ToolSettings = {},
  folder = inject("ltiFolder"),
): Promise<RunningTool> {
  const home = mkdtempSync(join(folder, "tool-"));
  const [bundle, ltiStorage] = [join(home, "bundle"), join(home, "storage")];
  if (entry) {
    const target = { format: "esm", conditions: ["workerd"], external: ["cloudflare:workers"] } satisfies BuildOptions;
    await build({ entryPoints: { worker: entry }, outdir: bundle, bundle: true, loader: { ".py": "text" }, ...target });
  } else cpSync(join(inject("ltiFolder"), "bundle"), bundle, { recursive: true });
  mkdirSync(ltiStorage);
  let log = "";
  const onLog = (text: string): void => {
    log += text;
  };
  const settings = { vars: LTI_VARS, ltiStorage, onLog, ...overrides };
  let server = await startWorkerd(bundle, settings);
  const port = Number(new URL(server.url).port);
  const url = `http://localhost:${port}`;

  return {
    url,
    operator: new Operator(url),
    log: () => log,
    stored: () =>
      readdirSync(ltiStorage, { recursive: true, withFileTypes: true })
        .filter((entry) => entry.isFile())
        .map((file) => readFileSync(join(file.parentPath, file.name), "latin1"))
        .join(),
    kill: () => server.stop(),
    async startAgain(changes): Promise<void> {
      server = await startWorkerd(bundle, { ...settings, port, ...changes });
    },
  };
}

/** Deploys one of the changes that EDITED_WORKER knows, or with none takes them back. */
export async function deployEdit(tool: RunningTool, EDIT = ""): Promise<void> {
  await tool.kill();
  await tool.startAgain({ vars: { ...LTI_VARS, EDIT } });
}
