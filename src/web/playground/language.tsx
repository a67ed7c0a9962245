import type { JSX } from "preact";
import type { Options } from "../client.ts";
import { LANGUAGE_NAMES } from "../parts/language.ts";
import { Select } from "../parts/select.tsx";
import { useStored } from "../parts/storage.ts";

const LANGUAGES = Object.entries({ "": "Automatic", ...LANGUAGE_NAMES });

export interface LanguageChoice {
  /** Empty for the browser's own language. */
  lang: string;
  setLang(lang: string): void;
}

export function useLanguage(): LanguageChoice {
  const [lang, setLang] = useStored("localStorage", "answerkey.language");
  return { lang, setLang };
}

export function withLanguage(query: Options, lang: string): Options {
  return lang ? { ...query, lang } : query;
}

export function LanguagePicker({ label, language }: { label: string; language: LanguageChoice }): JSX.Element {
  return <Select label={label} value={language.lang} choices={LANGUAGES} onPick={language.setLang} />;
}
