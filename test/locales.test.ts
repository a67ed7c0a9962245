/** The type checker finds a missing message. This finds the unused and the untranslated. */
import { describe, expect, test } from "vitest";
import * as locales from "../src/locales/index.ts";

const sources = import.meta.glob<string>(["../src/**/*.{ts,tsx}", "!**/locales/**"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const used = new Set(
  Object.values(sources)
    .join("\n")
    .match(/(?<=(?:\b(?:say|t|\w*[wW]ords)|_WORDS(?:\[[^\]]+\]|\.en))\.)\w+/g),
);

const catalogues: [string, any][] = Object.entries(locales).filter(([name]) => name.endsWith("_WORDS"));

describe.each(catalogues)("%s", (_, { en: english, zh: chinese }) => {
  test("has no unused message", () => {
    expect(Object.keys(english).filter((message) => !used.has(message))).toEqual([]);
  });

  test("leaves none in English", () => {
    expect(Object.keys(english).filter((message) => chinese[message] === english[message])).toEqual([]);
  });
});
