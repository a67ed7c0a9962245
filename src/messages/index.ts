/** What the readers and the judge say. A message is made without a language, and worded only when someone reads it. */
import { inLanguage, type Language, type Phrase, phraseOf, type Translated } from "../text/language.ts";
import { ca } from "./ca.ts";
import { en, type Messages } from "./en.ts";
import { es } from "./es.ts";
import { zh } from "./zh.ts";

const CATALOGUES: Translated<Messages> = { en, es, ca, zh };

type Part<Given> = Given extends string ? Phrase : Given extends string[] ? readonly Phrase[] : Given;
type Saying<Message> = Message extends (...parts: infer Parts) => string
  ? (...parts: { [Index in keyof Parts]: Part<Parts[Index]> }) => Phrase
  : Phrase;

function worded(part: unknown, language: Language): unknown {
  if (Array.isArray(part)) return part.map((each) => worded(each, language));
  return typeof part === "object" && part && !("min" in part) ? inLanguage(part, language) : part;
}

function sayingOf(name: keyof Messages): unknown {
  const messageIn = (language: Language): unknown => CATALOGUES[language][name];
  if (typeof en[name] === "string") return phraseOf((language) => messageIn(language) as string);
  return (...parts: unknown[]) =>
    phraseOf((language) =>
      (messageIn(language) as (...given: unknown[]) => string)(...(worded(parts, language) as unknown[])),
    );
}

/** Each message of the catalogues, as a phrase. Where a message takes text, it takes a phrase here. */
export const say = Object.fromEntries(Object.keys(en).map((name) => [name, sayingOf(name as keyof Messages)])) as {
  readonly [Name in keyof Messages]: Saying<Messages[Name]>;
};
