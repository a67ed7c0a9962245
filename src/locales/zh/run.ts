import type * as en from "../en/run.ts";

export const run: typeof en.run = {
  yourProgram: "你的程序",
  writtenIn: "编程语言",
  placeholder: {
    python: "# 用 input() 读入，用 print() 输出。",
    javascript: '// 用 require("fs").readFileSync(0, "utf8") 读入，用 console.log() 输出。',
  },
  save: "保存为文件",
  undo: "恢复我的程序",
  notRunnable: (name) => `无法在这里运行 ${name}。本页面只能运行 Python（.py）和 JavaScript（.js）。`,

  test: "测试我的程序",
  runOnInput: "用我的输入运行",
  stop: "停止",
  stopped: "已停止。",
  running: "正在运行",
  report: "报告",
  outdated: "这份报告是在你上次修改之前生成的。",
  useInput: "用作我的输入",

  downloading: (received, total) => `正在下载运行环境（只需一次）：${received} / ${total}…`,
  starting: "正在启动…",
  slow: "这次运行已经很久了。如果可能是死循环，可以停止它。",
  cannotLoad: (cause) => `无法加载运行环境（${cause}）。请检查网络后重试。`,
  noReply: "等待超时",

  notJudged: "未评测：浏览器达到了自身的限制",
  outOfMemory: "程序需要的内存超过了浏览器能提供的上限。是否有列表在死循环中不断变大？",
  outOfStack: "递归深度超过了浏览器的限制。请检查递归能否到达终止条件；如果能，请改用循环，或在自己的电脑上运行。",
  noFeature:
    "程序用到了浏览器中没有的功能，例如标准库以外的模块。请检查名称是否拼写正确；如果正确，请不要使用它，或在自己的电脑上运行。",
};
