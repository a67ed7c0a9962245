/** Refuses a definition that is not well formed, since a course's files are loaded without the type checker. */

import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { DefinitionError } from "../format/field.ts";
import { SLIP_PREFIX } from "../judge/slips.ts";
import { LANGUAGES } from "../text/language.ts";

/** The query options of a problem's routes, and the parameters of an LTI link. */
const RESERVED =
  "format explain limits lang fragment seed count generator for type timeLimit memoryLimit problems problem attempts".split(
    " ",
  );

const slug = z
  .string()
  .regex(/^[a-z][a-z0-9]*(-[a-z0-9]+)*$/)
  .max(60);
const words = z.string().trim().min(1);
const code = z.custom((value) => typeof value === "function");
const translatable = (each: z.ZodType): z.ZodType =>
  z.union([words, z.partialRecord(z.enum(LANGUAGES), each).refine((all) => Object.keys(all).length > 0)]);
const phrase = translatable(words);
const markdown = z.union([z.string(), z.array(z.string())]);
const wording = z
  .strictObject({ title: words, input: markdown, output: markdown, rules: z.array(words) })
  .partial()
  .extend({ task: markdown });
const shape = z.object({ name: z.string().regex(/^[a-z0-9]([\w-]*[a-z0-9])?$/i), make: code });
const shapes = z.array(z.union([words, shape]));
const mistakes = z
  .array(
    z
      .object({
        id: slug.refine((id) => !id.startsWith(SLIP_PREFIX)),
        hint: phrase,
        variants: z.array(code).optional(),
      })
      .and(z.union([z.object({ solve: code }), z.object({ print: code })])),
  )
  .refine((all) => new Set(all.map(({ id }) => id)).size === all.length);

type Members = Record<string, [schema: z.ZodType, cure: string]>;

const REQUIRED: Members = {
  id: [slug, 'lower-case letters and digits, with single dashes between, such as "two-sum"'],
  title: [words.regex(/^.*$/), "a line of text"],
  statement: [translatable(wording).or(code), `Markdown, or { en: { task: "…" } } for any of ${LANGUAGES.join(", ")}`],
  input: [z.array(z.unknown()), "a list of lines, such as [{ n: int(1, 100) }]"],
  output: [
    z.array(z.unknown()).or(z.object({ layout: z.unknown(), text: code, json: code })),
    "a list of lines, such as [{ total: int() }]",
  ],
  samples: [
    z.array(words.or(z.strictObject({ input: words, output: z.string() }))).min(1),
    'one or more inputs as text, such as ["3 4"], or [{ input: "3 4", output: "7" }]',
  ],
  solve: [code, "a function from the input to the answer"],
};

const OPTIONAL: Members = {
  ...Object.fromEntries(
    ["print", "check", "diagnose", "respace", "bruteForce", "explain", "picture"].map((name) => [
      name,
      [code, "a function"],
    ]),
  ),
  language: [z.enum(LANGUAGES), `one of ${LANGUAGES.join(", ")}`],
  summary: [words, "a sentence"],
  source: [words, "text"],
  credit: [phrase, "text, or text for each language"],
  anyOrder: [z.boolean(), "true or false"],
  uniqueInContest: [z.boolean(), "true or false"],
  rules: [
    z.array(z.strictObject({ check: code, mend: code, contestOnly: z.boolean() }).partial().extend({ text: phrase })),
    '[{ text: "…", check: (input) => … }]',
  ],
  options: [
    z.record(
      z
        .string()
        .regex(/^[a-z]\w*$/i)
        .refine((name) => !RESERVED.includes(name)),
      z.object({ description: phrase, values: z.array(z.string().regex(/^[\w.-]+$/)).min(1) }),
    ),
    `{ name: { description: "…", values: ["a", "b"] } }, in letters and digits, and none named ${RESERVED.join(", ")}`,
  ],
  shapes: [shapes, 'inputs as text, or [{ name: "a-slug", make: (random) => input }]'],
  generators: [
    z.array(z.strictObject({ shapes }).or(z.object({ opening: z.array(shape), filler: z.array(shape).min(1) }))).min(1),
    "[{ shapes }], or [{ opening, filler }] with at least one filler",
  ],
  mistakes: [
    mistakes,
    `[{ id: "a-slug", hint: "…", solve: (input) => answer }], each with its own id, and none that starts with ${SLIP_PREFIX}`,
  ],
  explanationSchema: [z.custom((value) => value instanceof z.ZodType), "a zod 4 schema"],
  work: [
    z.object({ unit: phrase, limit: z.number(), of: code }),
    '{ unit: "cells", limit: 1000000, of: (input) => … }',
  ],
  python: [
    z.strictObject({ solution: words, checker: words, rules: words, modules: z.record(z.string(), words) }).partial(),
    "Python source for any of solution, checker and rules, and for each of modules",
  ],
};

export function checkDefinition(definition: object): void {
  const known = { ...REQUIRED, ...OPTIONAL };
  const given: Record<string, unknown> = { ...definition };
  const unknown = Object.keys(given).find((name) => !(name in known));
  if (unknown)
    throw new DefinitionError(
      `${unknown}: There is no such member. The nearest is ${closest(unknown, Object.keys(known))}.`,
    );
  for (const [name, [schema, cure]] of Object.entries(known)) {
    const isMissing = given[name] === undefined;
    const [issue] = isMissing && name in OPTIONAL ? [] : (schema.safeParse(given[name]).error?.issues ?? []);
    if (issue)
      throw new DefinitionError(
        `${[name, ...issue.path].join(".")}: It is ${isMissing ? "missing" : "not valid"}. Give ${cure}.`,
      );
  }
  if (given.shapes && given.generators)
    throw new DefinitionError("shapes: Move them into generators, as [{ shapes }].");
}
