import { useState } from "preact/hooks";
import { toLabel } from "../parts/labels.ts";
import { setLanguage } from "../parts/language.ts";
import { readStored, writeStored } from "../parts/storage.ts";
import { keep, readKept } from "./kept.ts";
import { t } from "./words.ts";

const STORED = "answerkey.language";

export interface LanguageChoice {
  /** Empty for the browser's own language. */
  value: string;
  onPick(language: string): void;
}

/** For the root, since a new language must render everything again. */
export function useLanguage(): LanguageChoice {
  const [value, setValue] = useState(() => readKept<string>("language") ?? readStored("localStorage", STORED));
  setLanguage(value);
  function onPick(language: string): void {
    setValue(language);
    if (!writeStored("localStorage", STORED, language)) keep("language", language);
  }
  return { value, onPick };
}

/** A teacher's problem can use any name, "constructor" included. */
export function lookUp<Value>(table: Record<string, Value>, name: string): Value | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** A name from the API in words: translated if we know it, and otherwise as its author wrote it. */
export function labelOf(name: string): string {
  return lookUp(t.terms, name) ?? toLabel(name);
}

/** An option's value is data, so one that we don't know stays exactly as it is. */
export function choiceLabelOf(value: string): string {
  return lookUp(t.terms, value) ?? value;
}
