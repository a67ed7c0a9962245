import type { Options } from "execa";
import { expect } from "vitest";
import { folderOf, SANDBOX_FLAGS } from "./helpers.ts";

type Files = Record<string, string | Uint8Array>;

/** Grades the folder `class` on two tests of ball, and gives each row by its submission. */
export async function rowsIn(folder: ReturnType<typeof folderOf>, flags: string[] = [], options: Options = {}) {
  const line = ["grade", "ball", "class", "--format=json", "--count=2", "--seed=0", "--jobs=2", "--no-explain"];
  const { stdout, stderr } = await folder.run([...line, ...SANDBOX_FLAGS, ...flags], options);
  if (!stdout) throw new Error(stderr);
  const rows: { submission: string; score: number | null; verdicts: object; message: string }[] = JSON.parse(stdout);
  return Object.fromEntries(rows.map((row) => [row.submission, row]));
}

export function classOf(files: Files, others: Files = {}) {
  return folderOf({
    ...Object.fromEntries(Object.entries(files).map(([name, text]) => [`class/${name}`, text])),
    ...others,
  });
}

export const rowsOf = (files: Files, flags?: string[], options?: Options) => rowsIn(classOf(files), flags, options);

/** The rows that are not full marks, with their messages. */
export function shortfalls(rows: Awaited<ReturnType<typeof rowsIn>>) {
  return Object.values(rows).flatMap(({ submission, score, message }) =>
    score === 1 ? [] : `${submission}: ${message}`,
  );
}

export function failing(verdict: string, message: string | RegExp = "") {
  const matching = typeof message === "string" ? expect.stringContaining(message) : expect.stringMatching(message);
  return { score: 0, verdicts: { [verdict]: 2 }, message: matching };
}
