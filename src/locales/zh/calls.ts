import type * as en from "../en/calls.ts";

export const calls: typeof en.calls = {
  returnedNot: (call, value, right) => `${call} 返回了 ${value}，应为 ${right}。`,
  returned: (call, value) => `${call} 返回了 ${value}。`,
  didNotReturn: (call) => `${call} 没有返回。`,
  printsInstead: "函数打印了答案，但应当返回它。请用 return 代替打印。",
  readsInput: "函数读取了输入，但并没有输入。它的值来自参数。",
  exits: "程序提前退出了。请用 return 代替 exit。",
  missing: (wanted) => `文件中没有定义函数。请在其他函数、类或代码块之外编写 ${wanted}。`,
  onlyOthers: (wanted, found) => `缺少函数 ${wanted}。文件中只定义了 ${found}。`,
  misspelt: (wanted, found) => `函数应命名为 ${wanted}，而你的函数名是 ${found}。是拼写错误吗？`,
  otherParameters: (own, wanted) => `你的函数参数不符：现在是 ${own}，应为 ${wanted}。`,
  otherLanguage: (name, file) => `只能调用 Python 或 JavaScript 文件中的函数 ${name}，而 ${file} 两者都不是。`,
  noFunction: (id) => `${id} 要求编写读取输入的程序，没有可调用的函数。`,
  printed: "调用打印的内容",
  missingItems: "缺少的元素",
  extraItems: "错误或重复的元素",
};
