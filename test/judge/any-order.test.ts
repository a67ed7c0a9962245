/** Lines in any order, against crossing them off one by one. */
import fc from "fast-check";
import { expect, test } from "vitest";
import { anyOrder, MAX_LISTED } from "../../src/judge/any-order.ts";
import { inLanguage } from "../../src/text/language.ts";
import { utf8 } from "../http/helpers.ts";

const RUNS = { seed: 14, numRuns: 500 };
const lines = fc.array(fc.constantFrom("1 2", "2 1", "1", "2", "12", "21", "a long line"), {
  maxLength: 30,
  size: "max",
});
const textOf = (some: string[]) => utf8(some.map((line) => `${line}\n`).join(""));

/** The places in `these` that are left once each of `those` has crossed off the first of its kind. */
function leftOver(these: string[], those: string[]) {
  const left: (string | undefined)[] = [...these];
  for (const line of those) if (left.includes(line)) left[left.indexOf(line)] = undefined;
  return left.flatMap((line, index) => (line === undefined ? [] : [index]));
}

test("lists what is missing and extra, whichever text is longer and however the answer is cut", () => {
  fc.assert(
    fc.property(lines, lines, fc.option(fc.nat(30), { freq: 2 }), (output, answer, cut) => {
      const chunks = cut === null ? [answer] : [answer.slice(0, cut), answer.slice(cut)];
      const found = anyOrder.findDifference(textOf(output), { input: 0, answer: 0, text: () => chunks.map(textOf) });
      const [extra, missing] = [leftOver(output, answer), leftOver(answer, output)];
      if (extra.length + missing.length === 0) return void expect(found).toBeUndefined();
      expect(found).toMatchObject({
        line: extra.length > 0 ? extra[0] + 1 : undefined,
        extra: extra.slice(0, MAX_LISTED).map((index) => output[index]),
        missing: missing.slice(0, MAX_LISTED).map((index) => answer[index]),
      });
      const message = inLanguage(found?.message ?? "");
      const numbers = [extra.length && extra[0] + 1, missing.length, extra.length].filter(Boolean);
      expect(message.match(/\d+/g)?.map(Number)).toEqual(numbers);
      expect(message.includes("repeat")).toBe(answer.includes(output[extra[0]]));
    }),
    RUNS,
  );
});

test("two texts are the same just when their sorted lines are", () => {
  const changed = lines.chain((one) =>
    fc.tuple(fc.constant(one), fc.shuffledSubarray(one, { minLength: one.length }), fc.nat(60)),
  );
  fc.assert(
    fc.property(changed, ([one, shuffled, at]) => {
      const other = shuffled.map((line, index) => (index === at ? [...line].reverse().join("") : line));
      const isSame = anyOrder.isSame(textOf(one), [other.slice(0, 3), other.slice(3)].map(textOf));
      expect(isSame).toBe(one.toSorted().join() === other.toSorted().join());
    }),
    RUNS,
  );
});
