import type * as en from "../en/pictures.ts";

export const pictures: typeof en.pictures = {
  flat: (value) => `每个格子都是 ${value}`,
  range: (lowest, highest) => `颜色越深，值越大：${lowest} 到 ${highest}`,
  noNumbers: "格子里的数字太小，无法看清，因此省略。",
};
