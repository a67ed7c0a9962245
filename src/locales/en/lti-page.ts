import { grammarOf } from "../grammar.ts";

const { plural, list } = grammarOf("en");

export const ltiPage = {
  loading: "Loading…",
  openFromCourse: "Open the activity from your course.",
  noAnswer: "The server did not answer. What you typed is still here, so try again.",
  refusal: (title: string, detail: string) => `${title}. ${detail}`,
  tryAgain: "Try again",

  standing: "Your standing",
  best: (passed: number, total: number) => `Your best score is ${passed} of ${total}.`,
  earlierGrade: (passed: number, total: number) =>
    `Your grade is still ${passed} of ${total}, from before this exercise was changed.`,
  delivered: "It is in the gradebook.",
  pending: "It is saved, and on its way to the gradebook.",
  refused: "It is saved, but the gradebook refused it. Your instructor can see why.",
  ungraded: "It is saved.",
  withheld: "It is saved. The gradebook has another grade for you, which stays.",
  late: (passed: number, total: number) =>
    `It is saved, but came after the due date. Your grade stays ${passed} of ${total} until your instructor sends it.`,
  attemptsLeft: (left: number, limit: number) => `Attempts left: ${left} of ${limit}.`,
  noAttemptsLeft: "You have no attempts left.",
  noLimit: "You can hand in as often as you like.",
  closed: "This exercise has closed, so nothing more can be handed in.",
  due: (date: string) => `Due: ${date}.`,
  closes: (date: string) => `Closes: ${date}.`,
  closedAt: (date: string) => `Closed: ${date}.`,

  statement: "The statement",
  forStudents:
    "These inputs are your own. Run your program on each, and hand in what it prints. Your best score counts.",
  forInstructors: "This is a preview. Each student gets other inputs, and what you hand in here is not recorded.",
  forGuests: "You are not a student of this course, so what you hand in is judged but not recorded.",
  onlyTotal: "You will see only the total, since a verdict would give each answer away.",
  restored: "The boxes hold your last hand-in.",
  restoredDrafts: "The boxes hold what you last wrote. You have not handed it in yet.",
  scoredWhole: "Each hand-in is scored whole, so leave the right outputs in.",
  notSaved: "Your latest changes could not be saved. Keep this page open until you have handed them in.",
  edited: (cases: number[]) =>
    `The problem has been edited, so ${plural(cases.length, "input", "inputs")} ${list(cases)} ${plural(cases.length, "is", "are")} new. No attempt was used.`,
  notKept: (cases: number[]) => `${plural(cases.length, "Output", "Outputs")} ${list(cases)}: too long to be kept.`,

  runHere: "Run your program here",
  aboutEditor:
    "Write or open a program in Python or JavaScript. This page tries it on the samples, and hands it in for you.",
  openEditor: "Open the editor",
  otherLanguage: "My program is in C, C++ or Java",
  runElsewhere: "Or run it on your own computer",

  files: "All the files",
  downloadAll: "Download all inputs",
  openAll: "Open all outputs",
  dropAll: "Or drop them on this page. End each name with its number, as in 1.out.",
  filled: (cases: number[]) => `Filled ${plural(cases.length, "output", "outputs")} ${list(cases)}.`,

  caseName: (number: number) => `Case ${number}`,
  input: (number: number) => `Input ${number}`,
  output: (number: number) => `Output ${number}`,
  download: "Download",
  copy: "Copy",
  notAnOutputFile: (name: string) =>
    `${name} is an input or a program, not an output. Run your program on the input, and put what it prints here.`,
  replaced: (number: number) => `Input ${number} is new. If you ran your program before the change, run it again.`,
  isConsole: (number: number, line: string) =>
    `Output ${number} has a line from your editor or terminal: “${line}”. Keep only what your program printed, without the input that you typed.`,
  isInput: (number: number, input: number) =>
    `Output ${number} is the same as input ${input}. This box is for what your program prints.`,
  isProgram: (number: number) =>
    `Output ${number} looks like a program. Run it on the input, and put what it prints here.`,

  handIn: "Hand in",
  handingIn: "Handing in…",
  shortcut: "Or press Ctrl+Enter in a box.",
  empty: (blanks: number, total: number) => `${blanks} of ${total} outputs ${plural(blanks, "is", "are")} still empty.`,
  lastAttempt: (cases: number[]) =>
    `This is your last attempt, and ${plural(cases.length, "output", "outputs")} ${list(cases)} ${plural(cases.length, "is", "are")} empty.`,
  unexpectedlyLast:
    "You have only one attempt left now, perhaps because you handed in from another tab. This would use it.",
  alsoCheck: (cases: number[]) => `Check ${plural(cases.length, "case", "cases")} ${list(cases)} too.`,
  handInAnyway: "Hand in anyway",
  keepWorking: "Keep working",

  result: "Result",
  right: (passed: number, total: number) => `${passed} of ${total} right`,
  toMend: "To mend:",
  wrong: "Not right:",
  repeat: "These are the outputs that you last handed in, so no attempt was used.",
};
