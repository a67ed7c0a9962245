import * as z from "zod";
import { countLetters, type Input } from "./solve.ts";

export const explanationSchema = z.object({
  counts: z
    .record(z.string().regex(/^[a-z]$/), z.int())
    .describe("How often each letter occurs, in lower case and alphabetical order. Absent letters are left out."),
});

export function explain({ word }: Input): z.infer<typeof explanationSchema> {
  const entries = countLetters(word).map((count, place) => [String.fromCharCode(97 + place), count] as const);
  return { counts: Object.fromEntries(entries.filter(([, count]) => count > 0)) };
}
