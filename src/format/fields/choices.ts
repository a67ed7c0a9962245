import { describeValue, quote } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import type { Codec } from "../codec.ts";
import { pick } from "../draw.ts";
import { addConstraint, defineField, type Field, refuse } from "../field.ts";
import { issue } from "../issues.ts";
import { range } from "../limits.ts";

/** Each of `values` is written as the word in its place. */
function wordFor<Value>(values: readonly Value[], words: readonly string[]): Field<Value> {
  return defineField([], (context, { name }): Codec<Value> => {
    const pattern = context.isLiteral ? /^/ : context.tier === "output" ? /^\S(.*\S)?$/ : /^\S+$/;
    if (words.length === 0 || !words.every((word) => typeof word === "string" && pattern.test(word))) {
      refuse(context, 'Give the words, as in choice("add", "remove"). In an input they can\'t hold spaces.');
    }
    context.facts.characters += words.join("");
    if (!context.isLiteral || typeof values[0] === "string")
      addConstraint(context, say.either(words.map((word) => `"${word}"`)));
    const fault = (found: Phrase, known: string[]): Phrase => say.expectedFor(found, say.either(known), name);
    return {
      name,
      jsonSchema: typeof values[0] === "boolean" ? { type: "boolean" } : { type: "string", enum: values },
      width: 1,
      structure: { kind: "choice", first: values[0] },
      python: `choice(${JSON.stringify(words)})${typeof values[0] === "boolean" ? ` == ${JSON.stringify(words[0])}` : ""}`,
      read(scanner): Value | undefined {
        if (!scanner.seekOnLine()) return undefined;
        const start = scanner.position;
        const token = scanner.token() as string;
        return (
          values[words.indexOf(token)] ?? scanner.fail("out_of_range", fault(quote(token), words.map(quote)), start)
        );
      },
      inspect: (json) =>
        values.includes(json as Value)
          ? undefined
          : issue(
              typeof json === typeof values[0] ? "out_of_range" : "wrong_type",
              fault(
                describeValue(json),
                values.map((value) => JSON.stringify(value)),
              ),
            ),
      write: (value) => words[values.indexOf(value)],
      // Words have no order, so only the ends are aimed at.
      draw: ({ random, values: aim }) =>
        values[pick(random, range(0, values.length - 1), aim === "least" || aim === "most" ? aim : "any")],
    };
  });
}

/**
 * One of a few words.
 * @example choice("add", "remove") // add
 */
export function choice<const Word extends string>(...words: Word[]): Field<Word> {
  return wordFor(words, words);
}

/**
 * A boolean, which text has as one of two words.
 * @example yesNo("YES", "NO") // NO
 */
export function yesNo(yes = "Yes", no = "No"): Field<boolean> {
  return wordFor([true, false], [yes, no]);
}

/**
 * A boolean, for a function's parameter or result.
 * @example bool() // True
 */
export function bool(): Field<boolean> {
  return yesNo("True", "False");
}
