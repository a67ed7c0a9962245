import { PLAYGROUND_WORDS } from "../../locales/index.ts";
import { inCurrentLanguage } from "../../text/language.ts";

export const t = inCurrentLanguage(PLAYGROUND_WORDS);
