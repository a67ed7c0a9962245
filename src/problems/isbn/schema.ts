import * as z from "zod";
import type { Tier } from "../../format/limits.ts";
import { range } from "../../format/limits.ts";
import { type Report, rule } from "../../format/schema.ts";
import { counted, nameCharacter, quote } from "../../text/faults.ts";

const LENGTH = 10;

export const limits = { contest: { digits: range(LENGTH, LENGTH) }, service: { digits: range(LENGTH, LENGTH) } };

export type Bounds = typeof limits.service;

export interface Input {
  isbn: string;
}

const LABEL = /^\s*(?:ISBN(?:-?1[03](?::|\s)|:)?[\s\u2010-\u2015\u2212-]*)?/i;
const GAP = /[\s\u2010-\u2015\u2212-]+/g;
const FOREIGN = /[^\dXx\s\u2010-\u2015\u2212-]/;

function inspect(typed: string, report: Report): boolean {
  const start = LABEL.exec(typed)?.[0].length ?? 0;
  const isbn = typed.slice(start).trimEnd();
  const refuse = (index: number, expected: string): boolean =>
    report("unexpected_character", `Found ${nameCharacter(isbn, index)}; expected ${expected}.`, [], start + index);

  const foreign = isbn.search(FOREIGN);
  if (foreign >= 0) return refuse(foreign, "a digit, a hyphen or a final X");
  let digits = 0;
  for (const character of isbn) if ("0123456789Xx".includes(character)) digits++;
  if (digits !== LENGTH) {
    const found = digits === 13 ? "13 digits, as in an ISBN-13" : counted(digits, "digit");
    return report("out_of_range", `Found ${found}; this problem is about ISBN-10, which has ${LENGTH}.`, [], start);
  }
  const last = isbn.length - 1;
  const ten = isbn.search(/[Xx]/);
  if (!/[\dXx]/.test(isbn[last])) return refuse(last, "the check character to come last");
  if (ten >= 0 && ten < last) return refuse(ten, "a digit, since only the check character may be X");
  return !/\d/.test(isbn[0]) && refuse(0, "a digit");
}

function inspectContestForm(isbn: string, report: Report): boolean {
  const detail = `Found ${quote(isbn)}; a contest input is written x-xxx-xxxxx-x, with an upper-case X.`;
  return !/^\d-\d{3}-\d{5}-[\dX]$/.test(isbn) && report("broken_rule", detail);
}

export function inputSchema(_: Bounds, tier: Tier): z.ZodType<Input> {
  const description =
    "An ISBN-10, grouped in any way by spaces or dashes. A leading ISBN, ISBN: or ISBN-10: is dropped, and x is X.";
  const anyForm = z.string().describe(description).check(rule(inspect));
  const isbn = tier === "contest" ? anyForm.check(rule(inspectContestForm)) : anyForm;
  return z.strictObject({
    isbn: isbn.transform((typed) => typed.replace(LABEL, "").trimEnd().replace(GAP, "-").toUpperCase()),
  });
}

export const outputSchema = z.object({
  valid: z.boolean().describe("Whether the check character was right."),
  isbn: z.string().describe("The ISBN with the right check character, in the same groups."),
});
