import { LANGUAGES, type Language } from "../problem/statement/wording.ts";
import { parsePreferences } from "./negotiate.ts";
import { choice, type QueryOption } from "./query.ts";

export const LANG_OPTION: QueryOption<Language | undefined> = choice(
  "The statement's language. It wins over Accept-Language; with neither, English.",
  LANGUAGES,
  undefined,
);

/** The best language for an Accept-Language header, or for one locale such as es-MX or zh_cn. */
export function preferredLanguage(header: string | null): Language {
  const preferences = parsePreferences(header ?? "").sort((first, second) => second.quality - first.quality);
  for (const { name, quality } of preferences) {
    const isUnnamed = (language: Language): boolean => !preferences.some((other) => other.name === language);
    const match = LANGUAGES.find((language) =>
      name === "*" ? isUnnamed(language) : language === name.split(/[-_]/)[0],
    );
    if (match && quality > 0) return match;
  }
  return "en";
}

export function languageOf(request: Request, query: { lang: Language | undefined }): Language {
  return query.lang ?? preferredLanguage(request.headers.get("Accept-Language"));
}
