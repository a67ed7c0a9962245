import { linesOf } from "../shared.ts";
import type { Moves } from "./solve.ts";

export function writeMoves({ valid, moves }: Moves): string {
  return valid ? linesOf(moves) : "Invalid position\n";
}
