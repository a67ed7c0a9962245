/** The vetting of JSON bodies, against the engine's own parser. */
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { parseJson } from "../../src/http/json.ts";
import { InputError } from "../../src/text/faults.ts";
import { utf8 } from "./helpers.ts";

function faultOf(text: string) {
  try {
    parseJson(utf8(text));
  } catch (error) {
    if (error instanceof InputError) return error.faults[0];
    throw error;
  }
}

function parses(text: string) {
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

describe("a JSON body", () => {
  test("is refused, with a place, just when JSON.parse refuses it", () => {
    const piece = fc.constantFrom(
      ...'[ [ ] ] , , 0 1 23 - .5 e3 { } "x" : null [] [1,2]'.split(" "),
      " ",
      "\n",
      "\u0001",
    );
    const valid = fc.constantFrom("[[1,2],[30,40]]", "[ [ ] , [0 ] ]", '{"a":[-1.5e3,{"b":[7]},"c"]}', "12");
    const changed = fc
      .tuple(valid, fc.nat(28), fc.nat(1), fc.array(piece, { maxLength: 2 }))
      .map(([text, at, cut, pieces]) => text.slice(0, at) + pieces.join("") + text.slice(at + cut));
    fc.assert(
      fc.property(changed, (text) => {
        if (parses(text)) expect(faultOf(text)).toBeUndefined();
        else expect(faultOf(text)).toMatchObject({ code: "invalid_json", line: expect.any(Number) });
      }),
      { seed: 11, numRuns: 3000 },
    );
  });

  test.each([
    ["[1,2", 5],
    ["[1,]", 4],
    ["[[1] [2]]", 6],
    ["[01]", 3],
    ["[1]]", 4],
    ["[1.]", 4],
  ])("%s goes wrong at column %i", (text, column) => {
    expect(faultOf(text)).toMatchObject({ code: "invalid_json", line: 1, column });
  });

  test.each([
    ["", 1, 1, "a value"],
    ["{'n': 1}", 1, 2, "a key in double quotes"],
    ['{"n": 1,\r\n}', 2, 1, "a key in double quotes"],
    ['{"n" 1}', 1, 6, '":"'],
    ['{"ñ😀": True}', 1, 8, "a value"],
    ['{"n": 1 // one\n}', 1, 9, '"," or "}"'],
    ['{"n": [1}', 1, 9, '"," or "]"'],
    ['{"n": 1', 1, 8, '"," or "}"'],
    ['{"n": 1} {', 1, 10, "the end of the body"],
    ['{"input": "3\n3"}', 1, 13, "the string to go on"],
    ['{"input": "3\t3"}', 1, 13, "the string to go on"],
    ['{"\\\\C:\\Users": 1}', 1, 8, "an escape"],
    ['{"n": 1e}', 1, 9, "a digit"],
  ])("%j is told its place, %i:%i, and that it lacks %s", (text, line, column, expected) => {
    expect(faultOf(text)).toMatchObject({ line, column, detail: expect.stringContaining(`expected ${expected}`) });
  });

  test.each([
    ['{"a":1,"a":2}', "/a"],
    ['{"p":[[1,2],[3,{"a":1,"a":2}]]}', "/p/1/1/a"],
    ['[{"k":[0]},[[],{"a":1,"\\u0061":2}]]', "/1/1/a"],
  ])("%s repeats the key at %s", (text, pointer) => {
    expect(faultOf(text)).toMatchObject({ code: "duplicate_key", pointer });
  });

  test.each([
    ["levels", 16, (size: number) => "[".repeat(size) + "]".repeat(size)],
    ["arrays", 650_000, (size: number) => `[${"[],".repeat(size - 2)}[]]`],
    ["values", 1_500_000, (size: number) => `[${"1,".repeat(size - 2)}1]`],
  ])("may hold as many %s as %i, and no more", (_name, most, make) => {
    expect(faultOf(make(most))).toBeUndefined();
    expect(faultOf(make(most + 1))).toMatchObject({ code: "too_complex" });
  });
});
