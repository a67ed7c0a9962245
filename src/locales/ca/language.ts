import type * as en from "../en/language.ts";

export const language: typeof en.language = {
  name: "Català",
  tag: "ca",
  sentenceGap: " ",
  isLatin: true,
};
