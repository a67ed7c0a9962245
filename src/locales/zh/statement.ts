import type * as en from "../en/statement.ts";
import { grammarOf } from "../grammar.ts";

const { one } = grammarOf("zh");

export const statement: typeof en.statement = {
  inputHeading: "输入",
  outputHeading: "输出",
  limitsHeading: "数据范围",
  samplesHeading: "样例",
  noOutput: "（无输出）",
  onlyOutput: "本题没有输入，将结果写到标准输出。",
  streams: "从标准输入读入数据，并将结果写到标准输出。",
  source: (source) => `来源：${source}。`,
  tolerance: (error) => `实数的绝对误差或相对误差不超过 ${error} 即视为正确。`,

  clauses: (subject, clauses) => `${subject}：${clauses.join("；")}。`,
  eachCharacter: (kind) => `每个位置都是${kind}`,
  atMostDecimals: (decimals) => `最多 ${decimals} 位小数`,
  noneTwice: "各项互不相同",
  neverLess: "每一项都不小于前一项",
  eachOnce: "从 1 到其长度的每个数恰好出现一次",
  lengthIn: (least, most, noun) => `${least} 到 ${most} ${one(noun)}`,
  toEndOfLine: "直到行末",
  toEndOfInput: "直到输入结束",
  thenEmptyLine: "以一个空行结束",
  andThen: (sentinel) => `以 ${sentinel} 结束，它本身不计入`,
  startsWith: (words) => `以 ${words} 开头`,
  rowNumberFrom: (first) => `它的序号，从 ${first} 开始`,
  zeroPadded: (width) => `不足 ${width} 位时在前面补零`,
  anyLines: (hasTabs) => `任意多行，直到输入结束${hasTabs ? "，可能含有制表符" : ""}`,
  aTree: "一棵树",
  aDirectedGraph: "有向图",
  anUndirectedGraph: "无向图",
  connected: "图是连通的",
  weaklyConnected: "忽略方向后图是连通的",
  noCycle: "图中无环",
  noLoops: "没有自环",
  loopsAllowed: "可能有自环",
  noRepeats: "没有重边",
  repeatsAllowed: "可能有重边",
};
