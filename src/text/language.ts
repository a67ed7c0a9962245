export const LANGUAGES = ["en", "es", "ca", "zh"] as const;
export type Language = (typeof LANGUAGES)[number];
export type Translated<T> = Readonly<Record<Language, T>>;
export type Translatable<T> = Partial<Translated<T>>;

/** Words for a reader: in one language, or in several. The first is for readers whose own is not there. */
export type Phrase = string | Translatable<string>;

export function inLanguage(phrase: Phrase, language: Language = "en"): string {
  return typeof phrase === "string" ? phrase : (phrase[language] ?? Object.values(phrase)[0]);
}

/** A phrase that is worded only when it is read. */
export function phraseOf(word: (language: Language) => string): Translated<string> {
  return {
    get en(): string {
      return word("en");
    },
    get es(): string {
      return word("es");
    },
    get ca(): string {
      return word("ca");
    },
    get zh(): string {
      return word("zh");
    },
  };
}
