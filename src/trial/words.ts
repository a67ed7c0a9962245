import { TRIAL_WORDS } from "../locales/index.ts";
import { inCurrentLanguage } from "../text/language.ts";

export const trialWords = inCurrentLanguage(TRIAL_WORDS);
