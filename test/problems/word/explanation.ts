import fc from "fast-check";
import { expect, test } from "vitest";
import { explained, RUNS } from "../random.ts";

test("the counts spell out the word's letters, and give its difference", async () => {
  const words = fc.oneof(fc.stringMatching(/^[a-zA-Z]{1,99}$/, { size: "max" }), fc.stringMatching(/^[azAZ]{1,99}$/));
  const property = fc.asyncProperty(words, async (word) => {
    const { difference, explanation } = await explained("word", { word });
    const entries = Object.entries<number>(explanation.counts);
    const counts = entries.map(([, count]) => count);
    expect(entries.flatMap(([letter, count]) => Array(count).fill(letter))).toEqual([...word.toLowerCase()].sort());
    expect(Math.min(...counts)).toBeGreaterThan(0);
    expect(Math.max(...counts) - Math.min(...counts)).toBe(difference);
  });
  await fc.assert(property, RUNS);
});
