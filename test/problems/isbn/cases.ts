import fc from "fast-check";
import { test } from "vitest";
import { builtIn } from "../../../src/problems/index.ts";
import { answer, limit, testHeaviest, testLimits } from "../limits.ts";
import { between, exactly, expectAgreement } from "../random.ts";
import { type Sample, testRefusals, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest } from "./heaviest.ts";
import { isbn } from "./oracle.ts";

const isbnSample = (name: string, typed: string, valid: boolean, isbn: string): Sample => ({
  name,
  text: [typed, valid ? "Right" : isbn],
  json: [{ isbn: typed }, { valid, isbn }],
});

const isbns = fc
  .tuple(exactly(9, fc.tuple(between(0, 9), fc.constantFrom("", "", "-"))), fc.constantFrom(..."0123456789X"))
  .map(([digits, check]) => digits.flat().join("") + check);

testSamples("isbn", [
  isbnSample("a right check digit", "0-670-82162-4", true, "0-670-82162-4"),
  isbnSample("a wrong check digit", "0-670-82162-0", false, "0-670-82162-4"),
  isbnSample("ten is written X", "6-670-82162-9", false, "6-670-82162-X"),
  isbnSample("another grouping is kept", "06-7082-162-0", false, "06-7082-162-4"),
  isbnSample("no grouping is kept", "0670821620", false, "0670821624"),
  isbnSample("spaces stand for hyphens", "0 670 82162 0", false, "0-670-82162-4"),
  isbnSample("a run of spaces and dashes is one hyphen", "0 - 670--82162  0", false, "0-670-82162-4"),
  isbnSample("typographic dashes stand for hyphens", "0\u2013670\u201482162\u20110", false, "0-670-82162-4"),
  isbnSample("x stands for X", "6-670-82162-x", true, "6-670-82162-X"),
  isbnSample("a leading ISBN is dropped", "ISBN 0-670-82162-0", false, "0-670-82162-4"),
  isbnSample("a leading ISBN: is dropped", "ISBN: 0-670-82162-0", false, "0-670-82162-4"),
  isbnSample("a leading ISBN-10: is dropped", "ISBN-10: 0-670-82162-4", true, "0-670-82162-4"),
  isbnSample("a label needs no space after it", "ISBN0670821620", false, "0670821624"),
  isbnSample("an ISBN may start with 10", "ISBN 10-0000-000-0", false, "10-0000-000-1"),
]);

testRefusals("isbn", [
  ["an ISBN-13", "978-0-306-40615-7", { isbn: "978-0-306-40615-7" }, /ISBN-10/],
  ["a labelled ISBN-13", "ISBN-13: 9780306406157", { isbn: "ISBN-13: 9780306406157" }, /ISBN-10/],
  ["an X before the end", "0-670-8216X-4", { isbn: "0-670-8216X-4" }, /X/],
]);

testLimits("isbn", heaviest, [limit("digits", { service: [10, 10] }, (digits) => ({ isbn: "7".repeat(digits) }))]);

testHeaviest("isbn", heaviest, () => answer(["6-6-7-0-8-2-1-6-2-X"], { valid: false, isbn: "6-6-7-0-8-2-1-6-2-X" }));

testStatement(builtIn.isbn, ["`x-xxx-xxxxx-x`"]);

test("agrees with its brute force", () => {
  expectAgreement("isbn", fc.record({ isbn: isbns }), isbn);
});
