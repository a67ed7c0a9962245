import { describe, expect, it } from "vitest";
import { problems } from "../../src/problems/index.ts";
import { call, postJson, postText } from "../support.ts";
import {
  BODY_LIMIT,
  CURL_DEFAULT_TYPE,
  crlf,
  expectError,
  expectFault,
  jsonSamples,
  postForm,
  replyOf,
  solvePath,
  textSamples,
  utf8,
  utf16WithBom,
} from "./helpers.ts";

const JSON_TYPE = { "Content-Type": "application/json" };

describe.each(problems)("$id", (problem) => {
  const [id, samples] = [problem.id, jsonSamples(problem)];
  const path = solvePath(id);

  it("reads JSON with a BOM, indentation and CRLF", async () => {
    const clean = await (await postJson(path, samples[0])).text();
    const saved = `\uFEFF${crlf(JSON.stringify(samples[0], null, "\t"))}\r\n`;
    expect(await replyOf(await postText(path, saved, JSON_TYPE))).toEqual({ status: 200, body: clean });
  });

  it("refuses an unknown JSON key by name", async () => {
    const fault = await expectFault(await postJson(path, { ...(samples[0] as object), colour: 1 }));
    expect(fault.code).toBe("unknown_key");
    expect(fault.detail).toContain("colour");
  });

  it("refuses an empty file", async () => {
    expect(await expectFault(await postText(path, ""))).toMatchObject({ line: 1, column: 1 });
  });

  it("refuses a line left over", async () => {
    const [{ input }] = await textSamples(id);
    const fault = await expectFault(await postText(path, `${input}7\n`));
    expect(fault).toMatchObject({ line: input.split("\n").length, column: 1 });
  });
});

describe("content types", () => {
  const path = solvePath("ball");
  const text = "3 3\n";
  const json = '{"players": 3, "passes": 3}';
  const textReply = { status: 200, body: "2\n" };
  const jsonReply = { status: 200, body: expect.stringMatching(/^\{"ways":"2"\}\n?$/) };

  // A body of bytes, unlike a string, makes `Request` add no type of its own.
  const postAs = (type: string | undefined, body: string) =>
    call(path, { method: "POST", body: utf8(body), headers: type ? { "Content-Type": type } : {} });

  it.each(["text/plain", "Text/Plain; charset=UTF-8", "application/octet-stream", CURL_DEFAULT_TYPE, undefined])(
    "reads %s as judge text, or as JSON when it starts with a brace",
    async (type) => {
      expect(await replyOf(await postAs(type, text))).toEqual(textReply);
      expect(await replyOf(await postAs(type, json))).toEqual(jsonReply);
      expect(await replyOf(await postAs(type, `\uFEFF${json}`))).toEqual(jsonReply);
    },
  );

  it.each(["application/json", "Application/JSON; charset=utf-8"])("reads %s as JSON only", async (type) => {
    expect(await replyOf(await postAs(type, json))).toEqual(jsonReply);
    await expectError(await postAs(type, text), 400);
  });

  it("reads JSON that PowerShell saved as UTF-16", async () => {
    expect(await replyOf(await postText(path, utf16WithBom(json, "LE")))).toEqual(jsonReply);
  });

  it.each([
    ["a text field", text, textReply],
    ["a text file", utf8(text), textReply],
    ["a UTF-16 file", utf16WithBom(crlf(text), "LE"), textReply],
    ["a JSON field", json, jsonReply],
    ["a JSON file", utf8(json), jsonReply],
  ])("reads %s from the multipart part named input", async (_name, value, reply) => {
    expect(await replyOf(await postForm(path, [["input", value]]))).toEqual(reply);
  });

  it("counts lines from the start of the part", async () => {
    expect(await expectFault(await postForm(path, [["input", utf8("\n3 x\n")]]))).toMatchObject({ line: 2, column: 3 });
  });

  it("names the part that a form lacks", async () => {
    const { errors } = await expectError(await postForm(path, [["file", text]]), 422);
    expect(errors).toContainEqual(expect.objectContaining({ code: "missing_value", pointer: "/input" }));
  });

  it("does not choose between two parts named input", async () => {
    const response = await postForm(path, [
      ["input", text],
      ["input", "4 4\n"],
    ]);
    expect(await expectFault(response)).toMatchObject({ code: "duplicate_key", pointer: "/input" });
  });

  it.each([
    ["JSON cut short", "application/json", utf8('{"players": 3,')],
    ["an empty JSON body", "application/json", utf8("")],
    ["broken JSON sent as text", "text/plain", utf8("{players: 3}")],
    ["text that is not UTF-8", "text/plain", Uint8Array.of(0x33, 0x20, 0x33, 0xff)],
    ["JSON that is not UTF-8", "application/json", Uint8Array.of(...utf8('{"'), 0xff, ...utf8('":1}'))],
    ["UTF-16 cut inside a character", "text/plain", utf16WithBom(text, "LE").slice(0, -1)],
    ["multipart with no boundary", "multipart/form-data", utf8(text)],
    [
      "multipart cut short",
      "multipart/form-data; boundary=b",
      utf8('--b\r\nContent-Disposition: form-data; name="input"\r\n\r\n3 3'),
    ],
  ])("answers 400 to %s", async (_name, type, body) => {
    await expectError(await postText(path, body, { "Content-Type": type }), 400);
  });
});

describe("nothing is guessed", () => {
  it.each([
    ["a missing value", "ball", "3", "missing_value", 1, 2],
    ["a missing cell", "valleys", "2 2\n1 2\n3", "wrong_shape", 3, 2],
    ["a missing row", "valleys", "2 2\n1 2", "missing_value", 2, 4],
    ["a left-over value", "ball", "3 3 7\n", "extra_value", 1, 5],
    ["a left-over row", "valleys", "1 2\n1 2\n3 4\n", "extra_value", 3, 1],
    ["a decimal", "ball", "3 1.5\n", "not_an_integer", 1, 3],
    ["an exponent", "ball", "3 1e3\n", "not_an_integer", 1, 3],
    ["digits and then letters", "ball", "3 12abc\n", "not_an_integer", 1, 3],
    ["a lone minus sign", "knight", "3 -\n", "not_an_integer", 1, 3],
    ["2^53", "knight", "1 9007199254740992\n", "out_of_range", 1, 3],
    ["-2^53", "knight", "1 -9007199254740992\n", "out_of_range", 1, 3],
    ["an empty cell between filled ones", "valleys", "1,2\n1,,2\n", "empty_cell", 2, 3],
    ["an empty first cell", "valleys", "1;2\n;1;2\n", "empty_cell", 2, 1],
    ["commas and semicolons on one line", "valleys", "1 3\n1,2;3\n", "mixed_separators", 2, 4],
    ["commas and semicolons on two lines", "valleys", "1;2\n1,5\n", "mixed_separators", 2, 2],
    ["a thousands separator", "ball", "5,000\n", "ambiguous_number", 1, 3],
    ["a short row made up for by a long one", "valleys", "2 3\n1 2\n3 4 5 6\n", "wrong_shape", 2, 4],
    ["a long row made up for by a short one", "valleys", "2 3\n1 2 3 4\n5 6\n", "wrong_shape", 2, 7],
    ["a short board row", "bishops", "2 3\nX.\n..X.\n", "wrong_shape", 2, 3],
    ["a foreign board cell", "bishops", "2 3\nX..\n. Q .\n", "unexpected_character", 3, 3],
    ["a value out of range", "drawing", "2 2\n1 1\n1  0\n", "out_of_range", 3, 4],
  ])("refuses %s", async (_name, id, text, code, line, column) => {
    expect(await expectFault(await postText(solvePath(id), text))).toMatchObject({ code, line, column });
  });

  it("accepts the largest safe integers", async () => {
    const response = await postText(solvePath("knight"), "9007199254740991 -9007199254740991\n");
    expect(await replyOf(response)).toEqual({ status: 200, body: "Invalid position\n" });
  });

  // The reader finds the first kind of fault and the schema the second, and each works out its own place.
  describe.each(["1.5", "-77"])("the place of %s counts characters, not bytes,", (value) => {
    const text = `2 2\n\n1 2\n3 ${value}\n`;

    it.each([
      ["LF", text, 4, 3],
      ["CRLF", crlf(text), 4, 3],
      ["CR", text.replaceAll("\n", "\r"), 4, 3],
      ["UTF-16LE", utf16WithBom(crlf(text), "LE"), 4, 3],
      ["UTF-16BE", utf16WithBom(text, "BE"), 4, 3],
      ["a BOM", `\uFEFF1 1 ${value}`, 1, 5],
      ["tabs", text.replaceAll(" ", "\t\t"), 4, 4],
      ["no-break spaces", text.replaceAll(" ", "\u00A0\u00A0"), 4, 4],
    ])("under %s", async (_name, body, line, column) => {
      const fault = await expectFault(await postText(solvePath("drawing"), body));
      expect(fault).toMatchObject({ line, column, detail: expect.stringContaining(value) });
    });
  });
});

describe("hints", () => {
  const errorText = async (response: Response) => JSON.stringify(await expectError(response, 422));

  it.each([
    ["valleys", "3 2\n1 2 3\n4 5 6\n"],
    ["valleys", "2 3\n1 2\n3 4\n5 6\n"],
    ["is-valley", "3 2\n1 2 3\n4 5 6\n1 1\n"],
    ["bishops", "3 2\nX..\n..X\n"],
  ])("suggests swapping the sizes of %s in %j", async (id, text) => {
    expect(await errorText(await postText(solvePath(id), text))).toMatch(/swap/i);
  });

  it("does not suggest a swap that would not fit", async () => {
    expect(await errorText(await postText(solvePath("valleys"), "3 2\n1 2 3\n4 5\n"))).not.toMatch(/swap/i);
  });

  const withoutLineBreaks = "2 21 55 0";

  it("suggests --data-binary when one line of curl's default type fails", async () => {
    const response = await postText(solvePath("valleys"), withoutLineBreaks, { "Content-Type": CURL_DEFAULT_TYPE });
    expect(await errorText(response)).toContain("--data-binary");
  });

  it.each([
    ["another type", withoutLineBreaks, "text/plain"],
    ["a body that kept its line breaks", "2 2\n1 5\n5\n", CURL_DEFAULT_TYPE],
  ])("does not suggest --data-binary for %s", async (_name, text, type) => {
    const response = await postText(solvePath("valleys"), text, { "Content-Type": type });
    expect(await errorText(response)).not.toContain("--data-binary");
  });
});

describe("faults in JSON", () => {
  it.each([
    ["ball", "[3, 3]", ""],
    ["ball", "null", ""],
    ["ball", '{"players": 3}', "/passes"],
    ["ball", '{"players": "3", "passes": 3}', "/players"],
    ["ball", '{"players": 3, "passes": 1.5}', "/passes"],
    ["knight", '{"row": 9007199254740992, "col": 1}', "/row"],
    ["knight", '{"row": 1, "col": 1e999}', "/col"],
    ["message", '{"grid": [[0, 1], [-1, 0]]}', "/grid/1/0"],
    ["message", '{"grid": [[0, 1], [1, null]]}', "/grid/1/1"],
    ["message", '{"grid": [[0, 1], [1]]}', "/grid/1"],
    ["message", '{"grid": []}', "/grid"],
    ["bishops", '{"board": ["X.", "Q."]}', "/board/1"],
    ["is-valley", '{"matrix": [[1]], "row": 1, "col": 2}', "/col"],
    ["twostack", '{"permutation": [1, 2, 1]}', "/permutation/2"],
  ])("points into %s's %s at %j", async (id, json, pointer) => {
    expect(await expectFault(await postText(solvePath(id), json, JSON_TYPE))).toMatchObject({ pointer });
  });

  it("refuses __proto__ like any other unknown key", async () => {
    const response = await postText(solvePath("matches"), '{"sticks": 14, "__proto__": {}}', JSON_TYPE);
    expect((await expectFault(response)).detail).toContain("__proto__");
  });

  it.each([
    ["bad cells", { matrix: [Array(100).fill("bad")] }],
    ["unknown keys", { matrix: [[1]], ...Object.fromEntries(Array.from({ length: 100 }, (_, i) => [`key${i}`, 1])) }],
  ])("lists at most 20 of 100 %s", async (_name, input) => {
    const { errors } = await expectError(await postJson(solvePath("valleys"), input), 422);
    expect(errors?.length).toBeLessThanOrEqual(20);
  });
});

describe("hostile bodies of 8 MiB", () => {
  const fill = (start: string, unit: string, end = "") =>
    start + unit.repeat(Math.floor((BODY_LIMIT - start.length - end.length) / unit.length)) + end;
  const half = BODY_LIMIT / 2 - 10;

  it.each([
    ["unclosed brackets", "valleys", () => fill('{"matrix":', "[")],
    ["nested brackets", "valleys", () => `{"matrix":${"[".repeat(half)}${"]".repeat(half)}}`],
    ["empty arrays", "seat", () => fill('{"pairs":[', "[],", "[]]}")],
    ["empty objects", "valleys", () => fill('{"matrix":[', "{},", "{}]}")],
    ["bad JSON cells", "valleys", () => fill('{"matrix":[', `[${'"abcde",'.repeat(999)}null],`, "[]]}")],
    ["one endless key", "ball", () => fill('{"', "k", '":1}')],
    ["one endless string", "ball", () => fill('{"passes":3,"players":"', "s", '"}')],
    ["bad text cells", "valleys", () => fill("1000 1000\n", "1.5 ")],
    ["one endless number", "ball", () => fill("3 ", "9")],
    ["one endless token", "ball", () => fill("3 ", "z")],
    ["one endless word", "word", () => fill("", "a")],
    ["one endless ISBN", "isbn", () => fill("0", "- ", "!")],
    ["one endless board row", "bishops", () => fill("1 1\n", "X")],
    ["blank lines", "matches", () => fill("", "\n")],
    ["empty cells", "ball", () => fill("3", ",", "3")],
  ])("refuses %s in a few words", async (_name, id, build) => {
    const response = await postText(solvePath(id), build());
    expect([400, 422]).toContain(response.status);
    expect(JSON.stringify(await expectError(response, response.status)).length).toBeLessThan(8000);
  });

  it.each([
    ["valleys", "9007199254740991 9007199254740991\n1\n"],
    ["bishops", "100000 100000\nX\n"],
    ["seat", "2 2 1 1 4000000000\n1 1 1 2\n"],
    ["twostack", "4000000000\n1\n"],
    ["twostack", "-1\n1\n"],
  ])("refuses the size that %s declares in %j before it allocates", async (id, text) => {
    expect(await expectFault(await postText(solvePath(id), text))).toMatchObject({ line: 1 });
  });
});
