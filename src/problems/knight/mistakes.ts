import type { Cell, Mistake } from "../../kit.ts";
import type { Input } from "./index.ts";
import { BOARD_SIDE, isOnBoard, jumpsFrom } from "./solve.ts";
import { writeMoves } from "./text.ts";

/** The two tests that a program makes. Each defaults to the right one. */
interface Checks {
  canStart?(square: Cell): boolean;
  canLand?(square: Cell, start: Cell): boolean;
}

function checking({ canStart = isOnBoard, canLand = isOnBoard }: Checks): Mistake<Input>["print"] {
  return ({ row, col }) => {
    const start: Cell = [row, col];
    return writeMoves({ valid: canStart(start), moves: jumpsFrom(start).filter((square) => canLand(square, start)) });
  };
}

function boardNumbered(first: number, last: number): Checks {
  const isInside = (square: Cell): boolean => square.every((place) => place >= first && place <= last);
  return { canStart: isInside, canLand: isInside };
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "jumps-off-the-board",
    hint: "You may be printing every jump, wherever it lands. What happens to a knight near an edge?",
    print: checking({ canLand: () => true }),
  },
  {
    id: "start-not-checked",
    hint: "You may be trusting the square you read. See what the statement says about the values it can have.",
    print: checking({ canStart: () => true }),
  },
  {
    id: "counts-from-zero",
    hint: "You may be numbering the board like an array. Check the numbers of its first and last rows and columns.",
    print: checking(boardNumbered(0, BOARD_SIDE - 1)),
  },
  {
    id: "zero-on-the-board",
    hint: "Your board may have a row and a column too many. Look at the lower bound in your comparisons.",
    print: checking(boardNumbered(0, BOARD_SIDE)),
  },
  {
    id: "one-coordinate-suffices",
    hint: 'You may have mixed up "and" with "or" when testing the starting square. What if just one coordinate fits?',
    print: checking({ canStart: ([row, col]) => isOnBoard([row, 1]) || isOnBoard([1, col]) }),
  },
  {
    id: "half-the-jumps",
    hint: "You may be missing some of the jumps. Draw a knight in the centre: which ways can the long side of its L point?",
    print: checking({ canLand: (square, [row]) => isOnBoard(square) && Math.abs(square[0] - row) === 2 }),
  },
];
