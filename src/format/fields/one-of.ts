import { describeValue, quote } from "../../text/faults.ts";
import { say } from "../../text/say.ts";
import type { JsonSchema } from "../../text/types.ts";
import { optional } from "../bounds.ts";
import type { Codec, Context } from "../codec.ts";
import { addConstraint, defineField, type Field, refuse } from "../field.ts";
import { type Issues, isObject, issue, wrongType } from "../issues.ts";
import { type Layout, type RecordCodec, recordOf, type Values, type ValuesOf } from "../record.ts";
import type { Scanner } from "../scanner.ts";
import { fixedWords, type Line, piecesOf } from "../template.ts";

type Alternatives = Readonly<Record<string, Line | Layout>>;
type Tagged<All extends Alternatives, Side extends "value" | "json"> = {
  [Kind in keyof All]: { kind: `${Kind & (string | number)}` } & ValuesOf<
    All[Kind] extends Layout ? All[Kind] : [All[Kind] & Line],
    Side
  >;
}[keyof All];

interface Variant {
  kind: string;
  /** The word that it starts with. */
  opening: string;
  record: RecordCodec;
}

function variantOf(kind: string, shape: Line | Layout, outer: Context): Variant {
  const context: Context = { ...optional(outer), path: [...outer.path, kind] };
  const [first, ...others]: Layout = Array.isArray(shape) ? shape : [shape];
  if (typeof first !== "object" || !first || first.with || [first, ...others].some((fields) => fields?.kind)) {
    refuse(context, "Give an object of fields, as in { x: int(1, 9) } or { }, with none called kind.");
  }
  const pieces = piecesOf(first);
  const [{ words = "" }, next] = pieces ?? [{ words: kind }];
  const [opening, ...more] = words.split(" ");
  const isReadable = opening && (more.length > 0 ? pieces : next?.gap !== "");
  if (!isReadable && outer.tier !== "output") refuse(context, "In an input, each shape starts with a word of its own.");
  const record = recordOf([pieces ? first : { "#": fixedWords(kind), ...first }, ...others], context);
  return { kind, opening, record };
}

/**
 * A line of one of several shapes, chosen by its first word. Its value has that word as `kind`. A shape may be a list of
 * lines, and one that starts with a `line()` is written just as that says.
 * @example rows(oneOf({ insert: { x: int(1, 99) }, deleteFirst: {} }), "n") // insert 5
 */
export function oneOf<const All extends Alternatives>(shapes: All): Field<Tagged<All, "value">, Tagged<All, "json">> {
  return defineField([], (context, { name }): Codec<Values> => {
    const variants = Object.entries(shapes ?? {}).map(([kind, shape]) => variantOf(kind, shape, context));
    const openings = variants.map(({ opening }) => opening);
    if (variants.length === 0 || (context.tier !== "output" && new Set(openings).size < variants.length))
      refuse(context, "Give shapes that start with different words, as in oneOf({ push: { x: int(1, 9) }, pop: {} }).");
    addConstraint(context, say.startsWith(say.either(openings.map((word) => `"${word}"`))));
    const records = new Map(variants.map(({ kind, record }) => [kind, record]));
    const recordFor = ({ kind }: Values): RecordCodec => records.get(kind as string) as RecordCodec;

    function variantAt(scanner: Scanner): Variant {
      scanner.requireValue(name);
      const found = variants[openings.indexOf(scanner.fork().token() ?? "")];
      return found ?? scanner.refuseValue("out_of_range", say.either(openings.map(quote)), name, scanner.position);
    }
    const convert = (way: "fromJson" | "toJson"): ((value: unknown) => Values) | undefined =>
      variants.some(({ record }) => record[way])
        ? (value) => {
            const values = value as Values;
            const converted = values && (recordFor(values)?.[way]?.(values) as Values | undefined);
            return converted ? { kind: values.kind, ...converted } : values;
          }
        : undefined;
    const schemaOf = ({ kind, record: { jsonSchema } }: Variant): JsonSchema => ({
      ...jsonSchema,
      properties: Object.assign({ kind: { type: "string", enum: [kind] } }, jsonSchema.properties),
      required: ["kind", jsonSchema.required].flat(),
    });
    const pythonOf = ({ kind, opening, record }: Variant): string =>
      `${JSON.stringify(opening)}: lambda: {"kind": ${JSON.stringify(kind)}, **${record.python}}`;
    return {
      name,
      jsonSchema: { type: "object", oneOf: variants.map(schemaOf) },
      isBlock: true,
      structure: { kind: "oneOf", shapes: records },
      python: `one_of({${variants.map(pythonOf).join(", ")}})`,
      read(scanner, scope): Values {
        const { kind, record } = variantAt(scanner);
        return { kind, ...(record.read(scanner, scope) as Values) };
      },
      locate: (scanner, path, scope) =>
        variantAt(scanner).record.locate(scanner, path[0] === "kind" ? [] : path, scope),
      inspect(json): Issues {
        if (!isObject(json)) return wrongType(json, say.aJsonType("object"));
        const { kind, ...values } = json;
        if (kind === undefined) return issue("missing_value", say.missingKey(quote("kind")), ["kind"]);
        const record = records.get(kind as string);
        if (record) return record.inspect(values);
        const detail = say.expected(describeValue(kind), say.either([...records.keys()].map(quote)));
        return issue(typeof kind === "string" ? "out_of_range" : "wrong_type", detail, ["kind"]);
      },
      fromJson: convert("fromJson"),
      toJson: convert("toJson"),
      relate: (values, scope) => recordFor(values).relate(values, scope),
      write: (values) => recordFor(values).write(values),
      draw(draw, scope): Values {
        const { kind, record } = draw.random.pick(variants);
        return { kind, ...record.draw(draw, scope) };
      },
    };
  }) as Field<Tagged<All, "value">, Tagged<All, "json">>;
}
