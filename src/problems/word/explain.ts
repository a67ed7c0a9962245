import * as z from "zod";
import type { Explainer } from "../../problem/problem.ts";
import type { Input } from "./schema.ts";
import { countLetters, type Luck } from "./solve.ts";

const schema = z.object({
  counts: z
    .record(z.string().regex(/^[a-z]$/), z.int())
    .describe("How often each letter occurs, in lower case and alphabetical order. Absent letters are left out."),
});

export type Explanation = z.infer<typeof schema>;

export function explain({ word }: Input): Explanation {
  const entries = countLetters(word).map((count, place) => [String.fromCharCode(97 + place), count] as const);
  return { counts: Object.fromEntries(entries.filter(([, count]) => count > 0)) };
}

export const explainer: Explainer<Input, Luck, Explanation> = { schema, explain };
