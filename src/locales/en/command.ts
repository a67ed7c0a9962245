import { plural } from "../grammar.ts";

/** All that a student reads from the command, but for its help and the mistakes in its flags. */

export const command = {
  verdicts: {
    accepted: "Accepted",
    wrong_answer: "Wrong answer",
    presentation_error: "Presentation error",
    time_limit: "Time limit exceeded",
    output_limit: "Output limit exceeded",
    runtime_error: "Runtime error",
    compile_error: "Compile error",
  },

  compiling: "Compiling…",
  running: (test: number, total: number) => `Test ${test} of ${total}…`,
  stressing: (passed: number, seconds: number) => `Passed: ${passed}. Time left: ${seconds} s…`,
  shrinking: (bytes: number, run: number) =>
    `Shrinking the input: ${plural("en", bytes, "# byte", "# bytes")}, run ${run}…`,

  passed: (passed: number, total: number) => `Passed ${passed} of ${plural("en", total, "# test", "# tests")}.`,
  skipped: (tests: number) => `After several time limits, the rest were skipped: ${tests}.`,
  slowest: (seconds: string) => `The slowest took ${seconds} s.`,
  noMoreInputs: "The problem has no more inputs to try.",
  seed: (seed: string) => `To get these inputs again, add --seed ${seed}`,
  failedOn: (test: string) => `on the test ${test}`,
  shrunk: (from: number, to: number, runs: number) =>
    `Its input was shrunk from ${from} to ${plural("en", to, "# byte", "# bytes")}, in ${plural("en", runs, "# run", "# runs")}.`,
  shrinkingStopped: "Shrinking stopped at its limit, so a smaller input may fail too.",
  flaky: (failed: number, runs: number) =>
    `The program failed on this input in only ${failed} of ${runs} runs. Look for a variable with no first value, an index out of bounds, or random numbers.`,

  input: "Input",
  yourOutput: "Your output",
  rightOutput: "Right output",
  standardError: "End of standard error",
  missing: "Missing lines",
  extra: "Wrong or repeated lines",
  likelyMistake: "Likely mistake",
  evidence: "Evidence for the right output",
  empty: "(empty)",
  moreLines: (lines: number) => `… ${plural("en", lines, "# more line", "# more lines")}`,
  saved: (path: string) => `The input is saved in ${path}`,

  overTime: (seconds: number) => `The program was still running after ${seconds} s.`,
  overOutput: "The program wrote about 8 MiB or more. Is it printing in an endless loop?",
  exited: (code: number) => `The program ended with exit code ${code}.`,
  killed: (signal: string) => `The program was ended by the signal ${signal}.`,
  signals: {
    SIGSEGV: "That is often an index out of bounds, or recursion that goes too deep.",
    SIGFPE: "That is often a division by zero.",
    SIGABRT: "That is often a failed assertion, an uncaught exception or damaged memory.",
  },
  compilerOverLimit: "The compiler took too long, or wrote too much.",
  noMainMethod: "Found no class with public static void main(String[] args).",

  cannotRead: (path: string, cause: string) => `Can't read ${path}: ${cause}`,
  cannotWrite: (path: string, cause: string) => `Can't write ${path}: ${cause}`,
  unknownLanguage: (path: string, extensions: string) =>
    `Can't tell the language of ${path}. Expected one of ${extensions}. For any other, give the command that runs it after --`,
  cannotStart: (command: string, cause: string) =>
    `Can't start ${command}. Check that it is installed and on your PATH. (${cause})`,
  unreachable: (url: string, cause: string) => `Can't reach ${url}: ${cause}`,
  notOurServer: (url: string, status: number) =>
    `${url} answered with HTTP ${status}, and not as answerkey does. Check the address.`,
  needsKey: "This server needs a key. Put it in the environment variable ANSWERKEY_KEY.",
  wrongKey: "This server does not know the key in ANSWERKEY_KEY.",
};
