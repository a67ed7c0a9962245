import { type Batches, type Body, listWriter } from "../../kit.ts";

export interface Input {
  board: string[];
}

/** A board with a border of walls, so that a walk along a diagonal needs no bounds check. */
interface Board {
  rows: number;
  cols: number;
  /** The square at `[row, col]` is `row * (cols + 2) + col`. */
  squares: Uint8Array;
}

const EMPTY = 0;
const BISHOP = 1;
const WALL = 2;

const DOT = 46;
const BATCH_LENGTH = 4096;

export function toBoard(lines: readonly string[]): Board {
  const rows = lines.length;
  const cols = lines[0].length;
  const squares = new Uint8Array((rows + 2) * (cols + 2)).fill(WALL);
  for (let row = 0; row < rows; row++) {
    const line = lines[row];
    const start = (row + 1) * (cols + 2) + 1;
    for (let col = 0; col < cols; col++) squares[start + col] = line.charCodeAt(col) === DOT ? EMPTY : BISHOP;
  }
  return { rows, cols, squares };
}

/**
 * Every threat as `r1 c1 r2 c2`, by first bishop in row-major order, then SE, SW, NE, NW. Each bishop looks along each
 * diagonal until it is blocked, so a square is crossed at most once in each direction: O(cells) time, O(1) more memory.
 */
export function findThreats(board: Board): Batches {
  return {
    *[Symbol.iterator](): Generator<Int32Array> {
      const batch = new Int32Array(Math.min(BATCH_LENGTH, 16 * board.rows * board.cols));
      const next = { row: 1, col: 1 };
      while (next.row <= board.rows) yield batch.subarray(0, fillBatch(board, next, batch));
    },
  };
}

/** Lists threats from the square `next` on, and moves it along. Says how much of `batch` is used. */
function fillBatch({ rows, cols, squares }: Board, next: { row: number; col: number }, batch: Int32Array): number {
  const stride = cols + 2;
  let { row, col } = next;
  let length = 0;
  while (row <= rows && length + 16 <= batch.length) {
    const square = row * stride + col;
    if (squares[square] === BISHOP) {
      for (let direction = 0; direction < 4; direction++) {
        const down = direction < 2 ? 1 : -1;
        const right = direction % 2 === 0 ? 1 : -1;
        const step = down * stride + right;
        let distance = 1;
        while (squares[square + distance * step] === EMPTY) distance++;
        if (squares[square + distance * step] === WALL) continue;
        batch[length++] = row;
        batch[length++] = col;
        batch[length++] = row + distance * down;
        batch[length++] = col + distance * right;
      }
    }
    if (++col > cols) {
      col = 1;
      row++;
    }
  }
  next.row = row;
  next.col = col;
  return length;
}

export const writeThreats: (threats: Batches) => Body = listWriter({ item: "(#,#)<->(#,#)\n" });
