/** All that a problem's author works with. The package exports it, and the built-in problems use it. */
export { type Breach, DefinitionError, type Field } from "./format/field.ts";
export { bigint } from "./format/fields/bigint.ts";
export { choice, yesNo } from "./format/fields/choices.ts";
export { field } from "./format/fields/custom.ts";
export { graph, tree } from "./format/fields/graphs.ts";
export { grid, matrix } from "./format/fields/grids.ts";
export { count, int } from "./format/fields/integers.ts";
export { cases, list, permutation, rows } from "./format/fields/lists.ts";
export { real } from "./format/fields/real.ts";
export { tuple } from "./format/fields/tuple.ts";
export { text, word } from "./format/fields/words.ts";
export type { Random } from "./format/random.ts";
export type { ValuesOf } from "./format/record.ts";
export { defineProblem } from "./problem/define.ts";
export type { Mistake, Problem, Shape, TestGenerator } from "./problem/problem.ts";
export type { Wording } from "./problem/statement/wording.ts";
export type { Language, Phrase, Translated } from "./text/language.ts";
export type { Cell } from "./text/types.ts";
