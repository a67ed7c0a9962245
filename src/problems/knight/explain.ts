import * as z from "zod";
import { cellSchema } from "../shared.ts";
import { type Input, isOnBoard, jumpsFrom } from "./solve.ts";

export const explanationSchema = z.object({
  offBoard: z
    .array(cellSchema)
    .describe(
      "Where the jumps that leave the board would land, in row-major order. With `moves` they make eight. " +
        "Empty when the knight is not on the board, since it then makes no jump.",
    ),
});

export function explain({ row, col }: Input): z.infer<typeof explanationSchema> {
  return { offBoard: isOnBoard([row, col]) ? jumpsFrom([row, col]).filter((square) => !isOnBoard(square)) : [] };
}
