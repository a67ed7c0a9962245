import type { Field } from "../../format/field.ts";
import type { Format } from "../../format/format.ts";
import type { Tier } from "../../format/limits.ts";
import type { Values } from "../../format/record.ts";
import { toPlain } from "../../text/literal.ts";
import { bodyText } from "../../text/writer.ts";
import type { Behaviour } from "../definition.ts";
import type { Mistake, Options, Problem } from "../problem.ts";
import { wordingsOf } from "../statement/wording.ts";
import { asCalls } from "./calls.ts";
import { resultText } from "./result.ts";
import { literalOf } from "./values.ts";

/** `Input` and `Output` are the problem's JSON shapes. */
export interface FunctionForm<Input, Output, Result>
  extends Pick<Behaviour<Input, Result, Options>, "statement" | "python"> {
  name: string;
  parameters: readonly string[];
  toArguments(input: Input): unknown[];
  /** The input that these arguments stand for. It is checked afterwards, so they may be of any type. */
  fromArguments(...given: never[]): Input;
  returns: Field<Result, unknown>;
  toResult(output: Output): Result;
  /** In place of the program's, whose hints may speak of printing. */
  mistakes?: readonly (Pick<Mistake<Input>, "id" | "hint"> & {
    solve(input: Input, options: Options): Result;
  })[];
  /** Whether the function counts positions in another way than the program's picture and explanation do. */
  isRenumbered?: boolean;
}

/**
 * Lets a problem be solved by a function too. The two forms share their inputs, tests and JSON; only judge text differs.
 *
 * @example
 * withFunction(double, {
 *   name: "double", parameters: ["n"], statement: "Return twice `n`.", returns: int(),
 *   toArguments: ({ n }) => [n], fromArguments: (n: number) => ({ n }), toResult: ({ twice }) => twice,
 * });
 */
export function withFunction<Input, Output, Chosen, Id extends string, Result>(
  problem: Problem<Input, Output, Chosen, Id>,
  form: FunctionForm<NoInfer<Input>, NoInfer<Output>, Result>,
): Problem<Input, Output, Chosen, Id> {
  const signature = { name: form.name, parameters: [...form.parameters], bigints: [] };
  const format = (tier: Tier): Format =>
    asCalls(problem.format(tier), signature, {
      of: (json) => form.toArguments(json as Input).map((value) => literalOf(value)),
      toJson: (given) => form.fromArguments(...(given.map(toPlain) as never[])),
    });
  const spec = { returns: form.returns as Field, anyOrder: problem.comparison.isOrderFree };
  const ofResult = resultText(spec, (result) => result);
  const functionForm: Problem = {
    ...problem,
    ...resultText(spec, (answer) => form.toResult(JSON.parse(bodyText(problem.writeJson(answer))))),
    ...(form.isRenumbered && { picture: undefined, explainer: undefined }),
    get functionForm(): Problem {
      return functionForm;
    },
    signature,
    format,
    writeInput: (input) => format("contest").codec.write(input as Values),
    statement: { ...problem.statement, wordings: wordingsOf(form) },
    sampleOutputs: [],
    mistakes: (form.mistakes ?? []).map(({ solve, ...mistake }) => ({
      ...mistake,
      print: (input, options) => ofResult.writeText(solve(input as Input, options)),
    })),
    python: form.python ?? {},
    redefine: (replace) => withFunction(problem.redefine(replace), form as never).functionForm as Problem,
  };
  return { ...problem, functionForm };
}
