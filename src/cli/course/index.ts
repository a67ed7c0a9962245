import type { Problem } from "../../problem/problem.ts";
import { temporaryFolder } from "../run/cleanup.ts";
import type { Bundle } from "./bundle.ts";
import type { Use } from "./folder/index.ts";
import type { Loaded } from "./load.ts";

/** Where a course keeps its problems. */
export const PROBLEMS_FOLDER = "problems";

/** Loads esbuild only now, since most commands never need it. The bundle lasts as long as `use` does. */
export async function withBundle<Result>(path: string, use: (bundle: Bundle) => Promise<Result>): Promise<Result> {
  const { bundleAt } = await import("./bundle.ts");
  const folder = temporaryFolder();
  try {
    return await use(await bundleAt(path, folder.path));
  } finally {
    await folder.remove();
  }
}

async function loadAt(path: string, use: Use, ids?: readonly string[]): Promise<Loaded[]> {
  const { loadAll } = await import("./load.ts");
  return withBundle(path, (bundle) => loadAll(bundle, use, ids));
}

/** The problems in a file or a folder, for a server. With no path there are none, and the app has its own. */
export async function problemsAt(path: string | undefined): Promise<Problem[] | undefined> {
  return path === undefined ? undefined : (await loadAt(path, "server")).flatMap(({ problems }) => problems);
}

/** The API in this process, for a command about `ids`. Here a folder's solution answers any input. */
export async function localApi(
  path: string | undefined,
  ids?: readonly string[],
): Promise<(url: string, init: RequestInit) => Response | Promise<Response>> {
  const { createApp } = await import("../../app.ts");
  const loaded = path === undefined ? undefined : await loadAt(path, "command", ids);
  const { request } = createApp({ problems: loaded?.flatMap(({ problems }) => problems) });
  const answers = loaded?.flatMap(({ folder }) => folder?.answers ?? []) ?? [];
  if (answers.length === 0) return request;
  const { answering } = await import("./folder/answers.ts");
  return (url, { signal: _, ...init }) =>
    answering(answers, async () => {
      const response = await request(url, init);
      return new Response(await response.arrayBuffer(), response);
    });
}
