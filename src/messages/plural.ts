import type { Language } from "../text/language.ts";

const rules: Partial<Record<Language, Intl.PluralRules>> = {};

/** `plural("en", 2, "# row", "# rows")` is "2 rows". Chinese has one form. */
export function plural(language: Language, count: number, one: string, other: string, shown = `${count}`): string {
  rules[language] ??= new Intl.PluralRules(language);
  return (rules[language].select(count) === "one" ? one : other).replace("#", shown);
}
