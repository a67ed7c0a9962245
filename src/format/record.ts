/** Named fields, laid out in lines: a whole input or output, one of its cases, or one row. */

import { type Issue, MAX_FAULTS, quote } from "../text/faults.ts";
import { say } from "../text/say.ts";
import type { Codec, Context, Scope } from "./codec.ts";
import { conversions, type Field, locate } from "./field.ts";
import { type Issues, isObject, issue, under, unknownKey, wrongType } from "./issues.ts";
import { type Member, membersOf } from "./members.ts";
import type { Scanner } from "./scanner.ts";
import type { Line } from "./template.ts";

export type Layout = readonly Line[];

type TypeOf<Of, Side extends "value" | "json"> = Of extends Field ? NonNullable<Of["~types"]>[Side] : never;
type Merged<Lines> = Lines extends readonly [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;

/** The object that a layout stands for. A `count` or a `rowNumber` is not part of it. */
export type ValuesOf<Lines extends Layout, Side extends "value" | "json" = "value", All = Merged<Lines>> = {
  -readonly [Key in keyof All as [TypeOf<All[Key], Side>] extends [never] ? never : Key]: TypeOf<All[Key], Side>;
};

export type Values = Record<string, unknown>;

export interface RecordCodec extends Codec<Values> {
  relate(values: Values, scope: Scope): Issues;
  locate(scanner: Scanner, path: PropertyKey[], scope: Scope): void;
}

function isShown({ isCount, codec }: Member): boolean {
  return !isCount && !codec.isTextOnly;
}

/** Reads a value that fixed words come straight after, as in "09:05". */
function readUpTo(scanner: Scanner, stop: string, codec: Codec, scope: Scope): unknown {
  scanner.seekOnLine();
  const part = scanner.upTo(stop);
  const value = codec.read(part, scope);
  if (value === undefined) scanner.refuseValue("missing_value", say.aValue, codec.name, scanner.position);
  scanner.position = part.position;
  return value;
}

/** A row leaves the end of its line to the list that holds it. */
export function recordOf(layout: Layout, context: Context, isRow = false): RecordCodec {
  const members = membersOf(layout, context, isRow);
  const shown = members.filter(isShown);
  const isTabular = isRow && members.every(({ codec, gap }) => codec.width && gap === undefined);
  const byKey = <T>(of: (member: Member, index: number) => T): Record<string, T> =>
    Object.fromEntries(shown.map((member, index) => [member.key, of(member, index)]));
  const keys = shown.map(({ key }) => key);

  function measure(values: Values, count: string): number | undefined {
    return shown.reduce<number | undefined>(
      (found, { key, codec }) => found ?? codec.measure?.(values[key], count),
      undefined,
    );
  }
  const memberValue = (values: Values, { key, isCount }: Member): unknown =>
    isCount ? (measure(values, key) ?? 0) : values[key];

  /** How many values a member and those after it on its line take. */
  function widthFrom(index: number): number {
    const { codec, endsLine } = members[index];
    return (codec.width ?? Number.POSITIVE_INFINITY) + (endsLine ? 0 : widthFrom(index + 1));
  }

  function readMember(scanner: Scanner, member: Member, scope: Scope): unknown {
    const { key, codec, isNumber, isInHeader, stop } = member;
    if (member.opensWords && !codec.width) scanner.seek();
    if (codec.width && !isTabular) {
      const lineEnd = scanner.position;
      if (scanner.requireValue(codec.name) && isInHeader) {
        scanner.shortLine = {
          name: codec.name,
          lineEnd,
          start: scanner.position,
          needed: widthFrom(members.indexOf(member)),
        };
      }
    }
    if (isNumber && scanner.seekOnLine()) scanner.starts[key] = scanner.position;
    const value = stop ? readUpTo(scanner, stop, codec, scope) : codec.read(scanner, scope);
    if (isNumber) scope[key] = value as number;
    if (value === undefined && !isTabular) scanner.fail("missing_value", say.lineEndsInside(codec.name));
    return value;
  }

  const pythonOf = ({ key, codec, endsLine, python }: Member): string =>
    `"${key}": lambda v: ${endsLine && !isRow && !codec.isBlock ? `ended(${python})` : python}`;
  return {
    name: context.path.join("."),
    jsonSchema: {
      type: "object",
      properties: byKey(({ codec }) => codec.jsonSchema),
      required: keys,
      // Replies may gain fields.
      ...(context.tier !== "output" && { additionalProperties: false }),
    },
    width: isTabular ? members.reduce((sum, { codec }) => sum + (codec.width ?? 0), 0) : undefined,
    isBlock: !isRow,
    mayBeBlank: members[0]?.codec.mayBeBlank,
    structure: { kind: "record", members, measure },
    python: `record(v, {\n${members.map((member) => `${pythonOf(member)},`.replace(/^/gm, "    ")).join("\n")}\n})`,
    read(scanner, scope): Values | undefined {
      const values: Values = {};
      for (const member of members) {
        const value = readMember(scanner, member, scope);
        if (value === undefined) return undefined;
        if (isShown(member)) values[member.key] = value;
      }
      return values;
    },
    locate(scanner, [key = members[0]?.key, ...rest], scope): void {
      for (const member of members) {
        if (member.key === key) break;
        readMember(scanner, member, scope);
      }
      const found = members.find((member) => member.key === key);
      if (found?.opensWords) scanner.seek();
      locate(found?.codec, scanner, rest, scope);
    },
    inspect(json): Issues {
      if (!isObject(json)) return wrongType(json, say.aJsonType("object"));
      // A misspelt key explains a missing one, so it goes first.
      const all: Issue[] = [];
      for (const key in json) if (!keys.includes(key) && all.length < MAX_FAULTS) all.push(unknownKey(key, keys));
      for (const { key, codec } of shown) {
        const value = json[key];
        const issues = value === undefined ? issue("missing_value", say.missingKey(quote(key))) : codec.inspect(value);
        if (issues) all.push(...under(key, issues));
      }
      return all.length > 0 ? all : undefined;
    },
    ...conversions<Values>(
      shown.map(({ codec }) => codec),
      (values, convert) => byKey(({ key }, index) => convert(values[key], index)),
    ),
    relate(values, scope): Issues {
      let all: Issues;
      for (const member of members) {
        const value = memberValue(values, member);
        if (member.isNumber) scope[member.key] = value as number;
        const issues = member.isCount ? undefined : member.codec.relate?.(value, scope);
        if (issues) all = [...(all ?? []), ...under(member.key, issues)];
      }
      return all;
    },
    measure: (values, count) => (members.some(({ key }) => key === count) ? undefined : measure(values, count)),
    write(values): string {
      let [text, line] = ["", ""];
      for (const member of members) {
        const part = member.codec.write(memberValue(values, member));
        line += (member.gap ?? (line && part ? " " : "")) + part;
        if (member.endsLine && member.gap) line = line.trimEnd();
        if (member.endsLine) [text, line] = [`${text}${line}${isRow || member.codec.isBlock ? "" : "\n"}`, ""];
      }
      return text;
    },
    draw(draw, scope): Values {
      const values: Values = {};
      for (const member of members) {
        const value = member.codec.draw(draw, scope);
        if (member.isNumber) scope[member.key] = value as number;
        if (isShown(member)) values[member.key] = value;
      }
      return values;
    },
  };
}
