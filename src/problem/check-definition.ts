/** Refuses a definition that is not well formed, since a course's files are loaded without the type checker. */

import { closest } from "fastest-levenshtein";
import * as z from "zod";
import { asyncError, isAsync } from "../format/async.ts";
import { DefinitionError } from "../format/field.ts";
import { SLIP_PREFIX } from "../judge/slips.ts";
import { LANGUAGES } from "../text/language.ts";
import { mapFunctions } from "./members.ts";

/** The query options of a problem's routes, and the parameters of an LTI link. */
const RESERVED =
  "format explain limits lang fragment seed count generator for type timeLimit memoryLimit problems problem attempts".split(
    " ",
  );

/** Gives the path to the first faulty part of a value, if any. Zod's schemas here took two fifths of start-up. */
type Validator = (value: unknown) => string[] | undefined;

const is =
  (holds: (value: unknown) => unknown): Validator =>
  (value) =>
    holds(value) ? undefined : [];
const matching = (pattern: RegExp): Validator => is((value) => typeof value === "string" && pattern.test(value));
const either = (...tests: Validator[]): Validator => is((value) => tests.some((test) => !test(value)));
const both =
  (first: Validator, second: Validator): Validator =>
  (value) =>
    first(value) ?? second(value);
const optional =
  (test: Validator): Validator =>
  (value) =>
    value === undefined ? undefined : test(value);
const anObject = is((value) => typeof value === "object" && value !== null && !Array.isArray(value));
const notEmpty = is((value) => Object.keys(value as object).length > 0);

function parts(keysOf: (whole: object) => string[], testOf: (key: string) => Validator): Validator {
  return (whole) => {
    for (const key of keysOf(whole as object)) {
      const path = testOf(key)((whole as Record<string, unknown>)[key]);
      if (path) return [key, ...path];
    }
    return undefined;
  };
}
const listOf = (item: Validator): Validator =>
  both(
    is(Array.isArray),
    parts(Object.keys, () => item),
  );
const recordOf = (value: Validator, isKey: (key: string) => boolean): Validator =>
  both(
    anObject,
    parts(Object.keys, (key) => (isKey(key) ? value : () => [])),
  );
const having = (tests: Record<string, Validator>): Validator =>
  both(
    anObject,
    parts(
      () => Object.keys(tests),
      (key) => tests[key],
    ),
  );
const only = (tests: Record<string, Validator>): Validator =>
  both(
    having(tests),
    is((value) => Object.keys(value as object).every((key) => key in tests)),
  );

const slug = matching(/^(?=.{1,60}$)[a-z][a-z0-9]*(-[a-z0-9]+)*$/);
const string = matching(/^/);
const words = matching(/\S/);
const flag = is((value) => typeof value === "boolean");
const code = is((value) => typeof value === "function" && !isAsync(value));
const isLanguage = (value: unknown): boolean => LANGUAGES.some((language) => language === value);
const translatable = (each: Validator): Validator =>
  either(words, both(recordOf(optional(each), isLanguage), notEmpty));
const phrase = translatable(words);
const markdown = either(string, listOf(string));
const wording = only({
  task: markdown,
  title: optional(words),
  input: optional(markdown),
  output: optional(markdown),
  rules: optional(listOf(words)),
});
const shape = having({ name: matching(/^[a-z0-9]([\w-]*[a-z0-9])?$/i), make: code });
const shapes = listOf(either(string, shape));
const mistake = both(
  having({
    id: both(slug, matching(new RegExp(`^(?!${SLIP_PREFIX})`))),
    hint: phrase,
    variants: optional(listOf(code)),
  }),
  either(having({ solve: code }), having({ print: code })),
);
const hasOwnIds = is((all) => new Set((all as { id: string }[]).map(({ id }) => id)).size === (all as []).length);

type Members = Record<string, [test: Validator, cure: string]>;

const REQUIRED: Members = {
  id: [slug, 'lower-case letters and digits, with single dashes between, such as "two-sum"'],
  title: [matching(/^.*\S.*$/), "a line of text"],
  statement: [
    either(translatable(wording), code),
    `Markdown, or { en: { task: "…" } } for any of ${LANGUAGES.join(", ")}`,
  ],
  input: [is(Array.isArray), "a list of lines, such as [{ n: int(1, 100) }]"],
  output: [
    either(is(Array.isArray), matching(/^text$/), having({ text: code, json: code })),
    'a list of lines, such as [{ total: int() }], or "text"',
  ],
  samples: [
    both(listOf(either(string, only({ input: string, output: string }))), notEmpty),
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
  language: [is(isLanguage), `one of ${LANGUAGES.join(", ")}`],
  summary: [words, "a sentence"],
  source: [words, "text"],
  credit: [phrase, "text, or text for each language"],
  anyOrder: [flag, "true or false"],
  uniqueInContest: [flag, "true or false"],
  rules: [
    listOf(only({ text: phrase, check: optional(code), mend: optional(code), contestOnly: optional(flag) })),
    '[{ text: "…", check: (input) => … }]',
  ],
  options: [
    recordOf(
      having({ description: phrase, values: both(listOf(matching(/^[\w.-]+$/)), notEmpty) }),
      (name) => /^[a-z]\w*$/i.test(name) && !RESERVED.includes(name),
    ),
    `{ name: { description: "…", values: ["a", "b"] } }, in letters and digits, and none named ${RESERVED.join(", ")}`,
  ],
  shapes: [shapes, 'inputs as text, or [{ name: "a-slug", make: (random) => input }]'],
  generators: [
    both(
      listOf(either(only({ shapes }), having({ opening: listOf(shape), filler: both(listOf(shape), notEmpty) }))),
      notEmpty,
    ),
    "[{ shapes }], or [{ opening, filler }] with at least one filler",
  ],
  mistakes: [
    both(listOf(mistake), hasOwnIds),
    `[{ id: "a-slug", hint: "…", solve: (input) => answer }], each with its own id, and none that starts with ${SLIP_PREFIX}`,
  ],
  explanationSchema: [is((value) => value instanceof z.ZodType), "a zod 4 schema"],
  work: [
    having({ unit: phrase, limit: is(Number.isFinite), of: code }),
    '{ unit: "cells", limit: 1000000, of: (input) => … }',
  ],
  python: [
    only({
      solution: optional(words),
      checker: optional(words),
      rules: optional(words),
      modules: optional(recordOf(words, () => true)),
    }),
    "Python source for any of solution, checker and rules, and for each of modules",
  ],
};

const identifier = /^[\p{L}_][\p{L}\d_]*$/u;
const { input: _input, output: _output, ...SHARED } = REQUIRED;
const { print: _print, diagnose: _diagnose, respace: _respace, uniqueInContest: _unique, ...FREE } = OPTIONAL;

/** The members of a function, which has no lines to read or print. */
export const FUNCTION_MEMBERS: [required: Members, optional: Members] = [
  {
    ...SHARED,
    name: [matching(identifier), 'the name that students must give their function, such as "sleep_in"'],
    parameters: [anObject, "a field for each, in order, such as { n: int(1, 100) }, or {} for none"],
    samples: [REQUIRED.samples[0], 'one or more calls as text, such as ["double(3)"], or ["double(3) -> 6"]'],
  },
  { ...FREE, returns: [having({ with: code }), "one field, such as int() or list(text())"] },
];

export function checkDefinition(definition: object, [required, others] = [REQUIRED, OPTIONAL]): void {
  const known = { ...required, ...others };
  const given: Record<string, unknown> = { ...definition };
  const unknown = Object.keys(given).find((name) => !(name in known));
  if (unknown)
    throw new DefinitionError(
      `${unknown}: There is no such member. The nearest is ${closest(unknown, Object.keys(known))}.`,
    );
  for (const [name, [test, cure]] of Object.entries(known)) {
    const isMissing = given[name] === undefined;
    const path = isMissing && name in others ? undefined : test(given[name]);
    if (!path) continue;
    mapFunctions({ [name]: given[name] }, (member, action) => {
      if (isAsync(action)) throw asyncError(member);
      return action;
    });
    throw new DefinitionError(
      `${[name, ...path].join(".")}: It is ${isMissing ? "missing" : "not valid"}. Give ${cure}.`,
    );
  }
  if (given.shapes && given.generators)
    throw new DefinitionError("shapes: Move them into generators, as [{ shapes }].");
}
