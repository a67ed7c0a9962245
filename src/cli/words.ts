import { COMMAND_WORDS } from "../locales/index.ts";
import { inCurrentLanguage } from "../text/language.ts";

export const words = inCurrentLanguage(COMMAND_WORDS);
