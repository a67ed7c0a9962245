import * as z from "zod";
import type { Tier } from "../../format/limits.ts";
import { outOfRange, range, within } from "../../format/limits.ts";
import { rule } from "../../format/schema.ts";
import { nameCharacter } from "../../text/faults.ts";

export const limits = { contest: { letters: range(1, 99) }, service: { letters: range(1, 1_000_000) } };

export type Bounds = typeof limits.service;

export interface Input {
  word: string;
}

export function inputSchema({ letters }: Bounds, tier: Tier): z.ZodType<Input> {
  const description = "The word. Upper case is read as lower case.";
  const letter = tier === "contest" ? "a-z" : "A-Za-z";
  const foreign = new RegExp(`[^${letter}]`);
  const inspect = rule<string>((word, report) => {
    const index = word.search(foreign);
    if (index >= 0) {
      const detail = `Found ${nameCharacter(word, index)} as character ${index + 1}; expected a letter from a to z.`;
      report("unexpected_character", detail, [], index);
    } else if (!within(word.length, letters)) {
      report("out_of_range", outOfRange("the number of letters", word.length, letters));
    }
  });
  const jsonSchema = { description, minLength: letters.min, maxLength: letters.max, pattern: `^[${letter}]*$` };
  return z.strictObject({ word: z.string().check(inspect).meta(jsonSchema) });
}

export const outputSchema = z.object({
  lucky: z.boolean().describe("Whether the difference is prime."),
  difference: z.int().describe("The highest letter count minus the lowest, even when the word is not lucky."),
});
