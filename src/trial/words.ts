import { CALL_WORDS, TRIAL_WORDS } from "../locales/index.ts";
import { inCurrentLanguage } from "../text/language.ts";

export const trialWords = inCurrentLanguage(TRIAL_WORDS);
export const callWords = inCurrentLanguage(CALL_WORDS);
