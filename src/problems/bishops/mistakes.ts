import type { Mistake } from "../../kit.ts";
import type { Input } from "./index.ts";
import { writeThreats } from "./text.ts";

/** How a program looks for threats and prints them. Each field defaults to the right way. */
interface Search {
  steps?: readonly (readonly [down: number, right: number])[];
  reach?: number;
  seesThrough?: boolean;
  firstIndex?: number;
  isColumnFirst?: boolean;
}

// biome-ignore format: a table
const [SE, SW, NE, NW] = [[1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

/** One batch for each bishop, so that a long list is only made as far as it is read. */
function* threatsFound(board: readonly string[], search: Search): Generator<Int32Array> {
  const { steps = [SE, SW, NE, NW], reach = board.length, seesThrough, firstIndex = 1, isColumnFirst } = search;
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
      if (otherRow < 0 || otherRow >= rows || otherCol < 0 || otherCol >= cols) return;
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

function searching(search: Search): Mistake<Input>["print"] {
  return ({ board }) => writeThreats(threatsFound(board, search));
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "sees-through-bishops",
    hint: "Your bishops may be seeing through one another. What should happen when three stand on one diagonal?",
    print: searching({ seesThrough: true }),
  },
  {
    id: "one-direction-only",
    hint: "You may be listing each pair only once. A threat is mutual: see how the samples show that.",
    print: searching({ steps: [SE, SW] }),
  },
  {
    id: "one-diagonal-only",
    hint: "You may be following only one of the diagonals through a square. In how many directions can a bishop move?",
    print: searching({ steps: [SE, NW] }),
  },
  {
    id: "adjacent-squares-only",
    hint: "You may be looking only one square away. Does an empty square stop a bishop?",
    print: searching({ reach: 1 }),
  },
  {
    id: "counts-from-zero",
    hint: "You may be printing array indices. Check which number the statement gives the first row and column.",
    print: searching({ firstIndex: 0 }),
  },
  {
    id: "column-before-row",
    hint: "You may be printing positions as (x,y). Check which comes first in the statement, the row or the column.",
    print: searching({ isColumnFirst: true }),
  },
];
