/** The type checker finds a missing message. This finds the unused and the untranslated. */
import { describe, expect, test } from "vitest";

const sources = import.meta.glob<string>("../../src/web/**/*.{ts,tsx}", {
  query: "?raw",
  import: "default",
  eager: true,
});
const catalogues = import.meta.glob<any>("../../src/web/*/messages/{en,zh}.ts", { eager: true });
const folders = Object.keys(catalogues).flatMap((path) => /^(.*\/)messages\/en\.ts$/.exec(path)?.[1] ?? []);

test("the shared parts have a catalogue", () => {
  expect(folders).toContain("../../src/web/parts/");
});

describe.each(folders)("%s", (folder) => {
  const { en } = catalogues[`${folder}messages/en.ts`];
  const { zh } = catalogues[`${folder}messages/zh.ts`];

  test("uses each of its messages", () => {
    const code = Object.entries(sources).flatMap(([path, text]) => (path.startsWith(folder) ? text : []));
    const used = new Set(code.join("\n").match(/(?<=\bt\.)\w+/g));
    expect(Object.keys(en).filter((name) => !used.has(name))).toEqual([]);
  });

  test("leaves none in English", () => {
    expect(Object.keys(en).filter((name) => zh[name] === en[name])).toEqual([]);
  });
});
