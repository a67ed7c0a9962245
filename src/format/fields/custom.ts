import { quote } from "../../text/faults.ts";
import type { Phrase } from "../../text/language.ts";
import { say } from "../../text/say.ts";
import { isAsync, NO_PROMISES } from "../async.ts";
import type { Codec } from "../codec.ts";
import { defineField, type Field, refuse } from "../field.ts";
import { type Issues, issue, type Violation, wrongType } from "../issues.ts";
import type { Limits, Tier } from "../limits.ts";
import type { Random } from "../random.ts";
import { stringReader } from "./words.ts";

/** Refuses a field's text. `character` is the index of the first wrong one. */
export type Fail = (detail: Phrase, where?: { code?: Violation["code"]; character?: number }) => never;

export interface FieldDefinition<Value> {
  /** A regular expression for the whole of a contest input's text, which both JavaScript and Python can read. */
  pattern: string;
  /** Without it, the text must match the pattern and is its own value. With it, any text comes here. */
  parse?(text: string, fail: Fail, tier: Tier): Value;
  /** By default, `String`. */
  write?(value: Value): string;
  /** Makes a value for the tests. */
  random(random: Random): Value;
  /** To list among the API's `limits`. */
  limits?: Limits;
}

/**
 * A field of your own, such as a date. It is one value of a line, or a line that it has to itself; JSON has that text.
 * @example field({ pattern: "[a-h][1-8]", random: (random) => random.pick("abcdefgh") + random.int(1, 8) }) // e4
 */
export function field<Value = string>(definition: FieldDefinition<Value>): Field<Value, string> {
  return defineField([], (context, { name }): Codec<Value> => {
    const { pattern, random, write = String, limits = {} } = definition;
    if (typeof pattern !== "string" || !random)
      refuse(context, "A field needs a pattern, as a string, and a random function.");
    for (const [member, value] of Object.entries(definition))
      if (isAsync(value)) refuse(context, `${member}: ${NO_PROMISES}`);
    for (const [key, range] of Object.entries(limits))
      context.facts.limits.push({ key, symbol: "", ends: ["", ""], range });
    context.facts.characters += pattern.replace(/(?<!\\)\{[\d,]*\}/g, "");
    const whole = new RegExp(`^(?:${pattern})$`);
    const fail: Fail = (detail, { code = "broken_rule", character } = {}) => {
      throw issue(code, detail, [], character);
    };
    const parse = (text: string): Value => {
      const value =
        definition.parse?.(text, fail, context.tier === "contest" ? "contest" : "service") ?? (text as Value);
      const written = definition.parse && context.tier === "contest" ? write(value) : text;
      const isChecked = !definition.parse || context.tier === "contest";
      return isChecked && !whole.test(written) ? fail(say.expected(quote(text), say.aMatch(name, pattern))) : value;
    };
    return {
      ...stringReader(name, context.role === "alone" || pattern.includes(" ")),
      jsonSchema: { type: "string", ...(!definition.parse && { pattern: whole.source }) },
      python: `token(${JSON.stringify(pattern)})`,
      inspect(json): Issues {
        if (typeof json !== "string") return wrongType(json, say.aJsonType("string"));
        try {
          parse(json);
          return undefined;
        } catch (thrown) {
          // A parser that trips over a text has refused it too.
          return Array.isArray(thrown) ? thrown : issue("broken_rule", say.expected(quote(json), name));
        }
      },
      fromJson: (json) => parse(json as string),
      toJson: write,
      write,
      draw: (draw) => random(draw.random),
    };
  });
}
