/** What a field becomes once a format binds it, and what it is bound with. */

import type { Phrase } from "../text/language.ts";
import type { JsonSchema } from "../text/types.ts";
import type { Draw } from "./draw.ts";
import type { Issues } from "./issues.ts";
import type { Range, Tier } from "./limits.ts";
import type { Scanner } from "./scanner.ts";

/** The values of the earlier numbers, by key. */
export type Scope = Record<string, number>;

export interface Context {
  /** `size` has the contest's greatest sizes, and otherwise the service's limits. */
  tier: Tier | "size" | "output";
  /** The keys that lead here. */
  path: string[];
  /** What the statement calls it, such as "queries[i].kind". */
  subject: string;
  /** An `item` has no key of its own. A field that is `alone` has a line to itself. */
  role: "item" | "shared" | "alone";
  /** Whether more input can come after it. */
  isFollowed: boolean;
  /** Whether it comes first on a line that has no fixed words. */
  startsLine: boolean;
  /** Whether it is a function's parameter or result. Code has quotes and brackets, so nothing of a layout binds it. */
  isLiteral?: boolean;
  /** Inside `rows` or `cases`: the index of the one that is being read or written. */
  row?: { index?: number };
  /** The earlier numbers, by key. */
  earlier: Map<string, Quantity>;
  /** Gathered from the fields as they are bound. */
  facts: {
    limits: Limit[];
    constraints: Constraint[];
    sizes: number;
    characters: string;
    hasRules: boolean;
    tolerance?: number;
  };
  /** Wraps each field as it is bound, to see what it reads. */
  watch?(codec: Codec, context: Context): Codec;
}

/** A condition on a field other than its range, in clauses for the statement. */
export interface Constraint {
  subject: string;
  clauses: Phrase[];
}

export interface Codec<Value = unknown> extends Part {
  name: Phrase;
  /** Only if its author gave it one. */
  ownName?: Phrase;
  /** One of its kind, in messages: "integer". */
  noun?: Phrase;
  jsonSchema: JsonSchema;
  /** How many values of a line it takes, where that is fixed. Such a field reads as undefined if its line ends first. */
  width?: number;
  /** Only a real has it: how many it is written with. */
  decimals?: number;
  /** Whether it takes whole lines, and so writes its own line ends. */
  isBlock?: boolean;
  /** Whether it takes the rest of its line. */
  takesRest?: boolean;
  /** Whether its first line may be empty. Elsewhere, empty lines are skipped. */
  mayBeBlank?: boolean;
  /** Whether it has no value, so that JSON and `solve` don't see it. */
  isTextOnly?: boolean;
  /** The range of its value, or of its length. */
  limit?: Limit;
  /** An expression that reads it with exports/python/reader.py, where `v` holds the earlier values. */
  python: string;
  /** Judge text to the JSON shape. It checks syntax, and any size that it must trust to read on. */
  read(scanner: Scanner, scope: Scope): unknown;
  /** Moves from before the field to the part of it at `path`. */
  locate?(scanner: Scanner, path: PropertyKey[], scope: Scope): void;
  /** Checks a JSON value by itself. */
  inspect(json: unknown): Issues;
  fromJson?(json: unknown): Value;
  /** Checks a value against the earlier ones, once the whole input has passed `inspect`. */
  relate?(value: Value, scope: Scope): Issues;
  /** The value of a `count`, if this field's length tells it. */
  measure?(value: Value, key: string): number | undefined;
  toJson?(value: Value): unknown;
  write(value: Value): string;
  draw(draw: Draw, scope: Scope): Value;
}

export interface Part {
  structure?: Structure;
}

/** What a field is made of, so that its values can be made smaller. */
export type Structure =
  | { kind: "number"; span: Span; quantity?: Quantity }
  | { kind: "bigint" }
  | { kind: "choice"; first: unknown }
  /** Its length is its own, within `span`, or else that of a grid's rows. */
  | { kind: "string"; simplest: string; span?: Span; size?: Size }
  | { kind: "tuple"; parts: Part[] }
  /** A record for each value of the key `kind`. */
  | { kind: "oneOf"; shapes: Map<string, Part> }
  | { kind: "list"; item: Part; size: Size; isPermutation?: boolean; joins?: { nodes: string; first: number } }
  | {
      kind: "record";
      members: { key: string; codec: Part }[];
      measure(values: object, key: string): number | undefined;
    };

/** A range as the statement gives it. `range` is there if it is of integers, and depends on nothing. */
export interface Limit {
  key: string;
  symbol: string;
  ends: [string, string];
  range?: Range;
  /** The two ends, given the earlier numbers. */
  endsIn?(scope: Scope): (number | bigint)[];
}

/** A number that later fields may depend on. */
export interface Quantity {
  name: Phrase;
  symbol: string;
  kind: "integer" | "count" | "real";
  span: Span;
  /** Whether a later field uses it in any bound, and whether as a length. */
  isNamed?: boolean;
  isSize: boolean;
  /** Extra bounds on a random value, from the lists that use it as a length. `room` is how many values may be drawn. */
  sizeBounds: ((scope: Scope, room: number) => Partial<Range>)[];
}

/** `factor × key + offset`. */
export interface Term {
  key: string;
  quantity?: Quantity;
  factor: number;
  offset: number;
  widest: Range;
  label: string;
  python: string;
  of(scope: Scope): number;
}

/** A range whose ends may depend on earlier numbers. */
export interface Span {
  low: Term;
  high: Term;
  widest: Range;
  isDependent: boolean;
  limit: Limit;
  python: string;
  in(scope: Scope): Range;
}

/** The length of a list. */
export interface Size extends Term {
  /** The context of its items. If there may be none, an earlier count can't be recovered from their lengths. */
  inner: Context;
  /** Its range, where the input does not state it. */
  span?: Span;
  read(scanner: Scanner, scope: Scope): number;
  inspect(length: number): Issues;
  relate(length: number, scope: Scope): Issues;
  measure(length: number, key: string): number | undefined;
}
