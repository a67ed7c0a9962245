import { grammarOf } from "../grammar.ts";

const { plural, list } = grammarOf("en");

export const page = {
  language: "Language",
  automatic: "Automatic",
  bytes: (count: number) => plural(count, "# byte", "# bytes"),

  copied: "Copied",
  copyByHand: "The clipboard is not available. Copy this by hand:",
  dismiss: "Dismiss",

  dropOr: "Drop a file here, or ",
  openOne: "open one",
  place: (line: number, column: number) => `Line ${line}, column ${column}`,
  fileTooLarge: (name: string, size: string) => `Can't open ${name}. At ${size}, it is too large.`,
  fileUnreadable: (name: string) => `Can't open ${name}. It may be a folder, or have been moved.`,
  oneFileOnly: (count: number) => `This box takes one file, not ${count}.`,
  filesAreInputs: "These are inputs or programs. Give the files that your program wrote.",
  filesUnmatched: (names: string[], count: number) =>
    `Can't tell which case to use for ${list(names)}. End each file's name with its own number from 1 to ${count}, as in 1.out.`,

  loadingEditor: "Loading the editor",
  editorFailed: "The editor could not be loaded. Check your connection, and reload the page.",
  accepted: "Accepted",
  wrongAnswer: "Wrong answer",
  presentationError: "Presentation error",
  goToLine: (line: number) => `Go to line ${line}`,
  firstDifference: "The first difference",
  yours: "Yours",
  expected: "Expected",
  missing: "Missing",
  extra: "Extra",
  hint: "Hint.",
};
