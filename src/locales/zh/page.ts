import type * as en from "../en/page.ts";
import { grammarOf } from "../grammar.ts";

const { number, list } = grammarOf("zh");

export const page: typeof en.page = {
  language: "语言",
  automatic: "自动",
  bytes: (count) => `${number(count)} 字节`,

  copied: "已复制",
  copyByHand: "无法使用剪贴板，请手动复制：",
  dismiss: "关闭",

  dropOr: "把文件拖到这里，或",
  openOne: "打开文件",
  place: (line, column) => `第 ${line} 行，第 ${column} 列`,
  fileTooLarge: (name, size) => `无法打开 ${name}：文件有 ${size}，太大了。`,
  fileUnreadable: (name) => `无法打开 ${name}：它可能是文件夹，或已被移走。`,
  oneFileOnly: (count) => `这个框只能放一个文件，不能放 ${count} 个。`,
  filesAreInputs: "这些是输入文件或程序。请提供你的程序写出的文件。",
  filesUnmatched: (names, count) =>
    `无法判断 ${list(names)} 对应哪个测试点。请让每个文件名以 1 到 ${count} 中各不相同的编号结尾，例如 1.out。`,

  loadingEditor: "正在加载编辑器",
  editorFailed: "无法加载编辑器。请检查网络后刷新页面。",
  accepted: "答案正确",
  wrongAnswer: "答案错误",
  presentationError: "格式错误",
  goToLine: (line) => `转到第 ${line} 行`,
  firstDifference: "第一处不同",
  yours: "你的输出",
  expected: "正确输出",
  missing: "缺少",
  extra: "多余",
  hint: "提示：",
};
