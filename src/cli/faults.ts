import { ApiFailure } from "../trial/api.ts";
import { CommandError } from "./errors.ts";
import { STANDARD_STREAM } from "./files.ts";

/** For `catch`: lists an input's faults as file:line:column, which editors can follow. */
export function faultsIn(path: string): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof ApiFailure) || error.faults.length === 0) throw error;
    const file = path === STANDARD_STREAM ? "<stdin>" : path;
    const lines = error.faults.map(({ line, column, pointer, detail }) => {
      const place = line ? `:${line}:${column}` : pointer && pointer !== "/input" ? ` at ${pointer}` : "";
      return `${file}${place}: ${detail}`;
    });
    throw new CommandError(lines.join("\n"));
  };
}
