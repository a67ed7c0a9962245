/** Between a field's JSON shape and the value that a function takes or returns. */
import type { Codec, Part } from "../../format/codec.ts";
import { bind, defineField, type Field } from "../../format/field.ts";
import { wrongType } from "../../format/issues.ts";
import { DEFAULT_TOLERANCE, type RightReal } from "../../judge/returned.ts";
import { type Literal, toPlain } from "../../text/literal.ts";
import { neighboursOf } from "../reals.ts";

/** The field as a parameter or a result. */
export function asLiteral(field: Field): Field {
  return {
    with: (options) => asLiteral(field.with(options)),
    bind: (context) => bind(field, { ...context, isLiteral: true, watch: undefined }),
  };
}

function isJson(value: unknown): boolean {
  if (typeof value !== "object") return /string|boolean/.test(typeof value) || Math.abs(value as number) < 2 ** 53;
  if (value === null || Array.isArray(value)) return Array.from(value ?? []).every(isJson);
  return value.constructor === Object && Object.values(value).every(isJson);
}

/** A result that declares no field. Only its value is ever used, and never a text of its own. */
export const ANY_VALUE: Field = defineField([], (_, { name }) => ({
  name,
  jsonSchema: {},
  python: "",
  inspect: (json) =>
    isJson(json)
      ? undefined
      : wrongType(json, "null, a boolean, a safe number, a string, or arrays and objects of those"),
  read: () => null,
  write: String,
  draw: () => null,
}));

function partOf({ structure }: Part, key: number | string): Part {
  if (structure?.kind === "list") return structure.item;
  if (structure?.kind === "tuple") return structure.parts[key as number] ?? {};
  return (structure?.kind === "record" && structure.members.find((member) => member.key === key)?.codec) || {};
}

/** What is left of a real that must be rounded, once a float has held it. */
const FLOAT_ERROR = 1e-12;

/** `tolerance` is undefined for an argument, and 0 for a result that must be rounded to its field's decimals. */
function realOf(value: number, decimals: number, tolerance: number | undefined): RightReal | Literal {
  if (tolerance === undefined) return { real: value };
  // As people write it: 0.3, and not 0.30000000000000004.
  if (tolerance > 0) return { real: Number(value.toPrecision(tolerance < 1e-10 ? 17 : 12)), tolerance };
  const [other, real] = neighboursOf(value, decimals);
  return { real: real + 0, other: other + 0, tolerance: FLOAT_ERROR };
}

export function literalOf(json: unknown, part: Part = {}, tolerance?: number): Literal {
  const { structure, decimals } = part as Codec;
  if (structure?.kind === "bigint") return BigInt(json as string);
  if (typeof json === "number") {
    if (decimals !== undefined) return realOf(json, decimals, tolerance);
    return Number.isInteger(json) ? json + 0 : realOf(json, 0, tolerance ?? DEFAULT_TOLERANCE);
  }
  if (typeof json !== "object" || json === null) return json as Literal;
  if (!Array.isArray(json))
    return { entries: Object.entries(json).map(([key, item]) => [key, literalOf(item, partOf(part, key), tolerance)]) };
  const items = json.map((item, index) => literalOf(item, partOf(part, index), tolerance));
  return structure?.kind === "tuple" ? { kind: "tuple", items } : items;
}

export function holdsBigint(part: Part): boolean {
  const { structure } = part;
  if (structure?.kind === "tuple") return structure.parts.some(holdsBigint);
  return structure?.kind === "list" ? holdsBigint(structure.item) : structure?.kind === "bigint";
}

/** The other way. What does not fit the field is left for its own check to refuse. */
export function jsonOf(value: Literal, part: Part): unknown {
  function convert(plain: unknown, own: Part): unknown {
    if (Array.isArray(plain)) return plain.map((item, index) => convert(item, partOf(own, index)));
    return own.structure?.kind === "bigint" && typeof plain !== "string" ? `${plain}` : plain;
  }
  return holdsBigint(part) ? convert(toPlain(value), part) : toPlain(value);
}
