import type * as en from "../en/trial.ts";

export const trial: typeof en.trial = {
  verdicts: {
    accepted: "答案正确",
    wrong_answer: "答案错误",
    presentation_error: "格式错误",
    time_limit: "运行超时",
    memory_limit: "内存超限",
    output_limit: "输出超限",
    runtime_error: "运行时错误",
    compile_error: "编译错误",
  },

  running: (test, total) => `第 ${test} 个测试点，共 ${total} 个…`,
  shrinking: (bytes, run) => `正在缩小输入：${bytes} 字节，第 ${run} 次运行…`,

  passed: (passed, total) => `共 ${total} 个测试点，通过 ${passed} 个。`,
  skipped: (tests) => `两次耗尽时间或内存，已跳过其余 ${tests} 个。`,
  slowest: (seconds) => `最慢的一个用时 ${seconds} 秒。`,
  failedOn: (test) => `（测试点 ${test}）`,
  shrunk: (from, to, runs) => `经过 ${runs} 次运行，输入已从 ${from} 字节缩小到 ${to} 字节。`,
  shrinkingStopped: "缩小过程已达上限，更小的输入也可能出错。",
  flaky: (failed, runs) =>
    `对这个输入运行 ${runs} 次，程序只错了 ${failed} 次。请检查是否有未初始化的变量、越界的下标或随机数。`,

  input: "输入",
  yourOutput: "你的输出",
  rightOutput: "正确输出",
  standardError: "标准错误的末尾",
  missing: "缺少的行",
  extra: "错误或重复的行",
  likelyMistake: "可能的错误",
  whenItFails: "何时出错",
  evidence: "正确输出的依据",
  empty: "（空）",
  moreLines: (lines) => `… 还有 ${lines} 行`,
  overTime: (seconds) => `程序在 ${seconds} 秒后仍未结束。`,
  keptWaiting: "程序一直在等待，没有结束。是否在休眠或等待按键？",
  overMemory: (megabytes) =>
    `${megabytes ? `程序需要的内存超过了 ${megabytes} MB` : "程序耗尽了内存"}。请检查是否有过大的数组或不会结束的递归。`,
  recursedTooDeep: "程序的递归太深。每次调用都在接近终止条件吗？",
  overProcesses: "程序启动了太多进程。",
  outputWasRight: "输出是正确的，但程序没有正常结束。",
  returnZero: "退出码必须是 0：在 C 语言中，请写 int main，并以 return 0 结束。",
  lastWords: (line) => `它的报错是：${line}`,
  readPastEnd: "程序在输入结束后还在读取。请检查是否多读了一次，比如最后用来等待回车的 input()。",
  wroteFile: (name, expected) => `程序写入了文件 ${name}，但评测不会读取它。请直接输出答案，或写入 ${expected}。`,
  notUtf8: (name) => `${name} 不是以 UTF-8 保存的，其中的汉字等字符会被读错。请另存为 UTF-8。`,
  overOutput: "程序输出了约 8 MiB 或更多。是否在死循环里输出？",
  exited: (code) => `程序结束时的退出码是 ${code}。`,
  killed: (signal) => `程序被信号 ${signal} 终止。`,
  signals: {
    SIGSEGV: "这通常是下标越界或递归过深。",
    SIGFPE: "这通常是除以零。",
    SIGABRT: "这通常是断言失败、未捕获的异常或内存被破坏。",
  },
};
