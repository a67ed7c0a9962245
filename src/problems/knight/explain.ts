import * as z from "zod";
import { cellSchema } from "../../format/schema.ts";
import type { Explainer } from "../../problem/problem.ts";
import type { Input } from "./schema.ts";
import { isOnBoard, jumpsFrom, type Moves } from "./solve.ts";

const schema = z.object({
  offBoard: z
    .array(cellSchema)
    .describe(
      "Where the jumps that leave the board would land, in row-major order. With `moves` they make eight. " +
        "Empty when the knight is not on the board, since it then makes no jump.",
    ),
});

export type KnightExplanation = z.infer<typeof schema>;

export function explainKnight({ row, col }: Input): KnightExplanation {
  return { offBoard: isOnBoard([row, col]) ? jumpsFrom([row, col]).filter((square) => !isOnBoard(square)) : [] };
}

export const explainer: Explainer<Input, Moves, KnightExplanation> = { schema, explain: explainKnight };
