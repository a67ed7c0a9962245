/** What every kind of field has in common. A field is only a declaration, until a format binds it into a `Codec`. */

import { type FaultCode, MAX_FAULTS } from "../text/faults.ts";
import { inLanguage, type Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { JsonSchema } from "../text/types.ts";
import type { Limit, Quantity } from "./bounds.ts";
import type { Draw } from "./draw.ts";
import type { Tier } from "./limits.ts";
import type { Scanner } from "./scanner.ts";
import type { Part } from "./shrink/structure.ts";

export interface Wording {
  /** What messages call the value, such as "the number of players". By default, its key. */
  name?: Phrase;
  /** For the JSON Schema. */
  description?: string;
}

/** `Value` is what `solve` sees, and `Json` what the API does. */
export interface Field<Value = unknown, Json = Value, Options = Wording> {
  with(options: Options): Field<Value, Json, Options>;
  /** Never set: it only carries the types. */
  readonly "~types"?: { value: Value; json: Json };
  /** @internal */
  bind(context: Context): Codec;
}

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
  /** The earlier numbers, by key. */
  earlier: Map<string, Quantity>;
  /** What the fields tell the whole format. */
  facts: { limits: Limit[]; notes: Note[]; sizes: number; characters: string; hasRules: boolean; tolerance?: number };
  /** Wraps each field as it is bound, to see what it reads. */
  watch?(codec: Codec, context: Context): Codec;
}

/** What a field asks besides its range, in clauses for the statement. */
export interface Note {
  subject: string;
  clauses: Phrase[];
}

export function note({ facts, subject }: Context, ...clauses: Phrase[]): void {
  facts.notes.push({ subject, clauses });
}

/** For the items of a list. */
export function indexed(context: Context): Context {
  const depth = context.subject.match(/\[[a-z]\]/g)?.length ?? 0;
  return { ...context, subject: `${context.subject}[${"ijk"[depth] ?? "l"}]` };
}

/** The values of the earlier numbers, by key. */
export type Scope = Record<string, number>;

export interface Issue {
  code: FaultCode;
  detail: Phrase;
  at: PropertyKey[];
  /** An index into the string at that path. */
  character?: number;
}

/** Undefined when all is well, so that a good value allocates nothing. */
export type Issues = Issue[] | undefined;

export interface Codec<Value = unknown> extends Part {
  name: Phrase;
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

/** What any field's `with` takes. A course's files are loaded without the type checker, so a slip would go unseen. */
const OPTIONS =
  `name description symbol limit service anySize advice decimals tolerance alphabet ignoreCase distinct sorted
noun check maxCells first directed connected acyclic loops repeats`.split(/\s/);

export function defineField<Value, Json, Options extends Wording>(
  make: (context: Context, options: Partial<Options> & { name: Phrase }) => Codec<Value>,
  options: Partial<Options> = {},
): Field<Value, Json, Options> {
  return {
    with: (more) => defineField(make, { ...options, ...more }),
    bind(context): Codec {
      const key = context.path[context.path.length - 1];
      const { name = context.role === "item" ? say.anItemOf(key) : key } = options;
      const stranger = Object.keys(options).find((option) => !OPTIONS.includes(option));
      if (stranger) refuse(context, `There is no option ${stranger}. Fields take ${OPTIONS.join(", ")}.`);
      // A word's symbol is that of its length, such as |s|.
      const subject = (options as { symbol?: string }).symbol?.replaceAll("|", "") || context.subject;
      const codec = make({ ...context, subject }, { ...options, name });
      const sentence =
        options.name && context.role !== "item" && `${inLanguage(name).replace(/^./, (first) => first.toUpperCase())}.`;
      const description = options.description ?? sentence;
      return description ? { ...codec, jsonSchema: { description, ...codec.jsonSchema } } : codec;
    },
  };
}

/** Thrown by `defineProblem`. The message names the faulty member, and its cure. */
export class DefinitionError extends Error {
  override readonly name = "DefinitionError";
}

export function refuse({ tier, path }: Context, cure: string): never {
  throw new DefinitionError(`${[tier === "output" ? "output" : "input", ...path].join(".")}: ${cure}`);
}

export function bind(field: Field, context: Context): Codec {
  if (typeof field?.with !== "function") refuse(context, "This is not a field. Write one, such as int(1, 100).");
  const codec = field.bind(context);
  return context.watch?.(codec, context) ?? codec;
}

export function locate(codec: Codec | undefined, scanner: Scanner, path: PropertyKey[], scope: Scope): void {
  if (codec?.locate) codec.locate(scanner, path, scope);
  else scanner.seek();
}

export function issue(code: FaultCode, detail: Phrase, at: PropertyKey[] = [], character?: number): Issue[] {
  return [{ code, detail, at, character }];
}

/** Gathers the issues of a list's items. It stops early, since a million issues would fill the memory. */
export function inspectEach<T>(items: readonly T[], inspect: (item: T, index: number) => Issues): Issues {
  let all: Issues;
  for (let index = 0; index < items.length; index++) {
    const issues = inspect(items[index], index);
    if (!issues) continue;
    all = [...(all ?? []), ...under(index, issues)];
    if (all.length >= MAX_FAULTS) break;
  }
  return all;
}

export function under(step: PropertyKey, issues: Issue[] = []): Issue[] {
  return issues.map((found) => ({ ...found, at: [step, ...found.at] }));
}

/** One way in which an input breaks a rule. */
export interface Breach {
  detail: Phrase;
  /** The keys and indices that lead to the faulty value. */
  at?: PropertyKey[];
  /** By default, `broken_rule`. */
  code?: FaultCode;
}

/** True or an empty list where a rule holds. A phrase says what is wrong. */
export type RuleResult = boolean | Phrase | Breach[];

export function issuesOfRule(result: RuleResult, otherwise: Phrase): Issues {
  if (result === true) return undefined;
  const breaches = Array.isArray(result) ? result : [{ detail: result || otherwise }];
  return breaches.length > 0 ? breaches.map((breach) => ({ code: "broken_rule", at: [], ...breach })) : undefined;
}

/** A whole's two conversions, if any of its parts has them. `map` applies one to each part, by the part's index. */
export function conversions<Whole>(
  parts: Codec[],
  map: (whole: Whole, convert: (part: unknown, index: number) => unknown) => Whole,
): Pick<Codec<Whole>, "fromJson" | "toJson"> {
  const convert = (way: "fromJson" | "toJson"): ((whole: unknown) => Whole) | undefined =>
    parts.some((part) => part[way])
      ? (whole) =>
          whole && typeof whole === "object"
            ? map(whole as Whole, (part, index) => parts[index][way]?.(part) ?? part)
            : (whole as Whole)
      : undefined;
  return { fromJson: convert("fromJson"), toJson: convert("toJson") };
}
