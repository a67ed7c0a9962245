import type * as en from "../en/verdicts.ts";

export const verdicts: typeof en.verdicts = {
  right: "输出正确。",
  notRight: "输出不是正确答案。",
  wrongForm: "输出不符合题面要求的格式。",
  outputIsEmpty: "输出为空，但答案不为空。",
  outputEnds: (lines) => `输出在 ${lines} 行之后结束，但答案还有后续内容。`,
  shouldEnd: (line) => `输出应在第 ${line} 行之前结束。`,
  lineDiffers: (line) => `第 ${line} 行与答案不同。`,
  lineRepeats: (line) => `第 ${line} 行与前面的一行重复。`,
  lineIsExtra: (line) => `第 ${line} 行不在答案中。`,
  lacking: (lines) => `缺少 ${lines} 行`,
  exceeding: (lines) => `多出 ${lines} 行`,
  lineTotals: (faults) => `输出${faults.join("，")}。顺序不限。`,
  exactDecimals: (decimals) => `这个数必须恰好保留 ${decimals} 位小数。`,
  noAnswer: "此输入没有答案",
  noStoredAnswer:
    "本题只保存了自带输入的答案，而这个输入不在其中，因此没有评测。请原样使用样例或发给你的输入：空格和空行也要一致。",
  onlySpacing: "各个值都正确，但它们之间的空格或换行不对。",
  onlyCase: "只有字母的大小写不对：大写和小写视为不同。",
  invisible: (line, code) => `第 ${line} 行含有不可见字符 ${code}。`,
  strayMark: (line) => `第 ${line} 行含有多余的字节顺序标记 U+FEFF，它是不可见的。`,
  lookAlike: (line, character) => `第 ${line} 行含有 ${character}，它只是看起来像半角的 ASCII 字符。`,
  decomposed: (line, letter) =>
    `第 ${line} 行的 ${letter} 由字母和单独的附加符号组成，而答案中它是一个字符。两者只是看起来相同。`,
  composed: (line, letter) =>
    `第 ${line} 行的 ${letter} 是一个字符，而答案中它由字母和单独的附加符号组成。两者只是看起来相同。`,
  doubledReturn: "各行以 \\r\\r\\n 结尾，因此每行之后多出一个空行。请只输出 \\n：在 Windows 上它会自动变成 \\r\\n。",
  severalFit: (mistakes, inputs) =>
    `有 ${mistakes} 种已知错误都会得到这个输出，${inputs > 1 ? "这些" : "这个"}输入无法区分它们。`,

  extraText: "你的程序在答案之前输出了别的内容，例如输入提示或调试信息。请只输出答案。",
  decimalPoint: "整数被输出成了带小数点的形式。它是浮点类型，还是除法的结果？",
  decimals:
    '请按题面要求的小数位数输出每个实数，末尾的零也要保留。保留两位时，Python 用 f"{x:.2f}"，C 和 Java 用 printf("%.2f", x)，JavaScript 用 x.toFixed(2)。Python 的 round() 会去掉末尾的零。',
  collection: "输出中有括号、逗号或引号，像是直接输出了整个列表或元组。请只输出其中的值。",
  caseOrSpacing: "请严格按题面书写：大小写、空格和换行都必须一致。",
  wrapped: (bits) => `某个数可能超出了 ${bits} 位整数的范围而溢出。你的数值最大能到多少？`,
  neitherAnswer: "输出不是题面允许的两种答案中的任何一种。",
};
