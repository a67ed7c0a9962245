import * as z from "zod";
import { outOfRange, range, within } from "../../format/limits.ts";
import {
  arrayJsonSchema,
  bulk,
  integerFault,
  integerJsonSchema,
  isArray,
  isIntegerIn,
  type Report,
} from "../../format/schema.ts";

export const limits = { contest: { items: range(1, 1000) }, service: { items: range(1, 1_000_000) } };

export type Bounds = typeof limits.service;

export const ITEMS = "the number of items (n)";

export interface Input {
  permutation: number[];
}

function inspectPermutation(values: unknown[], report: Report): void {
  const allowed = range(1, values.length);
  const seen = new Uint8Array(values.length + 1);
  for (let index = 0; index < values.length; index++) {
    const value = values[index];
    if (!isIntegerIn(value, allowed)) {
      if (report(...integerFault("an item", value, allowed), [index])) return;
    } else if (seen[value]) {
      const detail = `Found ${value} a second time; expected each of 1 to ${values.length} once.`;
      if (report("broken_rule", detail, [index])) return;
    } else {
      seen[value] = 1;
    }
  }
}

export function inputSchema({ items }: Bounds): z.ZodType<Input> {
  const jsonSchema = {
    description: "Each of 1 to n once, in the order of arrival.",
    ...arrayJsonSchema(integerJsonSchema(items), items),
    uniqueItems: true,
  };
  return z.strictObject({
    permutation: bulk<number[]>(jsonSchema, (values, report) => {
      if (!isArray(values, "an array of integers", report)) return;
      if (within(values.length, items)) inspectPermutation(values, report);
      else report("out_of_range", outOfRange(ITEMS, values.length, items));
    }),
  });
}

export const outputSchema = z.object({
  sortable: z.boolean().describe("Whether two stacks can sort the permutation."),
  operations: z
    .string()
    .regex(/^[abcd]*$/)
    .describe("The smallest sequence that sorts it, or an empty string."),
});
