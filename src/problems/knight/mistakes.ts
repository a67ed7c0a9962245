import type { Cell, Mistake } from "../../kit.ts";
import { cellsPrinted, linesOf, type Print, returning, withHints } from "../shared.ts";
import { BOARD_SIDE, type Input, isOnBoard, jumpsFrom, knightMoves, writeMoves } from "./solve.ts";
import { hints } from "./words.ts";

/** The two tests that a program makes. Each defaults to the right one. */
interface Checks {
  canStart?(square: Cell): boolean;
  canLand?(square: Cell, start: Cell): boolean;
}

function checking({ canStart = isOnBoard, canLand = isOnBoard }: Checks): Print<Input> {
  return ({ row, col }) => {
    const start: Cell = [row, col];
    return writeMoves({ valid: canStart(start), moves: jumpsFrom(start).filter((square) => canLand(square, start)) });
  };
}

function boardNumbered(first: number, last: number): Checks {
  const isInside = (square: Cell): boolean => square.every((place) => place >= first && place <= last);
  return { canStart: isInside, canLand: isInside };
}

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "jumps-off-the-board": checking({ canLand: () => true }),
  "start-not-checked": checking({ canStart: () => true }),
  "counts-from-zero": checking(boardNumbered(0, BOARD_SIDE - 1)),
  "zero-on-the-board": checking(boardNumbered(0, BOARD_SIDE)),
  "one-coordinate-suffices": checking({ canStart: ([row, col]) => isOnBoard([row, 1]) || isOnBoard([1, col]) }),
  "half-the-jumps": checking({ canLand: (square, [row]) => isOnBoard(square) && Math.abs(square[0] - row) === 2 }),
  "row-and-column-swapped": ({ row, col }) => writeMoves(knightMoves([col, row])),
  "starts-on-zero": checking({ canStart: boardNumbered(0, BOARD_SIDE).canStart }),
  "lands-on-zero": checking({ canLand: boardNumbered(0, BOARD_SIDE).canLand }),
  "never-lands-on-eight": checking({ canLand: boardNumbered(1, BOARD_SIDE - 1).canLand }),
  "goes-on-when-invalid": ({ row, col }): string => {
    const found = knightMoves([row, col]);
    return writeMoves(found) + (found.valid ? "" : linesOf(jumpsFrom([row, col]).filter(isOnBoard)));
  },
});

/** A function has no line for an invalid position, so to go on after it is only not to check. */
export const functionMistakes = returning(
  mistakes.filter(({ id }) => id !== "goes-on-when-invalid"),
  cellsPrinted,
);
