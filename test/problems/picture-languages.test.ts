import { describe, expect, test } from "vitest";
import { defaultOptions } from "../../src/problem/problem.ts";
import { generateTests } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { wrap } from "../../src/svg/text.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { pictureOf } from "./pictures.ts";

/** English words that Spanish or Catalan spells alike. */
const COGNATES = ["diagonal", "text", "total"];

/** Shorter runs of letters are names, such as A+B=C, or belong to several languages, such as "no". */
function latinWords({ title, description, texts }: Awaited<ReturnType<typeof pictureOf>>): string[] {
  return (
    [title, description, ...texts]
      .join(" ")
      .toLowerCase()
      .match(/\p{Script=Latin}{3,}/gu) ?? []
  );
}

describe.each(problems.filter(({ picture }) => picture))("$id", (problem) => {
  test("has sound pictures in each language, with no English left", { timeout: 60_000 }, async () => {
    const request = { seed: "languages", count: 20, generator: problem.generators.length };
    for (const { name, input } of generateTests(problem, request, defaultOptions(problem))) {
      const english = await pictureOf(problem.id, input);
      expect(english.language).toBeUndefined();
      for (const language of LANGUAGES.filter((each) => each !== "en")) {
        const translated = await pictureOf(problem.id, input, `&lang=${language}`);
        // A picture may quote its input.
        const words = latinWords(translated).filter((word) => !input.toLowerCase().includes(word));
        const foreign = language === "zh" ? words : latinWords(english).filter((word) => !COGNATES.includes(word));
        expect(translated.language).toBe(language);
        expect(
          words.filter((word) => foreign.includes(word)),
          `${name} in ${language}`,
        ).toEqual([]);
      }
    }
  });
});

test.each([
  ["一二三四五六", ["一二三四", "五六"]],
  ["一二三四，五", ["一二三", "四，五"]],
  ["一二三（四）", ["一二三", "（四）"]],
  ["一二三 (1,2)、四", ["一二三", "(1,2)、四"]],
])("%s wraps between characters, and keeps punctuation with its neighbour", (content, lines) => {
  expect(wrap(content, 10, 45)).toEqual(lines);
});
