import type * as en from "../en/feedback.ts";

export const feedback: typeof en.feedback = {
  noProgram: "这道题没有提交程序。",
  notGraded: "无法自动评测，因此暂时没有分数。",
};
