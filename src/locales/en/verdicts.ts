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
    "Your program prints something before its answer, such as a prompt, a label or a debug line. Print only the answer.",
  ownWordsFirst:
    "The output starts with words that the statement does not ask for, such as a prompt or a label. What does this exercise ask you to print? Compare the whole output with a sample.",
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
  slashN:
    "The output has the characters /n or \\n where a line should end. A line break is written \\n, with one backslash.",
  commaForPoint: "A real is printed with a comma, as in 0,25. Print a point: 0.25. In Java, format with Locale.ROOT.",
  padding: "A number has too many or too few zeros in front, as with 5 and 05. Write it as the statement does.",
  separators: "The punctuation around the numbers is not the statement's. Compare it with a sample, mark by mark.",
  otherWords:
    "The words around the numbers are not the statement's. Print just those of a sample, and none of your own.",
  endless: "The output is many times as long as the answer. Does a loop that prints go on too long, or never end?",
  emptyLines: "The output has too many or too few empty lines. They count, except at the very end.",
  lineBreaks: "The output is not split into lines as the statement asks. Where should each line end?",
  indentation: "A line starts with too many or too few spaces.",
  tabs: "Tabs and spaces look alike, but count as different. Use the ones that the statement asks for: a tab is \\t.",
  spaces: "There are too many or too few spaces between the values of a line.",
  garbage:
    "The output holds bytes that are not text. Where does the program get them? In C, common causes are a string with no \\0 at its end, a place that was never given a value, and a character that was changed by mistake.",
  constant:
    "The output is the same for every input. Follow one input through the program: where does the result stop depending on it?",
  inputUnchanged:
    "The wrong outputs only repeat the input. What does the program read, and what happens to that before it is printed?",
  someAreEmpty:
    "For some inputs the output is empty, though the answer is not. Follow one of them through the program: why is no result printed?",
  opposite: "Every output is the other of the two answers. What decides which one is printed?",
  inMostCases: "What follows holds for most of the wrong outputs, though not all.",

  // These tell of the answer, so they are shown only where answers are.
  lineByLine: "Take each line by itself.",
  reversed: "The output is the answer in reverse order.",
  reordered: "The output has the answer's values, but in another order.",
  firstMissing: "The answer's first item is missing. Where should the program print it, and what happens there?",
  lastMissing: "The answer's last item is missing. Where should the program print it, and what happens there?",
  firstExtra: "There is one item too many at the start. Which step of the program prints it?",
  lastExtra: "There is one item too many at the end. Which step of the program prints it?",
  startMissing: "The output is only the end of the answer: its start is missing.",
  endMissing: "The output starts as the answer does, but stops too soon.",
  startExtra: "The output ends with the answer, but has more before it. Which step of the program prints that?",
  endExtra: "The output starts with the answer, but goes on after it.",
  oneTooHigh: "Each wrong number is 1 too high. Work a small case by hand: where does the program gain that 1?",
  oneTooLow: "Each wrong number is 1 too low. Work a small case by hand: where does the program lose that 1?",
  wrongSign: "Each wrong number has only its sign wrong.",
  fractionLost:
    "Each wrong number has lost its fraction. Where is that lost: in the reading, a variable's type, a division or the printing?",
  fewDecimals: "Each wrong number is only rounded to fewer decimals than the statement asks.",
  charactersMissing: "The output is the answer with some of its characters left out. Which ones are lost?",
  firstWrong: "Only the first number is wrong.",
  lastWrong: "Only the last number is wrong.",
  unlikeAnswer:
    "The output looks nothing like an answer. Does the program print its result, and is it the program for this exercise?",
  sameWhenWrong:
    "The wrong outputs are all the same, though their answers are not. Where does the program get that result?",
  printedAgain: "The answer is printed more than once.",
  middleWrong: "Only the second of the three numbers is wrong.",
  charactersExtra: "The output is the answer with some characters added. Which ones are too many?",
  sameNumber: (value: string): string =>
    `Each wrong output has a ${value} that does not belong there. Where does the program get that number?`,
  inputFirst:
    "Where the output is wrong, it has the input's first number in a place where that does not belong. Follow such a case through the program: how does that number come to be printed?",
  inputLast:
    "Where the output is wrong, it has the input's last number in a place where that does not belong. Follow such a case through the program: how does that number come to be printed?",
  moreLines: "The output has more lines than the answer. What does the statement ask you to print, and how many times?",
  fewerLines: "The output has fewer lines than the answer.",
};
