/** Inputs in a teacher's own formats, through the API. */
import { Validator } from "@cfworker/json-schema";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { smallerInputs } from "../../src/format/shrink/index.ts";
import { createApp, solve, tests } from "../../src/index.ts";
import { inputFromText } from "../../src/problem/input.ts";
import { personalInputs } from "../../src/problem/personal-inputs.ts";
import { shortHash } from "../hash.ts";
import { expectError, expectFault, utf8 } from "../http/helpers.ts";
import { gallery } from "./gallery.ts";
import pins from "./pins.json";
import suite2Pins from "./pins-2.json";

const app = createApp({ problems: gallery.map(({ problem }) => problem) });
const RUNS = { seed: 10, numRuns: 60 };

async function post(id: string, input: unknown, query = "") {
  const [body, type] = typeof input === "string" ? [input, "text/plain"] : [JSON.stringify(input), "application/json"];
  return app.request(`/v1/problems/${id}/solve?${query}`, { method: "POST", body, headers: { "Content-Type": type } });
}

/** Each value at any depth, with its pointer and a way to replace it in a copy. */
function partsOf(value: any, pointer = ""): { pointer: string; value: any; replaced(by: unknown): any }[] {
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, child]) =>
    [
      { pointer: `${pointer}/${key}`, value: child, replaced: (by: unknown) => by },
      ...partsOf(child, `${pointer}/${key}`),
    ].map((part) => ({
      ...part,
      replaced: (by: unknown) => Object.assign(structuredClone(value), { [key]: part.replaced(by) }),
    })),
  );
}

describe.each(gallery)("$id", ({ id, problem, text, json, keepsBlanks }) => {
  const schemaOf = async (name: string) => {
    const detail: any = await (await app.request(`/v1/problems/${id}`)).json();
    const validator = new Validator(detail.schemas[name], "2020-12");
    return (value: unknown) => validator.validate(value).valid;
  };

  test.each(["service", "contest"])("turns its text into its JSON and back, under the %s limits", async (tier) => {
    expect(await (await post(id, text, `format=json&limits=${tier}`)).json()).toEqual(json);
    expect(await (await post(id, json, `format=text&limits=${tier}`)).text()).toBe(text);
  });

  test("reads its text as Windows saves it", async () => {
    const saved = `\ufeff${keepsBlanks ? text.replaceAll("\n", "\r\n") : `${text.replaceAll("\n", " \r\n")}\r\n`}`;
    expect(await (await post(id, saved, "format=json")).json()).toEqual(json);
  });

  test("derives a full suite, which is within the contest limits and its schemas, and survives both forms", async () => {
    const [fitsInput, fitsOutput] = [await schemaOf("input"), await schemaOf("output")];
    const suite = tests(problem, { seed: "gallery" }).tests;
    expect(suite).toHaveLength(20);
    for (const { name, input } of suite) {
      const read = await post(id, input, "format=json&limits=contest");
      const value: any = await read.json();
      expect(read.status, `${name}: ${value.detail}`).toBe(200);
      expect([fitsInput(value), fitsOutput(value)], name).toEqual([true, true]);
      expect(await (await post(id, value, "format=text&limits=contest")).text(), name).toBe(input);
    }
  });

  test("derives what it always has, since teachers keep seeds", async () => {
    const requests = [{ seed: "0" }, { seed: "class 7B", count: 40 }];
    const suites = requests.map((request) => tests(problem, { ...request, generator: 1 }).tests);
    expect(await shortHash(suites)).toBe(pins[id]);
  });

  test("derives valid inputs with suite 2, and always the same", async () => {
    const requests = [{ seed: "0" }, { seed: "class 7B", count: 100 }];
    const suites = requests.map((request) => tests(problem, { ...request, generator: 201 }).tests);
    for (const { name, input } of suites.flat())
      expect(problem.writeInput(inputFromText(problem, utf8(input), "contest")), name).toBe(input);
    const personal = personalInputs(problem, { count: 6, generator: 201, options: {} }, "ada").map(problem.writeInput);
    expect(await shortHash([suites, personal])).toBe(suite2Pins[id]);
  });

  test("shrinks to inputs that are valid, smaller, and read back as they were written", () => {
    const format = problem.format("contest");
    const { input } = tests(problem, { seed: "gallery" }).tests.reduce((best, each) =>
      Math.abs(each.input.length - 150) < Math.abs(best.input.length - 150) ? each : best,
    );
    const smaller = smallerInputs(format, format.read(utf8(input)));
    // Nothing is known of the inside of a field of one's own.
    expect(smaller.length > 0 && smaller[0].length < input.length).toBe(id !== "own");
    for (const each of smaller) expect(problem.writeInput(inputFromText(problem, utf8(each), "contest"))).toBe(each);
  });

  test("points at each key that is missing, and each value of the wrong type", async () => {
    for (const { pointer, replaced } of partsOf(json)) {
      expect(await expectFault(await post(id, replaced(null)))).toMatchObject({ code: "wrong_type", pointer: pointer });
      if (/\d$/.test(pointer)) continue;
      for (const tier of ["service", "contest"]) {
        const fault = await expectFault(await post(id, replaced(undefined), `limits=${tier}`));
        expect(fault).toMatchObject({ code: "missing_value", pointer });
      }
    }
  });

  test("takes changed JSON only if its schema does, and then gives it back", async () => {
    const fits = await schemaOf("input");
    const values = fc.oneof(
      fc.integer({ min: -2, max: 12 }),
      fc.constantFrom(0.5, 1e21, "", "7", "a", " a", "a\nb", true),
      fc.jsonValue({ maxDepth: 2 }),
    );
    const property = fc.asyncProperty(fc.constantFrom(...partsOf(json)), values, async ({ replaced }, value) => {
      const response = await post(id, replaced(value), "format=text");
      if (!response.ok) return void (await expectError(response, 422));
      expect(fits(replaced(value))).toBe(true);
      expect(await (await post(id, await response.text(), "format=json")).json()).toEqual(
        solve(problem, replaced(value)),
      );
    });
    await fc.assert(property, RUNS);
  });

  test("answers changed text, or places its faults inside it", async () => {
    const pieces = fc.constantFrom(
      "",
      " ",
      "\n",
      ",",
      ";",
      "-",
      ".",
      "0",
      "1",
      "9",
      "99999999999",
      "x",
      "é",
      "{",
      "\x7f",
    );
    const edits = fc.array(fc.tuple(fc.nat(text.length), fc.nat(2), pieces), { minLength: 1, maxLength: 3 });
    const property = fc.asyncProperty(edits, fc.constantFrom("service", "contest"), async (all, tier) => {
      const changed = all.reduce((sofar, [at, cut, piece]) => sofar.slice(0, at) + piece + sofar.slice(at + cut), text);
      const response = await post(id, changed, `limits=${tier}`);
      if (response.ok) return void expect(await response.text()).not.toMatch(/NaN|undefined|Infinity/);
      // A leading brace can make it bad JSON.
      const { errors = [] } = await expectError(
        response,
        changed.trim()[0] === "{" && response.status === 400 ? 400 : 422,
      );
      for (const { line = 1, column = 1 } of errors)
        expect(column).toBeLessThanOrEqual(changed.split("\n")[line - 1].length + 1);
    });
    await fc.assert(property, RUNS);
  });

  test("places a foreign character on the value that holds it", () => {
    // Among lines of any text, a damaged sentinel is only one more line.
    for (const { 0: token, index } of text.replace("THE END", "").matchAll(/\S+/g)) {
      const before = text.slice(0, index).split("\n");
      const changed = `${text.slice(0, index)}§${text.slice(index + 1)}`;
      // A field of one's own that holds spaces is placed as a whole.
      const column = id === "own" && before.length > 1 ? 1 : before[before.length - 1].length + 1;
      const faults = [expect.objectContaining({ line: before.length, column })];
      expect(() => inputFromText(problem, utf8(changed)), token).toThrow(expect.objectContaining({ faults }));
    }
  });
});

test.each<[id: string, input: string, code: string, line: number, column: number, words: string]>([
  ["integers", "5 4\n3 2", "out_of_range", 1, 3, "from 5 to 1000000000000000"],
  ["integers", "5 5\n3 8", "out_of_range", 2, 3, "from 2 to 7"],
  ["big", `1${"0".repeat(29)}1 1\n1`, "out_of_range", 1, 1, "from -10^30 to 10^30"],
  ["big", `0 2\n1 1${"0".repeat(20)}`, "out_of_range", 2, 3, "from 0 to 10^20 − 1"],
  ["big", "0 2\n10 9", "broken_rule", 2, 4, "ascending"],
  ["big", "1e3 1\n1", "not_an_integer", 1, 1, "1e3"],
  ["huge", "9".repeat(100_000), "out_of_range", 1, 1, "to 10^5000"],
  ["reals", "0.1234 2", "out_of_range", 1, 1, "at most 3 decimals"],
  ["reals", "1,5 2", "ambiguous_number", 1, 1, "decimal point"],
  ["reals", "1.5 1.499", "out_of_range", 1, 5, "from 1.5 to"],
  ["reals", "1.5 1e999", "out_of_range", 1, 5, "Infinity"],
  ["reals", "NaN 1", "unexpected_character", 1, 1, "a number such as 1.5"],
  ["words", "1 ann\n中ñx", "unexpected_character", 2, 3, "as character 3"],
  ["words", "3 ann\nab\nc\nab", "broken_rule", 4, 1, "a second time"],
  ["words", "1 abcdefghi\na", "out_of_range", 1, 3, "from 1 to 8"],
  ["cased", "3\nGATC", "out_of_range", 2, 1, "must be 3"],
  ["prose", "t\n1\n7 one\ttwo", "unexpected_character", 3, 6, "U+0009"],
  ["choices", "1 si\nadd 1 No", "out_of_range", 1, 3, '"sí" or "no"'],
  ["choices", "2 no\nadd 1\nadd 1 No", "wrong_shape", 2, 6, "2 values in row 1"],
  ["choices", "2 no\nadd 1 No\nadd 101 No", "out_of_range", 3, 5, "from 0 to 100"],
  ["lists", "301\n1", "out_of_range", 1, 1, "from 0 to 300"],
  ["lists", "1\n1\n5 5\n1 2 3", "broken_rule", 3, 3, "a second time"],
  ["lists", "1\n1\n5 6\n1 2", "missing_value", 4, 4, "after 2 items"],
  ["lists", "0\n\n\n1 2 3 4", "extra_value", 4, 7, '"4"'],
  ["ragged", "2\n1 1 a\n2 1 a 3 b", "out_of_range", 3, 7, "from 1 to 2"],
  ["ragged", "2\n0\n2 1 a 2 bC", "unexpected_character", 3, 10, '"C"'],
  ["cases", "2\n1 1\n1\n1 1\n2 1\n2 2\n1 1\n1\n0", "broken_rule", 6, 3, "each of 1 to 2 once"],
  ["cases", "2\n1 1\n1\n1 1\n2 1\n2 1\n1 2\n1\n0", "out_of_range", 7, 3, "must be 1"],
  ["matrices", "15 14\n", "out_of_range", 1, 1, "15 × 14"],
  ["matrices", "2 2\n0 1\n2 3\n1 1\n1 1", "out_of_range", 3, 3, "from 0 to 2"],
  ["maze", "2\n#.\n#\n1", "wrong_shape", 3, 2, "1 cell in row 2"],
  ["maze", "2\n#.\n#b\n1", "unexpected_character", 3, 2, "cell 2 of row 2"],
  ["tree", "4\n1 2 0\n2 3 0\n3 1 0", "broken_rule", 4, 1, "closes a cycle"],
  ["tree", "2\n1 3 0", "out_of_range", 2, 3, "from 1 to 2"],
  ["network", "2 1\n1 1", "broken_rule", 2, 1, "to itself"],
  ["network", "2 2\n0 1\n1 0", "broken_rule", 3, 1, "an earlier one"],
  ["network", "3 1\n0 1", "broken_rule", 2, 1, "no path from 0 to 2"],
  ["network", "2 1\n1 2", "out_of_range", 2, 3, "from 0 to 1"],
  ["dag", "2 2\n1 2 1\n2 1 1", "broken_rule", 2, 1, "a cycle"],
  ["own", "9:75 (1,2)\nx 1\ny 2", "out_of_range", 1, 3, "An hour has 60 minutes."],
  ["own", "09:30 (1,22)\nx 1\ny 2", "broken_rule", 1, 7, "expected place"],
  ["rules", "2\n1 5\n4 4\n5", "broken_rule", 3, 1, "A span has two ends."],
  ["rules", "1\n1 5\n2", "broken_rule", 3, 1, "The total is off."],
  ["to-the-end", "1 2\n3 100", "out_of_range", 2, 3, "from -9 to 99"],
  ["to-the-end", "1 ".repeat(51), "out_of_range", 1, 101, "more than 50 items"],
  ["uncounted", "a\n1 + 2 - 3\n0", "out_of_range", 2, 3, "number of items, which must be from 0 to 1"],
  ["uncounted", "a\n1 +\n0", "wrong_shape", 2, 4, "2 at a time"],
  ["uncounted", "a\n1\n\n", "missing_value", 2, 2, "number of rows"],
  ["uncounted", "a\n1\n0\n1 2x", "unexpected_character", 4, 4, "from 0 to 9"],
  ["sentinels", "0.5 0.1", "missing_value", 1, 8, 'expected "0"'],
  ["sentinels", "0 7\n1 1 1\n0 0", "wrong_shape", 2, 6, "3 values on this line"],
  ["sentinels", "0 7\n1 1\n1 4\n0 0\n0\n\nTHE END", "out_of_range", 3, 3, "from 0 to 3"],
  ["sentinels", "0 7\n1 1\n0 0\n0\n\nab\n", "missing_value", 6, 3, '"THE END"'],
  ["sentinels", "0 7\n1 1\n0 0\n0\n\nTHE END\nx", "extra_value", 7, 1, '"x"'],
  ["empty", "\n\n0\n\nabcd", "out_of_range", 5, 1, "from 0 to 3"],
  ["empty-lines", "\n\n\né", "unexpected_character", 4, 1, "U+00E9"],
  ["raw", "1\r\nñ\r\n\r\n ñA", "unexpected_character", 4, 3, '"A"'],
  ["commands", "3 1\ndelete", "out_of_range", 2, 1, '"deleteFirst"'],
  ["commands", "3 2\ndeleteFirst\n2 3 2", "out_of_range", 3, 5, "must be 3"],
  ["commands", "3 1\ngo at bed!", "unexpected_character", 2, 4, 'expected "to"'],
  ["commands", "3 1\ngo to bed", "missing_value", 2, 10, '"!"'],
  ["numbered", "2\n1 0\n1 0", "out_of_range", 3, 1, "must be 2"],
  ["numbered", "1\n1 0\n0 1\n1 11", "out_of_range", 4, 3, "from 0 to 10"],
  ["worded", "Día 5, at 09:60\n1-2 (R$ 1)\n.", "out_of_range", 1, 14, "from 0 to 59"],
  ["worded", "Día 5, at :30", "missing_value", 1, 11, "for h"],
  ["worded", "Día 5, at 09.30", "not_an_integer", 1, 11, '"09.30"'],
  ["worded", "Día 5, at 9:30\n1-2 (R$ 1)\na B.", "unexpected_character", 3, 3, '"B"'],
])("%s refuses text %#", async (id, input, code, line, column, words) => {
  expect(await expectFault(await post(id, input))).toMatchObject({
    code,
    line,
    column,
    detail: expect.stringContaining(words),
  });
});

test.each<[id: string, changes: object, code: string, pointer: string, words: string]>([
  ["big", { a: 5 }, "wrong_type", "/a", "as a string"],
  ["big", { a: "05" }, "not_an_integer", "/a", '"05"'],
  ["prose", { title: "ends " }, "unexpected_character", "/title", "no space at either end"],
  ["prose", { lines: [{ age: 1, said: "a", sad: "b" }] }, "unknown_key", "/lines/0/sad", '"age", "said"'],
  ["lists", { b: [1, 2, 3] }, "wrong_shape", "/b", "expected 2, since n is 1"],
  ["lists", { n: 1 }, "unknown_key", "/n", '"a", "b", "rgb"'],
  ["ragged", { sets: [{ items: [[1]] }] }, "wrong_shape", "/sets/0/items/0", "2 values"],
  ["nested", { table: [[], [1]] }, "wrong_shape", "/table/1", "since m is 0"],
  [
    "matrices",
    {
      b: [
        [1, 1],
        [1, 1],
      ],
    },
    "wrong_shape",
    "/b",
    "since c is 1",
  ],
  ["maze", { maze: ["##"] }, "wrong_shape", "/maze/0", "since n is 1"],
  ["dag", { m: 2 }, "wrong_shape", "/edges", "3 edges; expected 2"],
  ["sentinels", { values: [0.5, 0] }, "broken_rule", "/values/1", "ends the list"],
  ["sentinels", { pairs: [{ a: 0, b: 0 }] }, "broken_rule", "/pairs/0", '"0 0"'],
  ["sentinels", { notes: ["THE  END"] }, "broken_rule", "/notes/0", "ends the list"],
  ["sentinels", { pairs: [] }, "out_of_range", "/pairs", "from 1 to 20"],
  ["commands", { commands: [{ kind: "pop" }] }, "out_of_range", "/commands/0/kind", '"insert"'],
  ["commands", { commands: [{ kind: "deleteFirst", x: 1 }] }, "unknown_key", "/commands/0/x", '"x"'],
  ["numbered", { marks: [{ id: 0, mark: 1 }] }, "unknown_key", "/marks/0/id", '"mark"'],
])("%s refuses JSON with %j", async (id, changes, code, pointer, words) => {
  const fault = await expectFault(await post(id, { ...gallery.find((each) => each.id === id)?.json, ...changes }));
  expect(fault).toMatchObject({ code, pointer, detail: expect.stringContaining(words) });
});

test.each<[id: string, input: string, clean: string, code: string]>([
  ["big", "-0 2\n+07 008", "0 2\n7 8\n", "contest_layout"],
  ["reals", "-0.0 .25e1", "0.000 2.500\n", "contest_layout"],
  ["reals", "1.5;2", "1.500 2.000\n", "contest_layout"],
  ["cased", "3\ngAt", "3\nGAT\n", "contest_layout"],
  ["lists", "0 1,2,3", "0\n\n\n1 2 3\n", "contest_layout"],
  ["maze", "1\nA\n1", "1\na\n1\n", "unexpected_character"],
  ["own", "9:30 (1,2)\nx 1\ny 2", "09:30 (1,2)\nx 1\ny 2\n", "contest_layout"],
  ["rules", "1\n1 7\n1", "1\n1 7\n1\n", "broken_rule"],
  ["to-the-end", "1\n\n2 3\n4", "1 2 3 4\n", "contest_layout"],
  ["sentinels", "0.5\n0.0 7\n1 1 2 2 0 0\n0\n\nTHE END", "0.5 0 7\n1 1\n2 2\n0 0\n0\n\nTHE END\n", "contest_layout"],
  ["empty", "a\nb\n0\nx", "a\nb\n0\n\nx\n", "contest_layout"],
  ["worded", "Día 5 , at 9 : 5\n1 - 2 (R$1)\n.", "Día 5, at 09:05\n1-2 (R$ 1.00)\n.\n", "contest_layout"],
])("%s reads %j, though not as a contest input", async (id, input, clean, code) => {
  expect(await (await post(id, input)).text()).toBe(clean);
  expect((await expectFault(await post(id, input, "limits=contest"))).code).toBe(code);
});
