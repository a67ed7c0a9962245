import { linesOf } from "../../text/writer.ts";
import type { Moves } from "./solve.ts";

export function writeMoves({ valid, moves }: Moves): string {
  return valid ? linesOf(moves) : "Invalid position\n";
}
