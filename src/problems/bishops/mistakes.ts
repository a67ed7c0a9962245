import type { Mistake } from "../../kit.ts";
import { type Print, withHints } from "../shared.ts";
import { type Input, writeThreats } from "./solve.ts";
import { hints } from "./words.ts";

/** How a program looks for threats and prints them. Each field defaults to the right way. */
interface Search {
  steps?: readonly (readonly [down: number, right: number])[];
  reach?: number;
  seesThrough?: boolean;
  firstIndex?: number;
  isColumnFirst?: boolean;
  /** How many of the first and of the last rows and columns a walk can't enter. */
  margins?: readonly [first: number, last: number];
}

// biome-ignore format: a table
const [SE, SW, NE, NW] = [[1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

/** One batch for each bishop, so that a long list is only made as far as it is read. */
function* threatsFound(board: readonly string[], search: Search): Generator<Int32Array> {
  const { steps = [SE, SW, NE, NW], reach = board.length, seesThrough, firstIndex = 1, isColumnFirst } = search;
  const [first, last] = search.margins ?? [0, 0];
  const [rows, cols] = [board.length, board[0].length];
  const [rowSlot, colSlot] = isColumnFirst ? [1, 0] : [0, 1];
  const batch = new Int32Array(4 * steps.length * rows);
  let length = 0;

  function add(row: number, col: number): void {
    batch[length + rowSlot] = row + firstIndex;
    batch[length + colSlot] = col + firstIndex;
    length += 2;
  }

  function look(row: number, col: number, down: number, right: number): void {
    for (let distance = 1; distance <= reach; distance++) {
      const otherRow = row + distance * down;
      const otherCol = col + distance * right;
      if (otherRow < first || otherRow >= rows - last || otherCol < first || otherCol >= cols - last) return;
      if (board[otherRow][otherCol] === ".") continue;
      add(row, col);
      add(otherRow, otherCol);
      if (!seesThrough) return;
    }
  }

  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (board[row][col] === ".") continue;
      length = 0;
      for (const [down, right] of steps) look(row, col, down, right);
      yield batch.subarray(0, length);
    }
  }
}

function searching(search: Search): Print<Input> {
  return ({ board }) => writeThreats(threatsFound(board, search));
}

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "sees-through-bishops": searching({ seesThrough: true }),
  "one-direction-only": searching({ steps: [SE, SW] }),
  "one-diagonal-only": searching({ steps: [SE, NW] }),
  "adjacent-squares-only": searching({ reach: 1 }),
  "counts-from-zero": searching({ firstIndex: 0 }),
  "column-before-row": searching({ isColumnFirst: true }),
  "first-line-unseen": searching({ margins: [1, 0] }),
  "last-line-unseen": searching({ margins: [0, 1] }),
  "threats-twice": searching({ steps: [SE, SW, NE, NW, SE, SW, NE, NW] }),
});
