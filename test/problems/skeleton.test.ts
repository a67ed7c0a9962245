/** The shape of the built-in problems' folders, and the help that the kit gives in an editor. */
import { describe, expect, test } from "vitest";
import * as kit from "../../src/kit.ts";
import { problems } from "../../src/problems/index.ts";
import { LANGUAGES } from "../../src/text/language.ts";

const sources = Object.entries(
  import.meta.glob<string>("../../src/{problems,problem,format,svg,text,locales}/**/*.ts", {
    query: "?raw",
    import: "default",
    eager: true,
  }),
).map(([path, code]) => ({ path: path.replace("../../src/", ""), code }));

const SKELETON = ["explain", "generate", "index", "mistakes", "picture", "solve", "words"];

/** `is-valley` lives with `valleys`. */
describe.each(problems.map(({ id }) => id).filter((id) => id !== "is-valley"))("%s", (id) => {
  const files = sources.filter(({ path }) => path.startsWith(`problems/${id}/`));
  const others = files.filter(({ path }) => !path.endsWith("/words.ts"));

  test("has the seven usual files, and at most one more", () => {
    const paths = files.map(({ path }) => path);
    expect(paths).toEqual(expect.arrayContaining(SKELETON.map((name) => `problems/${id}/${name}.ts`)));
    expect(paths.length).toBeLessThanOrEqual(8);
  });

  test("has a block of words for each language, typed by the English one", () => {
    const code = files.find((file) => !others.includes(file))?.code ?? "";
    const translations = code.match(/(?<=^const )\w+(?=: typeof en = \{$)/gm) ?? [];
    expect(["en", ...translations].sort()).toEqual([...LANGUAGES].sort());
  });

  test("uses each of its messages, and each of its picture's words", async () => {
    const { say, pictureWords } = await import(`../../src/problems/${id}/words.ts`);
    const used = new Set(
      others.flatMap(({ code }) => code.match(/(?<=\b(?:say|words|\w+\[language\])\.|")\w+/g) ?? []),
    );
    expect(Object.keys({ ...say, ...pictureWords.en }).filter((name) => !used.has(name))).toEqual([]);
  });
});

test("only a words.ts translates a problem", () => {
  const translating = sources.filter(
    ({ path, code }) => path.startsWith("problems/") && /\p{Script=Han}|\b(es|ca|zh):|"(es|ca|zh)"/u.test(code),
  );
  expect(translating.map(({ path }) => path).filter((path) => !path.endsWith("/words.ts"))).toEqual([]);
});

test("each function that the kit exports has a doc comment with an example", () => {
  const code = sources.flatMap(({ path, code }) => (path.startsWith("problems/") ? [] : code)).join("\n");
  const shown = Array.from(code.matchAll(/@example((?:(?!\*\/).)*)\*\/\nexport function (\w+)/gs))
    .filter(([, example, name]) => example.includes(`${name}(`))
    .map(([, , name]) => name);
  const functions = [...Object.entries(kit), ...Object.entries(kit.svg)].filter(
    ([, value]) => typeof value === "function" && !(value.prototype instanceof Error),
  );
  expect(functions.length).toBeGreaterThan(40);
  expect(functions.map(([name]) => name).filter((name) => !shown.includes(name))).toEqual([]);
});
