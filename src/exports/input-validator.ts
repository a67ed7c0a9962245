import type { Problem } from "../problem/problem.ts";
import reader from "./python/reader.py";
import { standalone } from "./standalone.ts";

const READER_NAMES =
  "ascending, between, choice, distinct, ended, graph, grid_rows, input_ends, integer, line_ends, one_of, raw_text, real, record, repeat, sentinel, token, validate, word";

const UNCHECKED = `# It checks the layout and the ranges, but not the problem's rules. For those, add python: { rules } to the
# definition: source that defines check_rules(values), which returns what is wrong, or None.
`;

/** Whether the exported validator lets through inputs that break a rule. */
function hasUncheckedRules(problem: Problem): boolean {
  return problem.format("contest").facts.hasRules && !problem.python.rules;
}

/** A program that accepts just the inputs that the contest limits do. */
export function inputValidatorOf(problem: Problem): string {
  const { rules, modules } = problem.python;
  const main = `"""Exits with 42 when the input is within the limits, and otherwise with 43."""

${hasUncheckedRules(problem) ? UNCHECKED : ""}from answerkey_reader import ${READER_NAMES}
${rules ? "from answerkey_rules import check_rules\n" : ""}
validate(lambda v: ${problem.format("contest").codec.python}${rules ? ", check_rules" : ""})
`;
  return standalone(main, { ...modules, answerkey_reader: reader, answerkey_rules: rules ?? "" }, {});
}
