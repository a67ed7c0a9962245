/** What the judge and the statements say of a function. */
export const returns = {
  noValue: "no value",
  truthValue: "a boolean (true or false)",
  numberValue: "a number",
  stringValue: "a string",
  listValue: "a list",
  setValue: "a set",
  dictionaryValue: "a dictionary",
  otherValue: "another kind of object",
  returnedWrongKind: (found: string, wanted: string) => `It is ${found}, but the function must return ${wanted}.`,
  holdsWrongKind: (found: string, wanted: string) => `It holds ${found} where it should hold ${wanted}.`,
  returnedNothing: "The function gave no value back. Does every path through it end in a return?",
  wrongValue: "That value is not right.",
  tooManyItems: "The list has too many items.",
  tooFewItems: "The list has too few items.",
  wrongOrder: "The items are right, but their order is not.",
  notAValue: "Expected one value as code writes it, such as 3, True, 'abc' or [1, 2]. A string needs its quotes.",
  aCall: (signature: string) =>
    `a call of ${signature}, with a value such as 3, True, 'abc' or [1, 2] for each parameter`,
  writeFunction: (signature: string) =>
    `Write the function \`${signature}\`. It must return its answer: it reads no input, and what it prints is ignored.`,
  itemsInAnyOrder: "The items of the returned list may come in any order.",
  parametersHeading: "Parameters",
  callHeading: "Call",
  resultHeading: "Result",
};
