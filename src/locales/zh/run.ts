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

  otherLanguage: "我的程序是用 C、C++ 或 Java 写的",
  myLanguage: "我的语言",
  myComputer: "我的电脑",
  makeFolder: (file) => `新建一个文件夹，把程序保存在里面，命名为 ${file}。`,
  nameClass: "类名用 Main，并去掉 package 那一行。",
  saveInputs: (first) => `下载输入文件；如果是 zip，请先解压。把 ${first} 和其他输入文件移到该文件夹。`,
  openTerminal: {
    Windows: "在文件资源管理器中打开该文件夹，点击地址栏，输入 cmd 并按回车，即可打开终端。",
    macOS: "打开“终端”应用，输入 cd 和一个空格，把文件夹拖进窗口，再按回车。",
    Linux: "打开该文件夹，在空白处点击右键，选择“在终端中打开”。",
  },
  compile: "把下面的命令粘贴到终端并按回车。它会编译程序；一切正常时不会显示任何内容。",
  ifNotFound: "如果提示找不到命令：",
  installJava: "请安装 JDK（例如从 adoptium.net 下载），然后重新打开终端。",
  installCompiler: {
    Windows: "请安装 GCC（例如从 winlibs.com 下载），把它的 bin 文件夹加入 PATH，然后重新打开终端。",
    macOS: "请先运行 xcode-select --install 再试。",
    Linux: "请安装 gcc 和 g++。在 Ubuntu 上先运行 sudo apt install build-essential 再试。",
  },
  runAll: (first) =>
    `再运行下面的命令。它会用每个输入运行程序，并把输出保存为 ${first} 等文件。如果一直不结束，请按 Ctrl+C。`,
  copy: "复制",
  saveInput: "保存我的输入",
  checkOutput: "在“检查我的输出”中打开该文件。",
};
