/** The page's language, and what its catalogues are made with. */
import { plural as pluralIn } from "../../messages/plural.ts";
import type { Language } from "../../problem/statement/wording.ts";

export type { Language };

export const LANGUAGE_NAMES: Record<Language, string> = { en: "English", es: "Español", ca: "Català", zh: "中文" };

let current: Language = "en";

export function currentLanguage(): Language {
  return current;
}

/** Takes the first of these tags that we speak, or else the browser's. Call it before rendering, from the root. */
export function setLanguage(...wanted: string[]): void {
  const spoken = [...wanted, ...navigator.languages].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  current = spoken.find((tag): tag is Language => Object.hasOwn(LANGUAGE_NAMES, tag)) ?? "en";
  document.documentElement.lang = current === "zh" ? "zh-Hans" : current;
}

/** Messages that are always those of the page's language, so read them while rendering, never at a module's top. */
export function translated<Messages extends object>(catalogues: Record<Language, Messages>): Messages {
  return new Proxy(catalogues.en, { get: (_, name) => catalogues[current][name as keyof Messages] });
}

export function number(value: number, options?: Intl.NumberFormatOptions): string {
  return value.toLocaleString(current, options);
}

/** `plural(2, "# file", "# files")` is "2 files". Chinese has one form, so it needs only `number`. */
export function plural(count: number, one: string, other: string): string {
  return pluralIn(current, count, one, other, number(count));
}

/** "1, 2 and 4". */
export function list(items: readonly (string | number)[], type: Intl.ListFormatType = "conjunction"): string {
  return new Intl.ListFormat(current, { type }).format(items.map(String));
}
