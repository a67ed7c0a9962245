import type * as en from "../en/trial.ts";

export const trial: typeof en.trial = {
  verdicts: {
    accepted: "答案正确",
    wrong_answer: "答案错误",
    presentation_error: "格式错误",
    time_limit: "运行超时",
    output_limit: "输出超限",
    runtime_error: "运行时错误",
    compile_error: "编译错误",
  },

  running: (test, total) => `第 ${test} 个测试点，共 ${total} 个…`,
  shrinking: (bytes, run) => `正在缩小输入：${bytes} 字节，第 ${run} 次运行…`,

  passed: (passed, total) => `共 ${total} 个测试点，通过 ${passed} 个。`,
  skipped: (tests) => `多次超时，已跳过其余 ${tests} 个。`,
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
  evidence: "正确输出的依据",
  empty: "（空）",
  moreLines: (lines) => `… 还有 ${lines} 行`,
  overTime: (seconds) => `程序在 ${seconds} 秒后仍未结束。`,
  overOutput: "程序输出了约 8 MiB 或更多。是否在死循环里输出？",
  exited: (code) => `程序结束时的退出码是 ${code}。`,
  killed: (signal) => `程序被信号 ${signal} 终止。`,
  signals: {
    SIGSEGV: "这通常是下标越界或递归过深。",
    SIGFPE: "这通常是除以零。",
    SIGABRT: "这通常是断言失败、未捕获的异常或内存被破坏。",
  },
};
