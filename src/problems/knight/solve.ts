import type { Cell } from "../../kit.ts";
import { linesOf } from "../shared.ts";

export interface Input {
  row: number;
  col: number;
}

export const BOARD_SIDE = 8;

export interface Moves {
  /** Whether the knight's own square is on the board. */
  valid: boolean;
  moves: Cell[];
}

/** In row-major order. */
// biome-ignore format: a table
const JUMPS: Cell[] = [[-2, -1], [-2, 1], [-1, -2], [-1, 2], [1, -2], [1, 2], [2, -1], [2, 1]];

export function isOnBoard([row, col]: Cell): boolean {
  return row >= 1 && row <= BOARD_SIDE && col >= 1 && col <= BOARD_SIDE;
}

/** All eight landing squares, on the board or not. */
export function jumpsFrom([row, col]: Cell): Cell[] {
  return JUMPS.map(([down, right]) => [row + down, col + right]);
}

export function knightMoves(square: Cell): Moves {
  const valid = isOnBoard(square);
  return { valid, moves: valid ? jumpsFrom(square).filter(isOnBoard) : [] };
}

export function writeMoves({ valid, moves }: Moves): string {
  return valid ? linesOf(moves) : "Invalid position\n";
}
