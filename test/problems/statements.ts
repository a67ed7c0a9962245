import { expect, test } from "vitest";
import type { Problem } from "../../src/problem/problem.ts";
import { call } from "../support.ts";

export const LANGUAGES = ["en", "es", "ca", "zh"];

const LIMITS_HEADINGS: Record<string, string> = { en: "Limits", es: "Límites", ca: "Límits", zh: "数据范围" };

export const statement = (id: string, query = "", headers = {}) =>
  call(`/v1/problems/${id}/statement${query}`, { headers });

export const markdown = async (id: string, query: string) => (await statement(id, `?format=markdown&${query}`)).text();

const codeIn = (text: string) => [...new Set(text.match(/`[^`\n]+`/g))].sort();

const unescapeHtml = (html: string) => html.replaceAll("&lt;", "<").replaceAll("&gt;", ">");

/** `ranges` are the contest limits, written out apart from the code that defines them. */
export function testStatement({ id, title, contestRules }: Problem, ranges: string[]) {
  test.each(LANGUAGES)("its statement in %s has the right limits and samples, in both formats", async (lang) => {
    const { samples }: any = await (await call(`/v1/problems/${id}`)).json();
    const texts = samples.flatMap(({ input, output }: any) => (output ? [input, output] : [input]));

    const [, limits, rest] = (await markdown(id, `lang=${lang}`)).split(
      new RegExp(`## ${LIMITS_HEADINGS[lang]}\n([^#]+)`),
    );
    for (const limit of ranges) expect(limits).toContain(limit);
    expect(limits.match(/^- (?!-?\d+ ≤)/gm) ?? []).toHaveLength(contestRules.length);
    expect(Array.from(rest.matchAll(/```\n([^`]*)```/g), (match) => match[1])).toEqual(texts);

    const page = await (await statement(id, `?lang=${lang}`)).text();
    expect(page).toContain(`<html lang="${lang}">`);
    expect(Array.from(page.matchAll(/<td><pre>([^<]*)<\/pre>/g), (match) => unescapeHtml(match[1]))).toEqual(texts);
  });

  test("its statement differs in each language, but for its symbols and literal text", async () => {
    const texts = await Promise.all(LANGUAGES.map((lang) => markdown(id, `lang=${lang}`)));
    expect(texts[0]).toMatch(new RegExp(`^# ${title.replace("?", "\\?")}\n`));
    expect(new Set(texts.map((text) => text.split("\n")[2])).size).toBe(4);
    for (const text of texts) expect(codeIn(text)).toEqual(codeIn(texts[0]));
  });
}
