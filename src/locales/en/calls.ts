/** The report on a student's function, which the command and the pages both give. */
export const calls = {
  returnedNot: (call: string, value: string, right: string) => `${call} returned ${value}, expected ${right}.`,
  returned: (call: string, value: string) => `${call} returned ${value}.`,
  didNotReturn: (call: string) => `${call} did not return.`,
  printsInstead: "The function prints its answer, but it must return it. Write return in place of printing.",
  readsInput: "The function reads input, but there is none. Its values come in its parameters.",
  exits: "The program exited first. Use return in place of exit.",
  missing: (wanted: string) =>
    `The file defines no function. Write ${wanted}, outside any other function, class or block.`,
  onlyOthers: (wanted: string, found: string) => `The function ${wanted} is missing. The file defines only ${found}.`,
  misspelt: (wanted: string, found: string) =>
    `The function must be named ${wanted}, but yours is named ${found}. Is it misspelt?`,
  otherParameters: (own: string, wanted: string) =>
    `Your function takes other parameters: it is ${own}, but it must be ${wanted}.`,
  otherLanguage: (name: string, file: string) =>
    `The function ${name} can be called only in a Python or JavaScript file, and ${file} is neither.`,
  noFunction: (id: string) => `${id} asks for a program that reads its input, and has no function to call.`,
  printed: "What the call printed",
  missingItems: "Missing items",
  extraItems: "Wrong or repeated items",
};
