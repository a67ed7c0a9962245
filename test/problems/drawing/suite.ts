import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { gridText, lines, range, readGrid, sidesUpTo } from "../../judge/unseen-mistakes.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ heights }) => sidesUpTo(8, heights);
export const budget = 500_000;

export const hinted: SuiteFacts["hinted"] = [
  ["1 1\n1", "  +---+\n /   /|\n+---+ |\n|   | +\n|   |/\n+---+", "spaces-for-dots"],
  ["1 1\n1", "+---+..\n|   |/.\n|   | +\n+---+ |\n./   /|\n..+---+", "upside-down"],
  ["1 2\n1 1", "..+-..+---+\n./  ./   /|\n+---+---+ |\n|   |   | +\n|   |   |/.\n+---+---+..", "corner-dots-painted"],
];

const CUBE = ["+---+", "|   |/", "|   | +", "+---+ |", "/   /|", "+---+"];

function drawing(canvasLines: number, hidden: (height: number, inFront: number) => boolean) {
  return (input: string) => {
    const { rows, cols, grid } = readGrid(input);
    const height = Math.max(...grid.map((stacks, row) => 3 * Math.max(...stacks) + 2 * (rows - row) + 1));
    const canvas = range(height).map(() => new Array<string>(4 * cols + 2 * rows + 1).fill("."));
    for (const row of range(rows)) {
      const back = 2 * (rows - 1 - row);
      for (const col of range(cols)) {
        if (hidden(grid[row][col], grid[row + 1]?.[col] ?? 0)) continue;
        for (let level = 0; level < grid[row][col]; level++) {
          for (let up = 0; up < CUBE.length; up++) {
            const line = canvas[back + 3 * level + up];
            const left = back + 4 * col + Math.max(0, up - 3);
            for (let at = 0; at < CUBE[up].length; at++) line[left + at] = CUBE[up][at];
          }
        }
      }
    }
    return lines(
      canvas
        .slice(0, canvasLines)
        .reverse()
        .map((line) => line.join("")),
    );
  };
}

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "canvas-of-400-lines",
    witness: gridText(50, 1, (row) => (row === 0 ? 100 : 1)),
    run: drawing(400, () => false),
  },
  {
    id: "stack-behind-a-tower-skipped",
    witness: "2 1\n1\n3\n",
    run: drawing(Infinity, (height, inFront) => inFront >= height + 2),
  },
];
