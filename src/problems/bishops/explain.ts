import * as z from "zod";
import type { Cell } from "../../kit.ts";
import { cellSchema } from "../shared.ts";
import type { Input } from "./solve.ts";

export const explanationSchema = z.object({
  diagonals: z
    .array(z.array(cellSchema))
    .describe(
      "The bishops, top first, of each diagonal that holds two or more. Each threatens just those next to it in a " +
        "list. Diagonals that run down to the right come first, then those that run down to the left.",
    ),
});

/** In row-major order. */
export function bishopsOn(board: readonly string[]): Cell[] {
  return board.flatMap((line, row) =>
    [...line].flatMap((square, col): Cell[] => (square === "." ? [] : [[row + 1, col + 1]])),
  );
}

export function explain({ board }: Input): z.infer<typeof explanationSchema> {
  const bishops = bishopsOn(board);
  const diagonals = [-1, 1].flatMap((sign) => {
    // row − col is the same all along one kind of diagonal, and row + col along the other.
    const byDiagonal = new Map<number, Cell[]>();
    for (const bishop of bishops) {
      const key = bishop[0] + sign * bishop[1];
      const diagonal = byDiagonal.get(key) ?? [];
      diagonal.push(bishop);
      byDiagonal.set(key, diagonal);
    }
    return [...byDiagonal.values()];
  });
  return { diagonals: diagonals.filter(({ length }) => length >= 2) };
}
