import type * as en from "../en/lti-program.ts";
import { grammarOf } from "../grammar.ts";

const { number, list } = grammarOf("zh");

export const ltiProgram: typeof en.ltiProgram = {
  forStudents: "试运行不消耗提交次数。提交时，程序会用你专属的输入运行，老师可以阅读你的程序。以最好成绩为准。",
  tryOnSamples: "用样例试运行",
  passed: (passed, total) => `${total} 个样例中通过了 ${passed} 个。`,
  notHandedIn: "这只是试运行。要获得成绩，请提交程序。",
  isEmpty: "请先编写或打开一个程序。",
  tooLong: (limit) => `程序最多可有 ${number(limit)} 个字符。没有消耗提交次数。`,
  noAttemptUsed: "没有消耗提交次数。",
  noOutput: (cases) => `你的程序在输入 ${list(cases)} 上出错或没有输出。`,
  failsSample: "你的程序没有通过样例，详见下方。",
  wouldUseAttempt: "提交会消耗一次提交次数。",
  changedSince: "上次提交之后，你修改过程序。",
  useOutputs: "改在自己的电脑上运行（例如 C、C++ 或 Java）",
  openOutputs: (open, handIn) => `在下方点击“${open}”，选择所有 .out 文件，再点击“${handIn}”。`,
};
