/** A declared input, under one tier's limits. Judge text is read into the JSON shape, so one check serves both. */

import { placeOf, requireText } from "../text/encoding.ts";
import { type Fault, type FaultCode, InputError, type Issue, MAX_FAULTS } from "../text/faults.ts";
import type { Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { Context } from "./codec.ts";
import { issuesOfRule, type RuleResult } from "./issues.ts";
import { type Layout, type RecordCodec, recordOf, type Values } from "./record.ts";
import { Scanner } from "./scanner.ts";
import { measureLine } from "./table.ts";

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
  /** From the JSON shape to what `solve` takes. It throws an `InputError`, as `read` does. */
  fromJson(json: unknown): Values;
  toJson(input: unknown): unknown;
  isValid(input: Values): boolean;
  mend(input: Values): Values;
  /** Takes UTF-8 with no byte order mark. */
  read(utf8: Uint8Array): Values;
}

const SHORT_LINE_CODES: FaultCode[] = ["missing_value", "extra_value", "wrong_shape", "out_of_range"];

/**
 * Values may be typed one a line, so a line that lacks one takes the next line's first. If that line had more to give,
 * and then seems faulty, the cause is the line before. Throws if so.
 */
function blameShortLine(scanner: Scanner, { code, line }: Fault): void {
  const { shortLine, bytes } = scanner;
  if (!shortLine || !SHORT_LINE_CODES.includes(code) || placeOf(bytes, shortLine.start).line !== line) return;
  const next = scanner.fork(shortLine.start);
  if (measureLine(next).values <= shortLine.needed) return;
  // A last line may well hold all the rest of the input, with a value out of range.
  if (code !== "out_of_range" || next.seek())
    scanner.fail("missing_value", say.lineEnds(shortLine.name), shortLine.lineEnd);
}

export function formatOf(
  layout: Layout,
  tier: Context["tier"],
  rules: readonly Rule<Values>[] = [],
  watch?: Context["watch"],
): Format {
  const facts: Context["facts"] = {
    limits: [],
    constraints: [],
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
    startsLine: true,
    earlier: new Map(),
    facts,
    watch,
  });
  const enforced = rules.filter(({ contestOnly }) => tier === "contest" || !contestOnly);

  /** Gives what `solve` takes, or else the issues of the first of three steps that finds any. */
  function check(json: unknown): Values | Issue[] {
    const malformed = codec.inspect(json);
    if (malformed) return malformed;
    const input = codec.fromJson?.(json) ?? (json as Values);
    const issues =
      codec.relate(input, {}) ??
      enforced.flatMap((rule) => issuesOfRule(rule.check?.(input) ?? !rule.check, say.breaksRule(rule.text)) ?? []);
    return issues.length > 0 ? issues : input;
  }

  function fromJson(json: unknown, place = (issue: Issue): Issue => issue): Values {
    const checked = check(json);
    if (Array.isArray(checked)) throw new InputError(checked.slice(0, MAX_FAULTS).map(place));
    return checked;
  }
  const toJson = (input: unknown): unknown => codec.toJson?.(input as Values) ?? input;
  const hasCells = !/[,;]/.test(facts.characters);

  function read(scanner: Scanner): Values {
    const json = codec.read(scanner, {});
    if (scanner.seek()) scanner.fail("extra_value", say.leftOver(scanner.quoteValue()));
    // The text is read again to place a fault, so that a good input pays nothing for places.
    return fromJson(json, (issue) => {
      const { at = [], character } = issue;
      const again = scanner.fork(0);
      codec.locate(again, character === undefined ? at : [...at, character], {});
      return { ...issue, ...placeOf(scanner.bytes, again.position) };
    });
  }

  return {
    layout,
    codec,
    facts,
    fromJson,
    toJson,
    isValid: (input) => !Array.isArray(check(toJson(input))),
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
