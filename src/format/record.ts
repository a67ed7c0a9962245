/** Named fields, laid out in lines: a whole input or output, one of its cases, or one row. */

import { type Issue, MAX_FAULTS, quote } from "../text/faults.ts";
import { say } from "../text/say.ts";
import type { Codec, Context, Scope } from "./codec.ts";
import { bind, conversions, type Field, locate, refuse } from "./field.ts";
import { type Issues, issue, under, unknownKey, wrongType } from "./issues.ts";
import type { Scanner } from "./scanner.ts";

/** The fields of one line, in order. A field of several lines, such as a matrix, stands alone. */
export type Line = Readonly<Record<string, Field>>;
export type Layout = readonly Line[];

type TypeOf<Of, Side extends "value" | "json"> = Of extends Field ? NonNullable<Of["~types"]>[Side] : never;
type Merged<Lines> = Lines extends readonly [infer First, ...infer Rest] ? First & Merged<Rest> : unknown;

/** The object that a layout stands for. A `count` is not part of it. */
export type ValuesOf<Lines extends Layout, Side extends "value" | "json" = "value", All = Merged<Lines>> = {
  -readonly [Key in keyof All as [TypeOf<All[Key], Side>] extends [never] ? never : Key]: TypeOf<All[Key], Side>;
};

export type Values = Record<string, unknown>;

export interface RecordCodec extends Codec<Values> {
  relate(values: Values, scope: Scope): Issues;
  locate(scanner: Scanner, path: PropertyKey[], scope: Scope): void;
}

interface Member {
  key: string;
  codec: Codec;
  /** Whether later fields can depend on it. */
  isNumber: boolean;
  /** Whether only the text has it. */
  isCount: boolean;
  endsLine: boolean;
  /** Whether it continues a line, and another line follows. */
  isInHeader: boolean;
}

function membersOf(layout: Layout, outer: Context, isRow: boolean): Member[] {
  const isLine = (line: Line): boolean => typeof line === "object" && !line?.with && Object.keys(line ?? {}).length > 0;
  if (!Array.isArray(layout) || layout.length === 0 || !layout.every(isLine)) {
    refuse(outer, "Give a list of lines, each an object of fields, as in [{ n: int(1, 100) }].");
  }
  const earlier = new Map(outer.earlier);
  const keys = new Set(earlier.keys());
  const members = layout.flatMap((line: Line, number) =>
    Object.entries(line).map(([key, field], index, { length }): Member => {
      const role = length === 1 && !isRow ? "alone" : "shared";
      const isFollowed = outer.isFollowed || number < layout.length - 1;
      const subject = outer.subject ? `${outer.subject}.${key}` : key;
      const context: Context = { ...outer, earlier, path: [...outer.path, key], subject, role, isFollowed };
      if (!/^\p{L}[\p{L}\d_]*$/u.test(key) || key in {} || keys.has(key)) {
        refuse(context, "Choose another key: one of letters and digits, which no earlier field has.");
      }
      keys.add(key);
      const codec = bind(field, context);
      if (codec.isBlock && role !== "alone")
        refuse(context, "It takes whole lines, so give it a { } of its own in a list of lines.");
      if (codec.takesRest && index < length - 1 && outer.tier !== "output")
        refuse(context, "It takes the rest of its line, so put it last in its { }.");
      const kind = earlier.get(key)?.kind;
      return {
        key,
        codec,
        isNumber: Boolean(kind),
        isCount: kind === "count",
        endsLine: index === length - 1,
        isInHeader: index > 0 && isFollowed,
      };
    }),
  );
  const unused = members.find(({ key, isCount }) => isCount && !earlier.get(key)?.isSize);
  if (unused)
    refuse(
      { ...outer, path: [...outer.path, unused.key] },
      "No list that is always there has this count for its length. Use int instead.",
    );
  return members;
}

/** A row leaves the end of its line to the list that holds it. */
export function recordOf(layout: Layout, context: Context, isRow = false): RecordCodec {
  const members = membersOf(layout, context, isRow);
  const shown = members.filter(({ isCount }) => !isCount);
  const isTabular = isRow && members.every(({ codec }) => codec.width);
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
    const { key, codec, isNumber, isInHeader } = member;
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
    const value = codec.read(scanner, scope);
    if (isNumber) scope[key] = value as number;
    if (value === undefined && !isTabular) scanner.fail("missing_value", say.lineEndsInside(codec.name));
    return value;
  }

  const pythonOf = ({ key, codec, endsLine }: Member): string =>
    `"${key}": lambda v: ${endsLine && !isRow && !codec.isBlock ? `ended(${codec.python})` : codec.python}`;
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
    structure: { kind: "record", members, measure },
    python: `record(v, {\n${members.map((member) => `${pythonOf(member)},`.replace(/^/gm, "    ")).join("\n")}\n})`,
    read(scanner, scope): Values | undefined {
      const values: Values = {};
      for (const member of members) {
        const value = readMember(scanner, member, scope);
        if (value === undefined) return undefined;
        if (!member.isCount) values[member.key] = value;
      }
      return values;
    },
    locate(scanner, [key = members[0].key, ...rest], scope): void {
      for (const member of members) {
        if (member.key === key) break;
        readMember(scanner, member, scope);
      }
      locate(members.find((member) => member.key === key)?.codec, scanner, rest, scope);
    },
    inspect(json): Issues {
      if (typeof json !== "object" || !json || Array.isArray(json)) return wrongType(json, say.aJsonType("object"));
      // A misspelt key explains a missing one, so it goes first.
      const all: Issue[] = [];
      for (const key in json) if (!keys.includes(key) && all.length < MAX_FAULTS) all.push(unknownKey(key, keys));
      for (const { key, codec } of shown) {
        const value = (json as Values)[key];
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
        line = line && part ? `${line} ${part}` : line + part;
        if (member.endsLine) [text, line] = [`${text}${line}${isRow || member.codec.isBlock ? "" : "\n"}`, ""];
      }
      return text;
    },
    draw(draw, scope): Values {
      const values: Values = {};
      for (const { key, codec, isNumber, isCount } of members) {
        const value = codec.draw(draw, scope);
        if (isNumber) scope[key] = value as number;
        if (!isCount) values[key] = value;
      }
      return values;
    },
  };
}
