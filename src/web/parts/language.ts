/** The page's language. */
import { type Grammar, grammarOf } from "../../locales/grammar.ts";
import { LANGUAGE_WORDS } from "../../locales/index.ts";
import { currentLanguage, LANGUAGES, type Language, setCurrentLanguage } from "../../text/language.ts";

export const LANGUAGE_NAMES = Object.fromEntries(
  LANGUAGES.map((language) => [language, LANGUAGE_WORDS[language].name]),
);

/** Takes the first of these tags that we speak, or else the browser's. Call it before rendering, from the root. */
export function setLanguage(...wanted: string[]): void {
  const spoken = [...wanted, ...navigator.languages].map((tag) => tag.toLowerCase().split(/[-_]/)[0]);
  setCurrentLanguage(spoken.find((tag): tag is Language => Object.hasOwn(LANGUAGE_NAMES, tag)));
  document.documentElement.lang = LANGUAGE_WORDS[currentLanguage()].tag;
}

export const number: Grammar["number"] = (...given) => grammarOf(currentLanguage()).number(...given);
export const listInWords: Grammar["list"] = (...given) => grammarOf(currentLanguage()).list(...given);
