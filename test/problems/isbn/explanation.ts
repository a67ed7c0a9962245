import fc from "fast-check";
import { expect, test } from "vitest";
import { between, exactly, explained, RUNS } from "../random.ts";

test("the sum is that of the digits, and its remainder is the check character", async () => {
  const cases = fc.tuple(
    exactly(9, between(0, 9)),
    fc.constantFrom(..."0123456789X"),
    exactly(9, fc.constantFrom("", "-")),
  );
  const property = fc.asyncProperty(cases, async ([digits, check, gaps]) => {
    const typed = digits.map((digit, index) => digit + gaps[index]).join("") + check;
    const { isbn, explanation } = await explained("isbn", { isbn: typed });
    // The digit in place i is in the last i of these tails.
    const sum = digits.flatMap((_, index) => digits.slice(index)).reduce((a, b) => a + b);
    expect(explanation).toEqual({ sum, remainder: sum % 11 });
    expect(isbn.at(-1)).toBe(sum % 11 === 10 ? "X" : `${sum % 11}`);
  });
  await fc.assert(property, RUNS);
});
