import type { Problem } from "../../problem/problem.ts";
import { temporaryFolder } from "../run/cleanup.ts";
import type { Bundle } from "./bundle.ts";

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

/** The problems in a file or a folder. With no path there are none, and the app has its own. */
export async function problemsAt(path: string | undefined): Promise<Problem[] | undefined> {
  return path === undefined ? undefined : withBundle(path, (await import("./load.ts")).loadAll);
}
