/** What every kind of field has in common. A field is only a declaration, until a format binds it into a `Codec`. */

import { inLanguage, type Phrase } from "../text/language.ts";
import { say } from "../text/say.ts";
import type { Codec, Context, Scope } from "./codec.ts";
import type { Scanner } from "./scanner.ts";

export interface FieldOptions {
  /** What messages call the value, such as "the number of players". By default, its key. */
  name?: Phrase;
  /** For the JSON Schema. */
  description?: string;
}

/** `Value` is what `solve` sees, and `Json` what the API does. */
export interface Field<Value = unknown, Json = Value, Options = FieldOptions> {
  with(options: Options): Field<Value, Json, Options>;
  /** Never set: it only carries the types. */
  readonly "~types"?: { value: Value; json: Json };
  /** @internal */
  bind(context: Context): Codec;
}

export function addConstraint({ facts, subject }: Context, ...clauses: Phrase[]): void {
  facts.constraints.push({ subject, clauses });
}

/** What the statement's limits call a field by default: its own key, with any indices after it. */
export function symbolOf({ subject }: Context): string {
  return subject.slice(subject.lastIndexOf(".") + 1);
}

/** For the items of a list. */
export function indexed(context: Context): Context {
  const depth = context.subject.match(/\[[a-z]\]/g)?.length ?? 0;
  return { ...context, subject: `${context.subject}[${"ijk"[depth] ?? "l"}]` };
}

/** `known` lists its own options, since a course's files are loaded without the type checker. */
export function defineField<Value, Json, Options extends FieldOptions>(
  known: readonly (keyof Options & string)[],
  make: (context: Context, options: Partial<Options> & { name: Phrase }, isNamed: boolean) => Codec<Value>,
  options: Partial<Options> = {},
): Field<Value, Json, Options> {
  return {
    with: (more) => defineField(known, make, { ...options, ...more }),
    bind(context): Codec {
      const key = context.path[context.path.length - 1];
      const { name = context.role === "item" ? say.anItemOf(key) : key } = options;
      const allowed = ["name", "description", ...known];
      const unknown = Object.keys(options).find((option) => !allowed.includes(option));
      if (unknown) refuse(context, `There is no option ${unknown} for this field. It takes ${allowed.join(", ")}.`);
      // A word's symbol is that of its length, such as |s|.
      const subject = (options as { symbol?: string }).symbol?.replaceAll("|", "") || context.subject;
      const codec = make({ ...context, subject }, { ...options, name }, options.name !== undefined);
      codec.ownName = options.name;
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

/** `fromJson` and `toJson` for a list or a record, if any of its parts has them. `map` applies one to each part, by the part's index. */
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
