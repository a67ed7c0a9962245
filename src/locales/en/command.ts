/** What a student reads from the command alone, but for its help and the mistakes in its flags. */

export const command = {
  compiling: "Compiling…",
  stressing: (passed: number, seconds: number) => `Passed: ${passed}. Time left: ${seconds} s…`,
  noMoreInputs: "The problem has no more inputs to try.",
  seed: (seed: string) => `To get these inputs again, add --seed ${seed}`,
  saved: (path: string) => `The input is saved in ${path}`,

  compilerOverLimit: "The compiler took too long, or wrote too much.",
  noMainMethod: "Found no class with public static void main(String[] args).",

  cannotRead: (path: string, cause: string) => `Can't read ${path}: ${cause}`,
  cannotWrite: (path: string, cause: string) => `Can't write ${path}: ${cause}`,
  unknownLanguage: (path: string, extensions: string) =>
    `Can't tell the language of ${path}. Expected one of ${extensions}. For any other, give the command that runs it after --`,
  cannotStart: (command: string, cause: string) =>
    `Can't start ${command}. Check that it is installed and on your PATH. (${cause})`,
  brokenToolchain: (language: string, cause: string) =>
    `This machine can't build and run even an empty ${language} program: ${cause}`,
  sandboxFailed: (cause: string) => `The sandbox failed: ${cause}`,
  machineBusy: "This machine is too busy to run the program.",
  machineOutOfMemory: "This machine ran out of memory while the program ran.",
  diskFull: "The disk that holds the temporary folder is full.",
  unreachable: (url: string, cause: string) => `Can't reach ${url}: ${cause}`,
  notOurServer: (url: string, status: number) =>
    `${url} answered with HTTP ${status}, and not as answerkey does. Check the address.`,
  needsKey: "This server needs a key. Put it in the environment variable ANSWERKEY_KEY.",
  wrongKey: "This server does not know the key in ANSWERKEY_KEY.",
};
