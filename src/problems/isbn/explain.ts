import * as z from "zod";
import type { Input } from "./index.ts";
import { weightedSum } from "./solve.ts";

export const explanationSchema = z.object({
  sum: z.int().describe("The first nine digits times 1 to 9, added up."),
  remainder: z.int().describe("The sum modulo 11. It is the check character, with 10 written X."),
});

export type Explanation = z.infer<typeof explanationSchema>;

export function explain({ isbn }: Input): Explanation {
  const sum = weightedSum(isbn);
  return { sum, remainder: sum % 11 };
}
