import type * as en from "../en/language.ts";

export const language: typeof en.language = {
  name: "中文",
  tag: "zh-Hans",
  sentenceGap: "",
  isLatin: false,
};
