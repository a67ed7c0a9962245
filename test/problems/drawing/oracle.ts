import type { Input } from "./heaviest.ts";

/** A cube's picture from the bottom line up. Dots are see-through. */
const CUBE = ["+---+..", "|   |/.", "|   | +", "+---+ |", "./   /|", "..+---+"];

/** Paints cubes back to front, left to right and bottom to top: all of them, unless told where a stack starts to show. */
export function drawing({ heights }: Input, lowestPainted = (_row: number, _col: number) => 0) {
  const stacks = heights.flatMap((line, row) =>
    line.map((cubes, col) => {
      const depth = heights.length - 1 - row;
      return { cubes, lowest: lowestPainted(row, col), left: 4 * col + 2 * depth, bottom: 2 * depth };
    }),
  );
  const width = stacks.reduce((most, { left }) => Math.max(most, left + CUBE[0].length), 0);
  const height = stacks.reduce((most, { bottom, cubes }) => Math.max(most, bottom + 3 * (cubes - 1) + CUBE.length), 0);
  const dot = ".".charCodeAt(0);
  const canvas = Array.from({ length: height }, () => new Uint8Array(width).fill(dot));
  for (const { cubes, lowest, left, bottom } of stacks) {
    for (let level = lowest; level < cubes; level++) {
      for (let y = 0; y < CUBE.length; y++) {
        for (let x = 0; x < CUBE[y].length; x++) {
          const ink = CUBE[y].charCodeAt(x);
          if (ink !== dot) canvas[bottom + 3 * level + y][left + x] = ink;
        }
      }
    }
  }
  const decoder = new TextDecoder();
  return { lines: canvas.reverse().map((line) => decoder.decode(line)) };
}
