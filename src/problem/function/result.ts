/** How a function's result is written and judged. */
import type { Part } from "../../format/codec.ts";
import { DefinitionError, type Field } from "../../format/field.ts";
import { formatOf } from "../../format/format.ts";
import type { Values } from "../../format/record.ts";
import type { Judgeable } from "../../judge/judgeable.ts";
import { comparisonOfReturned, type ReturnSpec } from "../../judge/returned.ts";
import { type Literal, writeLiteral } from "../../text/literal.ts";
import { ANY_VALUE, asLiteral, literalOf } from "./values.ts";

export interface ResultSpec extends Pick<ReturnSpec, "anyOrder" | "check"> {
  returns?: Field;
}

export function resultLayout({ returns }: ResultSpec): [{ result: Field }] {
  return [{ result: asLiteral(returns ?? ANY_VALUE) }];
}

/** `resultOf` takes the function's result out of what `solve` gives. */
export function resultText(
  spec: ResultSpec,
  resultOf: (answer: unknown) => unknown,
): Pick<Judgeable, "writeText" | "comparison"> {
  const { codec, toJson, facts } = formatOf(resultLayout(spec), "output");
  const part: Part = codec.structure?.kind === "record" ? codec.structure.members[0].codec : {};
  if (spec.anyOrder && part.structure && !/list|tuple/.test(part.structure.kind))
    throw new DefinitionError("anyOrder: Only a list has an order. Leave it out, or return a list.");
  const literal = (answer: unknown): Literal =>
    literalOf((toJson({ result: resultOf(answer) }) as Values).result, part, facts.tolerance);
  return {
    writeText: (answer) => `${writeLiteral(literal(answer))}\n`,
    comparison: comparisonOfReturned({ ...spec, literalOf: literal }, facts.tolerance),
  };
}
