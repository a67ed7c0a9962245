import { PAGE_WORDS } from "../../locales/index.ts";
import { inCurrentLanguage } from "../../text/language.ts";

export const t = inCurrentLanguage(PAGE_WORDS);
