import type { Matrix } from "../shared.ts";

export interface Input {
  heights: number[][];
}

/** The stacks that can be seen, nearest first. Here x counts characters from the left, and y lines from the bottom. */
export interface Scene {
  width: number;
  height: number;
  /** For each stack: x, the y of its base, the y of its top line, and the y of its lowest line that shows. */
  stacks: Int16Array;
}

export const STACK_FIELDS = 4;

/** How far below a stack's top line each of its seven columns ends. */
const COLUMN_DROPS = [2, 1, 0, 0, 0, 0, 0];

/**
 * Walks the stacks from nearest to furthest, keeping a skyline: for each column of the screen, the first line that is
 * still uncovered. A stack shows only above it, and each line that shows raises it, so all the lines that show add up
 * to O(output). This pass is O(cells).
 */
export function layOutStacks(heights: Matrix): Scene {
  const rows = heights.length;
  const cols = heights[0].length;
  const width = 4 * cols + 2 * rows + 1;
  const skyline = new Int16Array(width);
  const stacks = new Int16Array(STACK_FIELDS * rows * cols);
  let length = 0;
  let height = 0;
  for (let depth = 0; depth < rows; depth++) {
    const row = heights[rows - 1 - depth];
    const base = 2 * depth;
    for (let col = cols - 1; col >= 0; col--) {
      const x = 4 * col + 2 * depth;
      const top = base + 3 * row[col] + 2;
      let lowest = top + 1;
      for (let offset = 0; offset < COLUMN_DROPS.length; offset++) {
        const end = top + 1 - COLUMN_DROPS[offset];
        if (skyline[x + offset] >= end) continue;
        lowest = Math.min(lowest, skyline[x + offset]);
        skyline[x + offset] = end;
      }
      if (lowest > top) continue;
      stacks[length++] = x;
      stacks[length++] = base;
      stacks[length++] = top;
      stacks[length++] = Math.max(lowest, base);
      height = Math.max(height, top + 1);
    }
  }
  return { width, height, stacks: stacks.subarray(0, length) };
}
