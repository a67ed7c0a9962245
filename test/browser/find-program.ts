import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** The path that an environment variable gives, or else the first of these names on PATH. */
export function findProgram(names: string[], variable: string): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  const path = process.env[variable] ?? onPath.find(existsSync);
  if (!path) throw new Error(`Found no ${names[0]} on PATH. Install it, or set ${variable}.`);
  return path;
}
