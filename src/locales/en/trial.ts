import { plural } from "../grammar.ts";

/** The report on a student's program, which the command and the pages both give. */
export const trial = {
  verdicts: {
    accepted: "Accepted",
    wrong_answer: "Wrong answer",
    presentation_error: "Presentation error",
    time_limit: "Time limit exceeded",
    memory_limit: "Memory limit exceeded",
    output_limit: "Output limit exceeded",
    runtime_error: "Runtime error",
    compile_error: "Compile error",
  },

  running: (test: number, total: number) => `Test ${test} of ${total}…`,
  shrinking: (bytes: number, run: number) =>
    `Shrinking the input: ${plural("en", bytes, "# byte", "# bytes")}, run ${run}…`,

  passed: (passed: number, total: number) => `Passed ${passed} of ${plural("en", total, "# test", "# tests")}.`,
  skipped: (tests: number) => `After running out of time or memory twice, the rest were skipped: ${tests}.`,
  slowest: (seconds: string) => `The slowest took ${seconds} s.`,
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
  whenItFails: "When it fails",
  evidence: "Evidence for the right output",
  empty: "(empty)",
  moreLines: (lines: number) => `… ${plural("en", lines, "# more line", "# more lines")}`,
  overTime: (seconds: number) => `The program was still running after ${seconds} s.`,
  keptWaiting: "The program kept waiting, and never ended. Does it sleep, or wait for a key?",
  overMemory: (megabytes: number | undefined) =>
    `The program ${megabytes ? `needed more than ${megabytes} MB` : "ran out"} of memory. Look for a very large array, or recursion that never ends.`,
  recursedTooDeep: "The program's recursion went too deep. Does every call come closer to a case that ends it?",
  overProcesses: "The program started too many processes.",
  outputWasRight: "The output was right, but the run did not end well.",
  returnZero: "It must be 0: in C, write int main and end it with return 0.",
  lastWords: (line: string) => `It said: ${line}`,
  readPastEnd:
    "The program read past the end of its input. Look for one read too many, such as a last input() that waits for Enter.",
  wroteFile: (name: string, expected: string) =>
    `The program wrote to the file ${name}, which is not read. Print the answer, or write it to ${expected}.`,
  notUtf8: (name: string) =>
    `${name} is not saved as UTF-8, so its accents and other letters are misread. Save it as UTF-8.`,
  overOutput: "The program wrote about 8 MiB or more. Is it printing in an endless loop?",
  exited: (code: number) => `The program ended with exit code ${code}.`,
  killed: (signal: string) => `The program was ended by the signal ${signal}.`,
  signals: {
    SIGSEGV: "That is often an index out of bounds, or recursion that goes too deep.",
    SIGFPE: "That is often a division by zero.",
    SIGABRT: "That is often a failed assertion, an uncaught exception or damaged memory.",
  },
};
