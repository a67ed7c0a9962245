/** A problem that a folder gives: the data that its author's machine makes of it, and its optional format.ts. */
import { closest } from "fastest-levenshtein";
import { DefinitionError } from "../../format/field.ts";
import type { Layout, Values, ValuesOf } from "../../format/record.ts";
import type { TokenRules } from "../../judge/tokens.ts";
import type { Translatable } from "../../text/language.ts";
import type { Behaviour } from "../definition.ts";
import type { PythonSources } from "../problem.ts";
import type { Wording } from "../statement/wording.ts";

/** @internal */
export interface StoredCase {
  input: string;
  output: string;
  /** Only the author's own tests have one. */
  name?: string;
  isSample?: boolean;
}

/** @internal */
export interface Judging {
  anyOrder?: boolean;
  tolerance?: number;
  /** For a Kattis package, which is judged as Kattis would. */
  tokens?: TokenRules;
}

/** @internal Plain JSON, which `answerkey build` writes into a Worker. */
export interface StoredDefinition {
  id: string;
  title: string;
  source?: string;
  statement: Translatable<Wording>;
  judging: Judging;
  python: PythonSources;
  cases: StoredCase[];
  /** Whether a solution answers the inputs that the format generates. */
  isGenerated: boolean;
  /** By the generator's version, and then by shape, opening first: the indices in `cases` of what that shape made. */
  pools: number[][][];
}

const MEMBERS = [
  "input",
  "rules",
  "shapes",
  "generators",
  "mistakes",
  "check",
  "uniqueInContest",
  "diagnose",
  "respace",
  "python",
] as const;

/** What a folder's format.ts may say. An answer is the text that the solution prints. */
export type FormatDefinition<In extends Layout = Layout, Input = Values> = { input?: In } & Pick<
  Behaviour<Input, string, Record<never, never>>,
  Exclude<(typeof MEMBERS)[number], "input">
>;

/**
 * Declares the input of a problem that is a folder, as the default export of its format.ts. The folder's solution then
 * answers generated inputs too. It takes `defineProblem`'s members about inputs, tests, mistakes and checking.
 *
 * @throws DefinitionError for any other member.
 * @example defineFormat({ input: [{ n: count(1, 100) }, { marks: list(int(0, 10), "n") }] })
 */
export function defineFormat<const In extends Layout = never>(
  format: { input?: In } & NoInfer<FormatDefinition<In, [In] extends [never] ? { text: string } : ValuesOf<In>>>,
): FormatDefinition;
export function defineFormat(format: object): object {
  const unknown = Object.keys(format).find((name) => !MEMBERS.some((member) => member === name));
  if (unknown === undefined) return format;
  const cure = /^(id|title|statement|samples|output|solve|anyOrder)$/.test(unknown)
    ? "The folder's statement, tests and solution say that, so leave it out."
    : `The nearest is ${closest(unknown, MEMBERS)}.`;
  throw new DefinitionError(`${unknown}: A format has no such member. ${cure}`);
}
