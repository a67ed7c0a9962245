/** A declared input, under one tier's limits. JSON and judge text meet at its one schema. */

import type * as z from "zod";
import { placeOf, requireText } from "../text/encoding.ts";
import { InputError } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import { type Context, type Issues, issuesOfRule, type RuleResult } from "./field.ts";
import { type Layout, type RecordCodec, recordOf, type Values } from "./record.ts";
import { Scanner } from "./scanner.ts";
import { toZodIssues } from "./schema.ts";
import { blameShortLine } from "./short-line.ts";
import { validate } from "./validate.ts";

/** What an input must meet besides its ranges. */
export interface Rule<Input> {
  /** The rule in a sentence, for the statement and for errors. */
  text: Phrase;
  /** It runs only on inputs that are otherwise valid. Leave it out where a field enforces the rule. */
  check?(input: Input): RuleResult;
  /** Gives a like input that keeps the rule, where random or smaller inputs seldom would. */
  mend?(input: Input): Input;
  /** Whether `solve` copes without the rule, so that only the contest limits enforce it. */
  contestOnly?: boolean;
}

export interface Format {
  layout: Layout;
  codec: RecordCodec;
  facts: Context["facts"];
  /** From the JSON shape to what `solve` takes. */
  schema: z.ZodType<Values>;
  toJson(input: unknown): unknown;
  isValid(input: Values): boolean;
  mend(input: Values): Values;
  /** Takes UTF-8 with no byte order mark. */
  read(utf8: Uint8Array): Values;
}

export function formatOf(
  layout: Layout,
  tier: Context["tier"],
  rules: readonly Rule<Values>[] = [],
  watch?: Context["watch"],
): Format {
  const facts: Context["facts"] = {
    limits: [],
    notes: [],
    sizes: 0,
    characters: "",
    hasRules: rules.some(({ check }) => check),
  };
  const codec = recordOf(layout, {
    tier,
    path: [],
    subject: "",
    role: "alone",
    isFollowed: false,
    earlier: new Map(),
    facts,
    watch,
  });
  const enforced = rules.filter(({ contestOnly }) => tier === "contest" || !contestOnly);
  const inspectRules = (input: Values): Issues =>
    enforced.flatMap(({ text, check }) => issuesOfRule(check?.(input) ?? !check, say.breaksRule(text)) ?? []);
  const schema = codec.schema.check((payload) => {
    if (payload.issues.length > 0) return;
    payload.value = codec.fromJson?.(payload.value) ?? payload.value;
    payload.issues.push(...toZodIssues(codec.relate(payload.value, {}) ?? inspectRules(payload.value)));
  });
  const toJson = (input: unknown): unknown => codec.toJson?.(input as Values) ?? input;
  const hasCells = !/[,;]/.test(facts.characters);

  function read(scanner: Scanner): Values {
    const json = codec.read(scanner, {});
    if (scanner.seek()) scanner.fail("extra_value", say.leftOver(scanner.quoteValue()));
    // The text is read again to place a fault, so that a good input pays nothing for places.
    return validate(schema, json, ({ at, character }) => {
      const again = scanner.fork(0);
      codec.locate(again, character === undefined ? at : [...at, character], {});
      return placeOf(scanner.bytes, again.position);
    });
  }

  return {
    layout,
    codec,
    facts,
    schema,
    toJson,
    isValid: (input) => schema.safeParse(toJson(input)).success,
    mend: (input) => enforced.reduce((mended, { mend }) => mend?.(mended) ?? mended, input),
    read(utf8): Values {
      const scanner = new Scanner(utf8, hasCells);
      try {
        return read(scanner);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        // No valid input holds a broken sequence, so the encoding is checked only once something has failed.
        requireText(utf8);
        blameShortLine(scanner, error.faults[0]);
        throw error;
      }
    },
  };
}
