import type * as en from "../en/language.ts";

export const language: typeof en.language = {
  name: "Español",
  tag: "es",
  sentenceGap: " ",
  isLatin: true,
};
