import { LTI_PAGE_WORDS } from "../../locales/index.ts";
import { inCurrentLanguage } from "../../text/language.ts";

export const t = inCurrentLanguage(LTI_PAGE_WORDS);
