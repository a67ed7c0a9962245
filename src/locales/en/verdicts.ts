import { grammarOf } from "../grammar.ts";

const { counted } = grammarOf("en");

export const verdicts = {
  right: "The output is right.",
  notRight: "The output is not a right answer.",
  wrongForm: "The output is not in the form that the statement asks for.",
  outputIsEmpty: "The output is empty, but the answer goes on.",
  outputEnds: (lines: number): string => `The output ends after ${counted(lines, "line")}, but the answer goes on.`,
  shouldEnd: (line: number): string => `The output should end before line ${line}.`,
  lineDiffers: (line: number): string => `Line ${line} differs from the answer.`,
  lineRepeats: (line: number): string => `Line ${line} repeats an earlier line.`,
  lineIsExtra: (line: number): string => `Line ${line} is not in the answer.`,
  lacking: (lines: number): string => `lacks ${counted(lines, "line")}`,
  exceeding: (lines: number): string => `has ${counted(lines, "extra line")}`,
  lineTotals: (faults: string[]): string => `The output ${faults.join(" and ")}. Any order is right.`,
  exactDecimals: (decimals: number): string => `That number must have exactly ${counted(decimals, "decimal")}.`,
  noAnswer: "No answer for this input",
  noStoredAnswer:
    "This problem has answers only for its own inputs, and this is not one of them, so nothing was judged. Use a sample or an input that you were given, just as it is: spaces and empty lines count.",
  onlySpacing: "The values are right, but the spaces or line breaks between them are not.",
  onlyCase: "Only the letter case is wrong: upper and lower case count as different.",
  invisible: (line: number, code: string): string => `Line ${line} holds ${code}, a character that can't be seen.`,
  strayMark: (line: number): string => `Line ${line} holds U+FEFF, a byte order mark too many, which can't be seen.`,
  lookAlike: (line: number, character: string): string =>
    `Line ${line} holds ${character}, which only looks like its ASCII twin.`,
  decomposed: (line: number, letter: string): string =>
    `Line ${line} holds ${letter} as a letter and a separate accent, but the answer has it as one character. The two only look the same.`,
  composed: (line: number, letter: string): string =>
    `Line ${line} holds ${letter} as one character, but the answer has it as a letter and a separate accent. The two only look the same.`,
  doubledReturn:
    "Lines end in \\r\\r\\n, which leaves an empty line after each. Print \\n alone: on Windows it becomes \\r\\n by itself.",
  severalFit: (mistakes: number, inputs: number): string =>
    `${mistakes} known mistakes print just this, and ${inputs > 1 ? "these inputs" : "this input"} can't tell them apart.`,

  // Slips. None says that an answer is right, since a student may be shown only a total.
  extraText:
    "Your program prints something before its answer, such as a prompt or a debug line. Print only the answer.",
  decimalPoint:
    "A whole number is printed with a decimal point. Is it held in a floating-point type, or the result of a division?",
  decimals:
    'Print each real with just as many decimals as the statement asks, zeros included. For two, use f"{x:.2f}" in Python, printf("%.2f", x) in C and Java, or x.toFixed(2) in JavaScript. Python\'s round() drops the last zeros.',
  collection:
    "The output has brackets, commas or quotes, as when a whole list or tuple is printed. Print the values themselves.",
  caseOrSpacing:
    "Write words just as the statement does: upper and lower case count, and so do spaces and line breaks.",
  wrapped: (bits: number): string =>
    `A number may have overflowed a ${bits}-bit integer and wrapped around. How large can your values get?`,
  neitherAnswer: "The output is neither of the two answers that the statement allows.",
};
