import * as z from "zod";
import { cellSchema } from "../shared.ts";
import type { AislePlan, Classroom } from "./solve.ts";

export const explanationSchema = z.object({
  chatting: z
    .array(z.array(cellSchema).length(2))
    .describe("The pairs that no aisle separates, in the input's order. A repeated pair is listed each time."),
});

export function explain({ pairs }: Classroom, plan: AislePlan): z.infer<typeof explanationSchema> {
  const aisles = [new Set(plan.afterRows), new Set(plan.afterCols)];
  const chatting = pairs.filter(([first, second]) => {
    const axis = first[0] === second[0] ? 1 : 0;
    return !aisles[axis].has(Math.min(first[axis], second[axis]));
  });
  return { chatting };
}
