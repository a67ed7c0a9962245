import { RUN_WORDS } from "../../locales/index.ts";
import { inCurrentLanguage } from "../../text/language.ts";

export const runWords = inCurrentLanguage(RUN_WORDS);
