import { describe } from "vitest";

/** Runs the tests in each of the files that `import.meta.glob` found, under the name of its problem's folder. */
export function describeFolders(files: Record<string, () => Promise<unknown>>) {
  for (const [path, load] of Object.entries(files)) describe(path.split("/")[1], async () => void (await load()));
}
