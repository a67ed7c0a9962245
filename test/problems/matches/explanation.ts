import { expect, test } from "vitest";
import { range, sum } from "../lists.ts";
import { explained } from "../random.ts";
import { matches } from "./oracle.ts";

/** The lit segments of each digit of a seven-segment display, and the strokes of the signs. */
const STROKES: Record<string, string> = {
  ...Object.fromEntries("abcdef bc abdeg abcdg bcfg acdfg acdefg abc abcdefg abcdfg".split(" ").entries()),
  "+": "-|",
  "=": "--",
};

test.each(range(0, 24))("the equations for %i sticks hold, use them all, and are all there are", async (sticks) => {
  const { count, explanation } = await explained("matches", { sticks });
  const equations: string[] = explanation.equations;
  for (const equation of equations) {
    const [a, b] = equation.split(/[+=]/).map(Number);
    expect(equation).toBe(`${a}+${b}=${a + b}`);
    expect(sum([...equation].map((character) => STROKES[character].length))).toBe(sticks);
  }
  expect(new Set(equations).size).toBe(equations.length);
  expect(String(equations.length)).toBe(count);
  expect(count).toBe(matches({ sticks }).count);
});
