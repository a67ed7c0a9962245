/** The few warnings of gcc and clang that mean a bug. */
import { errorLineIn } from "../../../trial/error-line.ts";
import { type Defect, type DefectRule, defectWords, explainDefect } from "./defect.ts";

export const WARNING_FLAGS = ["-Wall", "-Wempty-body", "-Wno-error"];
/** gcc's constant propagation gives an unset sum a value before the warning can see it. clang refuses the flag. */
export const GCC_WARNING_FLAGS = [...WARNING_FLAGS, "-fno-tree-ccp"];

/** Types that printf and scanf treat alike give the same. */
function representationOf(type: string): string {
  return type
    .replace(/\(\*\)\[.*\]/, "*")
    .replace("long long", "long")
    .replace(/\b(unsigned|signed|const|int)\b| /g, "");
}

function wrongFormat(wanted: string, named: string, meant = named): string | undefined {
  const [first, second] = [wanted, meant].map(representationOf);
  // Printing a length with %d works.
  if (first === second || (first === "" && /size_t(ype)?$/.test(named))) return undefined;
  return first.endsWith("*") && first !== "char*" && !second.endsWith("*")
    ? defectWords.needsAddress
    : defectWords.wrongFormat(wanted, named);
}

const RULES: DefectRule[] = [
  ["unset-variable", /'(\w+)' is (?:used uninitialized \[|uninitialized when)/, (name) => defectWords.unset(name)],
  ["wrong-format", /format .*? type '(.+?)'.*? has type '(.+?)'(?: .aka '(.+?)')?/, wrongFormat],
  [
    "wrong-format",
    /format .* expects a matching|more '%' conversions|\[-Wformat-extra-args/,
    () => defectWords.formatCount,
  ],
  ["string-comparison", /comparison (with|against a) string literal/, () => defectWords.stringComparison],
  ["chained-comparison", /comparisons like 'X<=Y<=Z'|chained comparison/, () => defectWords.chainedComparison],
  ["long-character", /multi-character character constant/, () => defectWords.longCharacter],
  // A loop's condition often assigns on purpose.
  [
    "assignment-as-condition",
    /assignment (used as truth value|as a condition).*\n.*\bif\b/,
    () => defectWords.assignmentAsCondition,
  ],
  ["empty-if", /empty body in an 'if'|if statement has empty body/, () => defectWords.emptyIf],
  [
    "unset-variable",
    /'(\w+)' (?:may be used uninitialized|is used uninitialized whenever)/,
    (name) => defectWords.maybeUnset(name),
  ],
  [
    "no-return",
    /control reaches end of non-void|no return statement in|non-void function does not return/,
    () => defectWords.noReturn,
  ],
];

export function warningsIn(log: string, files: ReadonlyMap<string, string>): Defect[] {
  const warnings = log.replace(/[‘’]/g, "'").match(/^\S.*: warning: .*/gm) ?? [];
  return warnings.flatMap((warning): Defect[] => {
    const place = errorLineIn(warning, files);
    const explanation = place && explainDefect(`${warning}\n${place.code}`, RULES);
    return explanation ? [{ ...explanation, ...place, foundBy: "warning" }] : [];
  });
}
