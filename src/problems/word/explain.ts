import * as z from "zod";
import type { Input } from "./index.ts";
import { countLetters } from "./solve.ts";

export const explanationSchema = z.object({
  counts: z
    .record(z.string().regex(/^[a-z]$/), z.int())
    .describe("How often each letter occurs, in lower case and alphabetical order. Absent letters are left out."),
});

export type Explanation = z.infer<typeof explanationSchema>;

export function explain({ word }: Input): Explanation {
  const entries = countLetters(word).map((count, place) => [String.fromCharCode(97 + place), count] as const);
  return { counts: Object.fromEntries(entries.filter(([, count]) => count > 0)) };
}
