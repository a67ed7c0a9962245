/** The editor and the runner, which a page loads only when a student opens them. */
export const run = {
  yourProgram: "Your program",
  writtenIn: "Written in",
  placeholder: {
    python: "# Read with input(), and write with print().",
    javascript: '// Read with require("fs").readFileSync(0, "utf8"), and write with console.log().',
  },
  save: "Save as a file",
  undo: "Bring back my program",
  notRunnable: (name: string) => `Can't run ${name} here. This page runs Python (.py) and JavaScript (.js).`,

  test: "Test my program",
  runOnInput: "Run on my input",
  stop: "Stop",
  stopped: "Stopped.",
  running: "Running",
  report: "Report",
  outdated: "This report is from before your last change.",
  useInput: "Make this my input",

  downloading: (received: string, total: string) =>
    `Downloading what runs your program, only this once: ${received} of ${total}…`,
  starting: "Starting…",
  slow: "One run is taking long. If that may be an endless loop, you can stop it.",
  cannotLoad: (cause: string) =>
    `What runs your program could not be loaded (${cause}). Check your connection, and try again.`,
  noReply: "it took too long",

  notJudged: "Not judged: the browser reached its own limit",
  outOfMemory: "The program needed more memory than this browser can give. Does a list grow in an endless loop?",
  outOfStack:
    "The recursion went deeper than this browser allows. Check that it reaches a base case. If it does, use a loop, or run the program on your own computer.",
  noFeature:
    "The program uses something that the browser lacks, such as a module outside the standard library. Check how its name is spelt. If that is right, do without it, or run the program on your own computer.",

  otherLanguage: "My program is in C, C++ or Java",
  myLanguage: "My language",
  myComputer: "My computer",
  makeFolder: (file: string) => `Make a new folder, and save your program in it as ${file}.`,
  nameClass: "Name its class Main, and leave out any package line.",
  saveInputs: (first: string) =>
    `Download the input, and unpack it if it is a zip. Move ${first}, and any others, into that folder.`,
  openTerminal: {
    Windows: "Open the folder in File Explorer. Click the address bar, type cmd and press Enter. A terminal opens.",
    macOS: "Open the app Terminal. Type cd and a space, drag the folder into the window, and press Enter.",
    Linux: "Open the folder, right-click an empty place in it, and choose Open in Terminal.",
  },
  compile: "Paste this there, and press Enter. It compiles your program, and prints nothing if all is well.",
  ifNotFound: "If the command is not found:",
  installJava: "install a JDK, as from adoptium.net, and open the terminal again.",
  installCompiler: {
    Windows: "install GCC, as from winlibs.com, add its folder bin to your PATH, and open the terminal again.",
    macOS: "run xcode-select --install first.",
    Linux: "install gcc and g++. On Ubuntu, run sudo apt install build-essential first.",
  },
  runAll: (first: string) =>
    `Then this. It runs your program on each input, and saves what it prints as ${first}, and so on. If it never ends, press Ctrl+C.`,
  copy: "Copy",
  saveInput: "Save my input",
  checkOutput: "Open that file under “Check my output”.",
};
