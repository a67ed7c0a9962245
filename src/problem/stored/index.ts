/** Makes a `Problem` of cases that were answered on their author's machine. It only looks answers up. */

import { withLineEnd } from "../../format/fields/raw-text.ts";
import type { Format } from "../../format/format.ts";
import type { Values } from "../../format/record.ts";
import { MAX_CANDIDATES } from "../../format/shrink/index.ts";
import { comparisonOf } from "../../judge/compare.ts";
import type { Comparison, Reals } from "../../judge/comparison.ts";
import { byTokens } from "../../judge/tokens.ts";
import { encode } from "../../text/encoding.ts";
import { InputError } from "../../text/faults.ts";
import { say } from "../../text/say.ts";
import { defineProblem } from "../define.ts";
import { DERIVED_SUITE_2, generatorNumbers } from "../generators.ts";
import { mapFunctions } from "../members.ts";
import type { NumberedGenerator, Problem, Shape } from "../problem.ts";
import { DEFAULT_COUNT } from "../suite.ts";
import { ANY_TEXT } from "./any-text.ts";
import type { FormatDefinition, Judging, StoredCase, StoredDefinition } from "./definition.ts";

/** With fewer cases, two answers may be chance. */
const MIN_YES_OR_NO_CASES = 5;
/** In characters, so that a hundred fit a reply. */
const MAX_CANDIDATE_LENGTH = 50_000;

function comparisonFor({ anyOrder, tolerance, tokens }: Judging, format: FormatDefinition): Comparison {
  const reals: Reals | undefined = tolerance
    ? { tolerance, mayLackPoint: true, exceptionsIn: () => new Map(), isAmbiguous: () => false }
    : undefined;
  const byLines = comparisonOf({ ...format, anyOrder }, reals);
  return tokens && !format.check ? byTokens(tokens, byLines) : byLines;
}

/** No release had stored problems with derived suite 1, so its cases need no room. */
function withoutSuite1(generators: readonly NumberedGenerator[]): NumberedGenerator[] {
  const numbers = generatorNumbers({ generators });
  return generators.filter((_, index) => !numbers.includes(numbers[index] + DERIVED_SUITE_2));
}

function bothAnswersOf(cases: readonly StoredCase[]): string[] {
  if (cases.length < MIN_YES_OR_NO_CASES) return [];
  const answers = [...new Set(cases.map(({ output }) => output.trimEnd()))];
  return answers.length === 2 && !answers.some((answer) => answer.includes("\n")) ? answers : [];
}

/**
 * `askSolution` gives the answer to an input that is not stored. Only the command has it; without it, such an input is
 * refused as it is read, and a shape that makes one gives one of its stored inputs instead.
 */
export function storedProblem(
  stored: StoredDefinition,
  format: FormatDefinition = {},
  askSolution?: (input: string) => string,
): Problem {
  const { id, title, source, statement, judging, cases, isGenerated, pools } = stored;
  const answers = new Map(cases.map(({ input, output }) => [input, output]));
  // A text box or a shell adds or drops the last line end. Any other white space may change the answer.
  const storedAnswer = (text: string): string | undefined =>
    answers.get(text) ?? answers.get(text.endsWith("\n") ? text.slice(0, -1) : `${text}\n`);

  function answerTo(input: unknown): string {
    const text = base.writeInput(input);
    const answer = storedAnswer(text) ?? askSolution?.(withLineEnd(text));
    if (answer === undefined) throw new InputError([{ code: "no_answer", detail: say.noStoredAnswer }]);
    return answer;
  }

  const samples = cases.filter(({ isSample }) => isSample);
  const base: Problem = defineProblem({
    ...format,
    id,
    title,
    source,
    statement,
    input: format.input ?? ANY_TEXT,
    output: "text",
    // A definition needs a sample, even where the problem shows none.
    samples: (samples.length > 0 ? samples : cases.slice(0, 1)).map(({ input }) => input),
    solve: answerTo,
    python: { ...stored.python, ...format.python },
  } as never);
  const inputOf = ({ input }: StoredCase): Values => base.format("contest").read(encode(input));

  function refusingUnanswered(inner: Format): Format {
    const answered = (input: Values): Values => {
      answerTo(input);
      return input;
    };
    return {
      ...inner,
      read: (utf8) => answered(inner.read(utf8)),
      fromJson: (json) => answered(inner.fromJson(json)),
    };
  }

  const tests = cases.flatMap((each): Shape<unknown>[] =>
    each.name === undefined || each.isSample ? [] : [{ name: each.name, make: () => inputOf(each) }],
  );
  /** Its answers are not balanced, since which inputs are stored must not depend on the solution. */
  function generatorOf({ opening, filler, number }: NumberedGenerator, version: number): NumberedGenerator {
    const shapes = [...opening, ...filler].map((shape, index): Shape<unknown> => {
      if (askSolution) return shape;
      const pool = pools[version][index];
      return {
        name: shape.name,
        make(random): unknown {
          // Where it can, a seed means what it does in the command.
          const input = shape.make(random);
          return answers.has(base.writeInput(input)) ? input : inputOf(cases[random.pick(pool)]);
        },
      };
    });
    return { number, opening: [...tests, ...shapes.slice(0, opening.length)], filler: shapes.slice(opening.length) };
  }

  function smallerStoredInputs(input: unknown): string[] {
    const length = Math.min(withLineEnd(base.writeInput(input)).length, MAX_CANDIDATE_LENGTH);
    const smaller = [...answers.keys()].filter((text) => withLineEnd(text).length < length);
    return smaller.sort((one, other) => one.length - other.length).slice(0, MAX_CANDIDATES);
  }

  const bothAnswers = bothAnswersOf(cases);
  return {
    ...base,
    ...(samples.length === 0 && { samples: [], sampleOutputs: [] }),
    ...(!askSolution && { lacksAnswers: true, format: (tier) => refusingUnanswered(base.format(tier)) }),
    ...(!(askSolution && isGenerated) && { smallerInputs: smallerStoredInputs }),
    ...(bothAnswers.length > 0 && { isYesOrNo: true, bothAnswers }),
    comparison: comparisonFor(judging, format),
    generators: isGenerated ? withoutSuite1(base.generators).map(generatorOf) : [{ opening: tests, filler: [] }],
    testCount: tests.length + (isGenerated ? Math.max(DEFAULT_COUNT, samples.length) : samples.length),
    redefine: (replace) => storedProblem(stored, mapFunctions(format, replace), askSolution),
  };
}
