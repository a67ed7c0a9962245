import { LANGUAGES, type Language } from "../text/language.ts";
import { parsePreferences } from "./negotiate.ts";
import { choice } from "./query.ts";

export const LANG_OPTION = choice(
  "The statement's language. It wins over Accept-Language; with neither, English.",
  LANGUAGES,
).optional();

/** A route that takes it has the faults of its input worded in that language. */
export const REPLY_LANG_OPTION = choice(
  "The language of messages, hints, titles and pictures. Codes and ids never change. Accept-Language is not read.",
  LANGUAGES,
).default("en");

/** The best language for an Accept-Language header, or for one locale such as es-MX or zh_cn. */
export function preferredLanguage(header: string | null): Language {
  const preferences = parsePreferences(header ?? "").sort((first, second) => second.quality - first.quality);
  const unnamed = LANGUAGES.find((language) => !preferences.some(({ name }) => name === language));
  for (const { name, quality } of preferences) {
    const [primary] = name.split(/[-_]/, 1);
    const match = name === "*" ? unnamed : LANGUAGES.find((language) => language === primary);
    if (match && quality > 0) return match;
  }
  return "en";
}

export function languageOf(request: Request, query: { lang?: Language }): Language {
  return query.lang ?? preferredLanguage(request.headers.get("Accept-Language"));
}
