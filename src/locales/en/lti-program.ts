import { grammarOf } from "../grammar.ts";

const { number, plural, list } = grammarOf("en");

/** LTI's words for a program that runs in the page. They are loaded with the editor. */
export const ltiProgram = {
  forStudents:
    "Trying costs no attempt. Handing in runs your program on inputs of your own, and your teacher can read it. Your best score counts.",
  tryOnSamples: "Try on the samples",
  passed: (passed: number, total: number) => `Samples passed: ${passed} of ${total}.`,
  notHandedIn: "This was only a try. For a grade, hand your program in.",
  isEmpty: "Write or open a program first.",
  tooLong: (limit: number) => `A program may have at most ${number(limit)} characters. No attempt was used.`,
  noAttemptUsed: "No attempt was used.",
  noOutput: (cases: number[]) =>
    `Your program failed or printed nothing on ${plural(cases.length, "input", "inputs")} ${list(cases)}.`,
  failsSample: "Your program fails a sample, as shown below.",
  wouldUseAttempt: "Handing it in would use an attempt.",
  changedSince: "You have changed your program since you last handed it in.",
  useOutputs: "Run it on my own computer instead, as for C, C++ or Java",
  openOutputs: (open: string, handIn: string) =>
    `Below, press “${open}”, choose all the .out files, and press “${handIn}”.`,
};
