import { grammarOf } from "../grammar.ts";

const { counted, many } = grammarOf("en");

export const statement = {
  inputHeading: "Input",
  outputHeading: "Output",
  limitsHeading: "Limits",
  samplesHeading: "Samples",
  noOutput: "(no output)",
  onlyOutput: "Write to standard output. There is no input.",
  streams: "Read from standard input, and write to standard output.",
  source: (source: string) => `Source: ${source}.`,
  tolerance: (error: number) => `A real number is right if its absolute or relative error is at most ${error}.`,

  // What a statement says of a field
  clauses: (subject: string, clauses: string[]): string => `${subject}: ${clauses.join("; ")}.`,
  eachCharacter: (kind: string): string => `at each position, ${kind}`,
  atMostDecimals: (decimals: number): string => `at most ${counted(decimals, "decimal")}`,
  noneTwice: "no item comes twice",
  neverLess: "no item is less than the one before",
  eachOnce: "each number from 1 to its length, once",
  lengthIn: (least: string, most: string, noun: string): string => `${least} to ${most} ${many(noun)}`,
  toEndOfLine: "they go on to the end of the line",
  toEndOfInput: "they go on to the end of the input",
  thenEmptyLine: "an empty line ends them",
  andThen: (sentinel: string): string => `${sentinel} ends them, and is not one of them`,
  startsWith: (words: string): string => `it starts with ${words}`,
  rowNumberFrom: (first: number): string => `its place in the list, counting from ${first}`,
  zeroPadded: (width: number): string => `with leading zeros up to ${width} digits`,
  anyLines: (hasTabs: boolean): string =>
    `any number of lines, to the end of the input${hasTabs ? ", with tabs too" : ""}`,
  aTree: "a tree",
  aDirectedGraph: "a directed graph",
  anUndirectedGraph: "an undirected graph",
  connected: "it is connected",
  weaklyConnected: "it is connected if directions are ignored",
  noCycle: "it has no cycle",
  noLoops: "no edge joins a node to itself",
  loopsAllowed: "an edge may join a node to itself",
  noRepeats: "no edge comes twice",
  repeatsAllowed: "an edge may come more than once",
};
