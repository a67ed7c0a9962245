import type * as en from "../en/lti-page.ts";
import { grammarOf } from "../grammar.ts";

const { list } = grammarOf("zh");

export const ltiPage: typeof en.ltiPage = {
  loading: "正在加载…",
  openFromCourse: "请从课程中打开此活动。",
  noAnswer: "服务器没有响应。你输入的内容还在，请重试。",
  refusal: (title, detail) => `${title}。${detail}`,
  tryAgain: "重试",

  standing: "你的进度",
  best: (passed, total) => `你的最好成绩是 ${passed}/${total}。`,
  earlierGrade: (passed, total) => `你的成绩仍为 ${passed}/${total}，是练习更改之前取得的。`,
  delivered: "成绩已记入成绩册。",
  pending: "成绩已保存，正在发往成绩册。",
  refused: "成绩已保存，但成绩册拒绝接收。老师可以看到原因。",
  ungraded: "成绩已保存。",
  withheld: "成绩已保存。成绩册中已有你的另一个成绩，该成绩保持不变。",
  late: (passed, total) => `成绩已保存，但提交时已过截止时间。在老师发送之前，成绩册中仍为 ${passed}/${total}。`,
  attemptsLeft: (left, limit) => `还可提交 ${left} 次（共 ${limit} 次）。`,
  noAttemptsLeft: "你的提交次数已用完。",
  noLimit: "提交次数不限。",
  due: (date) => `截止时间：${date}。`,
  closes: (date) => `关闭时间：${date}。`,

  statement: "题目描述",
  forStudents: "这些输入是你专属的。请用你的程序逐个运行，并提交程序的输出。以最好成绩为准。",
  forInstructors: "这是预览。每位学生得到的输入各不相同，你在这里提交的内容不会被记录。",
  forGuests: "你不是本课程的学生，提交的内容会被评测，但不会被记录。",
  onlyTotal: "你只能看到总分，因为逐个显示评测结果会泄露答案。",
  restored: "框中是你上次提交的内容。每次提交都整体计分，请保留正确的输出。",
  notKept: (cases) => `输出 ${list(cases)} 太长，未能保存。`,

  files: "全部文件",
  downloadAll: "下载全部输入",
  openAll: "打开全部输出",
  dropAll: "也可以把文件拖到本页。文件名请以编号结尾，例如 1.out。",
  filled: (cases) => `已填入输出 ${list(cases)}。`,

  caseName: (number) => `测试点 ${number}`,
  input: (number) => `输入 ${number}`,
  output: (number) => `输出 ${number}`,
  download: "下载",
  copy: "复制",

  handIn: "提交",
  handingIn: "正在提交…",
  shortcut: "也可以在框中按 Ctrl+回车。",
  empty: (blanks, total) => `${total} 个输出中还有 ${blanks} 个是空的。`,
  lastAttempt: (cases) => `这是你最后一次提交机会，而输出 ${list(cases)} 还是空的。`,
  handInAnyway: "仍然提交",
  keepWorking: "继续作答",

  result: "结果",
  right: (passed, total) => `${total} 个中有 ${passed} 个正确`,
  toMend: "需要修改：",
  repeat: "这些输出与你上次提交的相同，因此没有消耗提交次数。",
};
