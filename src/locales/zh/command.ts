import type * as en from "../en/command.ts";

export const command: typeof en.command = {
  compiling: "正在编译…",
  stressing: (passed, seconds) => `已通过 ${passed} 个，还剩 ${seconds} 秒…`,
  noMoreInputs: "这道题没有更多可试的输入了。",
  seed: (seed) => `要重现这些输入，请加上 --seed ${seed}`,
  saved: (path) => `输入已保存到 ${path}`,

  compilerOverLimit: "编译用时过长或输出过多。",
  noMainMethod: "没有找到含 public static void main(String[] args) 的类。",

  cannotRead: (path, cause) => `无法读取 ${path}：${cause}`,
  cannotWrite: (path, cause) => `无法写入 ${path}：${cause}`,
  unknownLanguage: (path, extensions) =>
    `无法判断 ${path} 的语言。扩展名应为 ${extensions} 之一。其他语言请在 -- 后面写出运行它的命令`,
  cannotStart: (command, cause) => `无法启动 ${command}。请确认它已安装并且在 PATH 中。（${cause}）`,
  brokenToolchain: (language, cause) => `这台机器连空的 ${language} 程序都无法编译运行：${cause}`,
  sandboxFailed: (cause) => `沙箱出错：${cause}`,
  machineBusy: "这台机器太忙，无法运行程序。",
  machineOutOfMemory: "程序运行期间，这台机器的内存耗尽了。",
  diskFull: "临时文件夹所在的磁盘已满。",
  unreachable: (url, cause) => `无法连接 ${url}：${cause}`,
  notOurServer: (url, status) => `${url} 返回了 HTTP ${status}，不像是 answerkey 的应答。请检查地址。`,
  needsKey: "这台服务器需要密钥。请把它放在环境变量 ANSWERKEY_KEY 中。",
  wrongKey: "这台服务器不认识 ANSWERKEY_KEY 中的密钥。",
};
