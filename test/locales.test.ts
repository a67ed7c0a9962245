/** The type checker finds a missing message. This finds the unused, the untranslated and the needlessly loaded. */
import { describe, expect, test } from "vitest";
import * as locales from "../src/locales/index.ts";

const sources = import.meta.glob<string>(["../src/**/*.{ts,tsx}", "!**/locales/**"], {
  query: "?raw",
  import: "default",
  eager: true,
});
const code = Object.values(sources).join("\n");
/** Read as a member of a catalogue, or taken out of one by name. */
const USES = [/(?<=(?:\b(?:say|t|\w*[wW]ords)|_WORDS(?:\[[^\]]+\]|\.en))\.)\w+/g, /\w+(?=[\w, ]* \} = \w+_WORDS)/g];
const used = new Set(USES.flatMap((use) => code.match(use) ?? []));

const catalogues: [string, any][] = Object.entries(locales).filter(([name]) => name.endsWith("_WORDS"));

describe.each(catalogues)("%s", (_, { en: english, zh: chinese }) => {
  test("has no unused message", () => {
    expect(Object.keys(english).filter((message) => !used.has(message))).toEqual([]);
  });

  test("leaves none in English", () => {
    expect(Object.keys(english).filter((message) => chinese[message] === english[message])).toEqual([]);
  });
});

const bundles = import.meta.glob<string>("../dist/public/{playground,lti}.js", { query: "?raw", import: "default" });

test.each([
  ["playground", ["PAGE_WORDS", "PLAYGROUND_WORDS"]],
  ["lti", ["PAGE_WORDS", "LTI_PAGE_WORDS"]],
])("%s.js holds only its own catalogues", async (page, own) => {
  const bundle = await bundles[`../dist/public/${page}.js`]();
  const held = catalogues.filter(([, { en }]) => Object.keys(en).every((message) => bundle.includes(message)));
  expect(held.map(([name]) => name).sort()).toEqual(["LANGUAGE_WORDS", ...own].sort());
});
