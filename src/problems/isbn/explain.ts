import * as z from "zod";
import { type Input, weightedSum } from "./solve.ts";

export const explanationSchema = z.object({
  sum: z.int().describe("The first nine digits times 1 to 9, added up."),
  remainder: z.int().describe("The sum modulo 11. It is the check character, with 10 written X."),
});

export function explain({ isbn }: Input): z.infer<typeof explanationSchema> {
  const sum = weightedSum(isbn);
  return { sum, remainder: sum % 11 };
}
