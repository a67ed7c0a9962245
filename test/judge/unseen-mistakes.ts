/** What the wrong programs in test/problems/<id>/suite.ts share. They use no code of the solvers. */

export const numbers = (text: string) => text.trim().split(/\s+/).map(Number);
export const lines = (items: unknown[]) => items.map((item) => `${item}\n`).join("");
export const range = (length: number, from = 0) => Array.from({ length }, (_, index) => from + index);
export const gridText = (rows: number, cols: number, at: (row: number, col: number) => number) =>
  lines([
    `${rows} ${cols}`,
    ...range(rows).map((row) =>
      range(cols)
        .map((col) => at(row, col))
        .join(" "),
    ),
  ]);

export function readGrid(input: string) {
  const [rows, cols, ...values] = numbers(input);
  const grid = range(rows).map((row) => values.slice(row * cols, (row + 1) * cols));
  return { rows, cols, grid, rest: values.slice(rows * cols) };
}

export const offsets = (reach: number) =>
  range(2 * reach + 1, -reach).flatMap((down) => range(2 * reach + 1, -reach).map((right) => [down, right]));
export const AROUND = offsets(1).filter(([down, right]) => down !== 0 || right !== 0);

export const isLowest = (grid: number[][], row: number, col: number, around = AROUND, outside = Infinity) =>
  around.every(([down, right]) => grid[row][col] < (grid[row + down]?.[col + right] ?? outside));

export const sidesUpTo = (side: number, grid: ArrayLike<unknown>[]) => grid.length <= side && grid[0].length <= side;
