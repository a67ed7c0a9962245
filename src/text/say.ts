import { INPUT_WORDS, RETURN_WORDS, STATEMENT_WORDS, VERDICT_WORDS } from "../locales/index.ts";
import { phrases } from "./language.ts";

/** What the readers, the judge and the statements say. */
export const say = {
  ...phrases(INPUT_WORDS),
  ...phrases(VERDICT_WORDS),
  ...phrases(STATEMENT_WORDS),
  ...phrases(RETURN_WORDS),
};
