import type { Language } from "../../problem/statement/wording.ts";
import { ca } from "./ca.ts";
import { en, type Words } from "./en.ts";
import { es } from "./es.ts";
import { zh } from "./zh.ts";

/** The translations are model-written. */
const CATALOGUES: Record<Language, Words> = { en, es, ca, zh };

/** A process speaks one language, which is chosen before its command starts. */
export let words: Words = en;

export function speak(language: Language = "en"): void {
  words = CATALOGUES[language];
}
