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
  due: (date: string) => `Due: ${date}.`,
  closes: (date: string) => `Closes: ${date}.`,

  statement: "The statement",
  forStudents:
    "These inputs are your own. Run your program on each, and hand in what it prints. Your best score counts.",
  forInstructors: "This is a preview. Each student gets other inputs, and what you hand in here is not recorded.",
  forGuests: "You are not a student of this course, so what you hand in is judged but not recorded.",
  onlyTotal: "You will see only the total, since a verdict would give each answer away.",
  restored: "The boxes hold your last hand-in. Each hand-in is scored whole, so leave the right outputs in.",
  notKept: (cases: number[]) => `${plural(cases.length, "Output", "Outputs")} ${list(cases)}: too long to be kept.`,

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

  handIn: "Hand in",
  handingIn: "Handing in…",
  shortcut: "Or press Ctrl+Enter in a box.",
  empty: (blanks: number, total: number) => `${blanks} of ${total} outputs ${plural(blanks, "is", "are")} still empty.`,
  lastAttempt: (cases: number[]) =>
    `This is your last attempt, and ${plural(cases.length, "output", "outputs")} ${list(cases)} ${plural(cases.length, "is", "are")} empty.`,
  handInAnyway: "Hand in anyway",
  keepWorking: "Keep working",

  result: "Result",
  right: (passed: number, total: number) => `${passed} of ${total} right`,
  toMend: "To mend:",
  repeat: "These are the outputs that you last handed in, so no attempt was used.",
};
