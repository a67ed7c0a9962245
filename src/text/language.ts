/**
 * Translating. A catalogue is an object of messages, with one for each language. A server has readers of many languages,
 * so it makes phrases, and words them at its edge. The command and a page have one reader, and word a message at once.
 */
import { LANGUAGES } from "../locales/index.ts";

export { LANGUAGES };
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
  const phrase = {};
  for (const language of LANGUAGES)
    Object.defineProperty(phrase, language, { enumerable: true, get: () => word(language) });
  return phrase as Translated<string>;
}

type Argument<Given> = Given extends string ? Phrase : Given extends string[] ? readonly Phrase[] : Given;

/** Where a message takes text, its phrase takes a phrase. */
export type Phrases<Catalogue> = {
  readonly [Name in keyof Catalogue]: Catalogue[Name] extends (...given: infer Given) => string
    ? (...given: { [Index in keyof Given]: Argument<Given[Index]> }) => Translated<string>
    : Translated<string>;
};

type Message = string | ((...given: never[]) => string);

function worded(given: unknown, language: Language): unknown {
  if (Array.isArray(given)) return given.map((each) => worded(each, language));
  const isPhrase = typeof given === "object" && given !== null && LANGUAGES.some((known) => known in given);
  return isPhrase ? inLanguage(given, language) : given;
}

/**
 * Turns a catalogue of messages in each language into phrases, which reach each reader in their own.
 * @example
 * const say = phrases({ en: { odd: (n: number) => `${n} is odd.` }, es: { odd: (n: number) => `${n} es impar.` } });
 * say.odd(3); // { en: "3 is odd.", es: "3 es impar." }
 */
export function phrases<Catalogue extends Record<keyof Catalogue, Message>>(
  catalogues: Translatable<Catalogue>,
): Phrases<Catalogue> {
  const [first] = Object.values(catalogues);
  const phraseFor = (name: keyof Catalogue, given: unknown[]): Translated<string> =>
    phraseOf((language) => {
      const message: Message = (catalogues[language] ?? first)[name];
      return typeof message === "string" ? message : message(...(worded(given, language) as never[]));
    });
  const entries = (Object.keys(first) as (keyof Catalogue)[]).map((name) => [
    name,
    typeof first[name] === "string" ? phraseFor(name, []) : (...given: unknown[]) => phraseFor(name, given),
  ]);
  return Object.fromEntries(entries);
}

let current: Language = "en";

export function currentLanguage(): Language {
  return current;
}

export function setCurrentLanguage(language: Language = "en"): void {
  current = language;
}

/** A catalogue that is always in the current language, so read a message where it is shown, never at a module's top. */
export function inCurrentLanguage<Catalogue extends object>(catalogues: Translated<Catalogue>): Catalogue {
  return new Proxy(catalogues.en, { get: (_, name) => catalogues[current][name as keyof Catalogue] });
}
