import type { Heaviest } from "../heavy.ts";

export type Input = { board: string[] };

/** A full board has the most threats. */
function fullBoard(side: number): Input {
  return { board: Array.from({ length: side }, () => "X".repeat(side)) };
}

export const heaviest: Heaviest<Input> = {
  linesOf: ({ board }) => [`${board.length} ${board[0]?.length ?? 0}`, ...board],
  scales: {
    contest: () => fullBoard(50),
    hundredth: () => fullBoard(100),
    tenth: () => fullBoard(316),
    service: () => fullBoard(1000),
  },
};
