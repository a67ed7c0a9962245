import { describeValue } from "../../text/faults.ts";
import { say } from "../../text/say.ts";
import type { JsonSchema } from "../../text/types.ts";
import type { Codec } from "../codec.ts";
import { bind, conversions, defineField, type Field, locate, refuse } from "../field.ts";
import { inspectEach, issue } from "../issues.ts";
import { offsetOfValue } from "../table.ts";

type Each<Fields extends Field[], Side extends "value" | "json"> = {
  [Index in keyof Fields]: NonNullable<Fields[Index]["~types"]>[Side];
};

/** Prism and Spectral fail on `items: false`, so a tuple's length is given by `minItems` and `maxItems` alone. */
export function tupleSchema(parts: JsonSchema[]): JsonSchema {
  const isUniform = parts.every((part) => JSON.stringify(part) === JSON.stringify(parts[0]));
  const items = isUniform ? { items: parts[0] } : { prefixItems: parts, items: { anyOf: parts } };
  return { type: "array", ...items, minItems: parts.length, maxItems: parts.length };
}

/** A pair is built by a literal, which is much the quickest way. */
function readerOf(parts: Codec[]): Codec["read"] {
  const reads = parts.map(({ read }) => read);
  const [readFirst, readSecond] = reads;
  const areNumbers = parts.every(({ structure }) => structure?.kind === "number");
  return (scanner, scope) => {
    if (reads.length !== 2) {
      const values = reads.map((read) => read(scanner, scope));
      return values.includes(undefined) ? undefined : values;
    }
    const first = readFirst(scanner, scope);
    const second = readSecond(scanner, scope);
    if (first === undefined || second === undefined) return undefined;
    // The engine picks one kind of array for each literal. These two get the kinds that JSON.parse gives, so that later
    // code meets no other, and stays fast.
    if (areNumbers) return [first, second];
    return [first, second];
  };
}

/**
 * A few values side by side, which JSON has as an array.
 * @example tuple(int(1, 8), word(1, 5)) // 3 abc
 */
export function tuple<Fields extends Field[]>(...fields: Fields): Field<Each<Fields, "value">, Each<Fields, "json">> {
  return defineField([], (context, options, isNamed): Codec<unknown[]> => {
    const parts = fields.map((field, index) =>
      bind(field, { ...context, role: "item", startsLine: false, subject: `${context.subject}[${index + 1}]` }),
    );
    const { length } = parts;
    if (length === 0 || parts.some(({ width }) => !width && !context.isLiteral))
      refuse(context, "A tuple holds single values, and no list or text.");
    const widthOf = (some: Codec[]): number => some.reduce((sum, { width = 0 }) => sum + width, 0);
    // Codecs differ in shape, which makes looking a method up on each as slow as calling it.
    const writes = parts.map(({ write }) => write);
    const name = context.role === "item" && !isNamed ? say.aSizedArray(length, say.value) : options.name;
    return {
      name: options.name,
      jsonSchema: tupleSchema(parts.map(({ jsonSchema }) => jsonSchema)),
      width: widthOf(parts),
      structure: { kind: "tuple", parts },
      python: `[${parts.map(({ python }) => python).join(", ")}]`,
      read: readerOf(parts),
      locate(scanner, [index = 0, ...rest], scope): void {
        offsetOfValue(scanner, widthOf(parts.slice(0, index as number)));
        locate(parts[index as number], scanner, rest, scope);
      },
      inspect: (json) =>
        Array.isArray(json) && json.length === length
          ? inspectEach(json, (part, index) => parts[index].inspect(part))
          : issue(Array.isArray(json) ? "wrong_shape" : "wrong_type", say.expected(describeValue(json), name)),
      ...conversions<unknown[]>(parts, (values, convert) => values.map(convert)),
      relate: parts.some(({ relate }) => relate)
        ? (values, scope) => inspectEach(values, (value, index) => parts[index].relate?.(value, scope))
        : undefined,
      write(values): string {
        let text = writes[0](values[0]);
        for (let index = 1; index < length; index++) text += ` ${writes[index](values[index])}`;
        return text;
      },
      draw: (draw, scope) => parts.map((part) => part.draw(draw, scope)),
    };
  }) as Field<Each<Fields, "value">, Each<Fields, "json">>;
}
