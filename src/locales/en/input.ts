import { type Ends, grammarOf } from "../grammar.ts";

const { one, many, counted, either } = grammarOf("en");

function span({ min, max }: Ends): string {
  return min === max ? `${min}` : `from ${min} to ${max}`;
}

export const input = {
  // Errors
  invalidInput: "Invalid input",
  invalidJson: "Invalid JSON",
  invalidEncoding: "Invalid text encoding",
  place: (line: number, column: number): string => `line ${line}, column ${column}`,
  at: (places: string[], detail: string): string => `At ${places.join(", ")}: ${detail}`,
  moreListed: (count: number): string => `${count} more listed.`,
  sentences: (first: string, second: string): string => `${first} ${second}`.trim(),
  either: (items: string[]): string => either(items),
  expected: (found: string, wanted: string): string => `Found ${found}; expected ${wanted}.`,
  expectedFor: (found: string, wanted: string, name: string): string =>
    `Found ${found}; expected ${wanted} for ${name}.`,

  // Nouns, as `Grammar` takes them
  row: "row",
  column: "column",
  cell: "cell",
  value: "value",
  item: "item",
  integer: "integer",
  number: "number",
  letter: "letter",
  character: "character",
  node: "node",
  edge: "edge",
  case: "case",
  counted: (count: number, noun: string): string => counted(count, noun),

  // What was found, or expected
  numberOf: (noun: string): string => `the number of ${many(noun)}`,
  numberOfCells: (rows: number, columns: number): string => `the number of cells (${rows} × ${columns})`,
  anItem: "an item",
  anItemOf: (key: string): string => `an item of ${key}`,
  generatorVersion: "the generator's version",
  aNode: "a node",
  anInteger: "an integer",
  anIntegerIn: (limit: Ends): string => `an integer ${span(limit)}`,
  aNumber: "a number",
  aDecimal: "a number such as 1.5",
  aHugeNumber: "a number beyond 2^53 − 1 in size",
  aString: (text: string): string => `the string ${text}`,
  anObject: "an object",
  anArrayOf: (noun: string): string => `an array of ${many(noun)}`,
  aSizedArray: (count: number, noun: string): string => `an array of ${counted(count, noun)}`,
  aRowOf: (noun: string): string => `a row, as an array of ${many(noun)}`,
  aRowLike: (example: string): string => `a row, as a string like "${example}"`,
  aJsonType: (type: string): string => `a JSON ${type}`,
  aWord: (isLine: boolean, { min, max }: Ends, noun: string): string =>
    `a ${isLine ? "line" : "word"} of ${min} to ${max} ${many(noun)}`,
  aLetterIn: (isLetter: boolean, first: string, last: string): string =>
    `a ${isLetter ? "letter" : "character"} from ${first === " " ? "the space" : first} to ${last}`,
  aMatch: (name: string, pattern: string): string => `${name}, as /${pattern}/`,
  aBoardCell: "a cell of the board",
  aSpace: "a space (U+0020)",
  aFullWidth: (character: string, code: string, plain: string): string =>
    `${character} (${code}, a full-width ${plain})`,
  aByteOrderMark: "a byte order mark",
  holding: (text: string, character: string): string => `${text}, which holds ${character}`,
  nthCharacter: (character: string, place: number): string => `${character} as character ${place}`,
  inCell: (character: string, row: number, column: number): string => `${character} in cell ${column} of row ${row}`,
  oneLine: "one line",
  noEdgeSpace: "no space at either end",
  endOfLine: "the end of the line",
  endOfInput: "the end of the input",

  // Encodings
  notUtf16: "Found a UTF-16 byte order mark, but what follows is not valid UTF-16. Save the file as UTF-8.",
  notText: (byte: string): string =>
    `Found the byte ${byte}, which is not text here. Expected UTF-8, or UTF-16 with a byte order mark.`,

  // Judge text
  inputIsEmpty: (name: string): string => `The input is empty; expected ${name}.`,
  inputEnds: (name: string): string => `The input ends here; expected ${name}.`,
  inputEndsAfter: (found: string, wanted: string): string => `The input ends after ${found}; expected ${wanted}.`,
  lineEnds: (name: string): string => `The line ends here; expected ${name}.`,
  lineEndsInside: (name: string): string => `The line ends inside ${name}.`,
  leftOver: (found: string): string => `Found ${found} left over; expected the end of the input.`,
  emptyCell: "Found an empty cell before a filled one; expected a value.",
  mixedSeparators: "Found commas mixed with semicolons; expected one kind, since a comma could be a decimal comma.",
  afterComma: (found: string): string =>
    `Found ${found} straight after a comma, as in 5,000. Expected integers with no thousands separator and no decimals.`,
  decimalComma: (found: string, name: string): string =>
    `Found a comma after ${found}; expected a decimal point in ${name}.`,
  contestLayout: "A contest input is ASCII in the statement's own layout and letter case, with single spaces.",

  // Shapes
  table: (rows: string, width: string): string => `${rows} of ${width}`,
  onOneLine: (found: string, wanted: string): string => `Found ${found} on one line; expected ${wanted}.`,
  afterSizes: (found: string, wanted: string): string =>
    `Found ${found} after the sizes; expected the line to end, or to hold all ${wanted}.`,
  wrongWidth: (found: string, noun: string, row: number, width: number): string =>
    `Found ${found} in ${one(noun)} ${row}; expected ${width}.`,
  unevenRow: (found: string, row: number, width: number): string =>
    `Found ${found} in row ${row}; expected ${width}, as in row 1.`,
  notInGroups: (found: string, width: number): string => `Found ${found} on this line; expected ${width} at a time.`,
  tooMany: (most: number, noun: string): string =>
    `Found more than ${counted(most, noun)}, the most that there may be.`,
  endsEarly: (sentinel: string): string => `Found an item that reads as ${sentinel}, which ends the list.`,
  swapped: (rows: number, columns: number): string =>
    `The sizes look swapped: "${rows} ${columns}" would fit, rows first and then columns.`,
  wrongLength: (found: number, noun: string, wanted: number, key: string, value: number): string =>
    `Found ${found} ${many(noun)}; expected ${wanted}${key && `, since ${key} is ${value}`}.`,

  // Values and rules
  outOfRange: (name: string, found: string | number, limit: Ends): string =>
    `Found ${found} for ${name}, which must be ${span(limit)}.`,
  outOfBigRange: (name: string, found: string, min: string, max: string): string =>
    `Found ${found} for ${name}, which must be from ${min} to ${max}.`,
  unsafeInteger: (name: string, found: string, most: number): string =>
    `Found ${found} for ${name}, but no integer may be below -${most} or above ${most}.`,
  notABigInteger: (name: string, found: string): string =>
    `Found ${found}; expected an integer for ${name}, which JSON has as a string.`,
  tooFine: (name: string, found: number, decimals: number): string =>
    `Found ${found} for ${name}, which may have at most ${decimals} decimals.`,
  repeated: (found: string, name: string): string => `Found ${found} a second time; expected all of ${name} to differ.`,
  notAPermutation: (found: number, length: number): string =>
    `Found ${found} a second time; expected each of 1 to ${length} once.`,
  unsorted: (found: string, name: string): string =>
    `Found ${found} after a greater item; expected ${name} in ascending order.`,
  loop: (edge: string): string => `Found the edge ${edge}, which joins a node to itself.`,
  repeatedEdge: (edge: string): string => `Found the edge ${edge}, which joins the same nodes as an earlier one.`,
  notATree: (edge: string): string => `Found the edge ${edge}, which closes a cycle; expected a tree.`,
  notConnected: (from: number, to: number): string =>
    `Found no path from ${from} to ${to}; expected a connected graph.`,
  cycle: "Found a cycle; expected none.",
  breaksRule: (rule: string): string => `The input breaks a rule: ${rule}`,
  rowBreaksRule: (noun: string): string => `This ${one(noun)} breaks a rule.`,
  limits: (limits: string[]): string => `The limits are: ${limits.join("; ")}.`,
  limit: (key: string, limit: Ends): string => `${key} ${span(limit)}`,
  anExplanation: "An explanation",
  aPicture: "A picture",
  shrinking: "Shrinking",
  tooLargeFor: (feature: string): string => `${feature} is offered only up to contest size, and this input is larger.`,
  tooMuchWork: (total: number, unit: string, most: number): string =>
    `Found ${total} ${unit} in the cases so far; one call grades at most ${most}. Split it.`,
  outputCount: (found: number, wanted: number, count: number): string =>
    `Found ${counted(found, "output")}; expected ${wanted}, one for each input of count ${count}.`,
  lostLines: "If this one line was a file sent with curl -d, which deletes line breaks, use --data-binary.",

  // JSON
  missingKey: (key: string): string => `The key ${key} is missing.`,
  unknownKey: (key: string, known: string): string =>
    `Found the unknown key ${key}${known && `; expected only ${known}`}.`,
  repeatedKey: (key: string): string => `Found the key ${key} twice; expected it once.`,
  endOfBody: "the end of the body",
  aKey: "a key in double quotes",
  aValue: "a value",
  aDigit: "a digit",
  anEscape: "an escape such as \\n, \\\\ or \\u00e9",
  restOfString: "the string to go on or close; write a line break as \\n",
  level: "level|levels of nesting",
  container: "array|arrays and objects",
  keyOrder: "key|different keys or orders of keys",
  tooComplex: (most: number, noun: string): string =>
    `Found more than ${counted(most, noun)}, the most that are read as JSON.`,
  sendAsText: "Send a larger input as judge text.",
};
