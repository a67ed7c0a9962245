import { describe, expect, test } from "vitest";
import { problems } from "../../src/problems/index.ts";
import { heaviest as bishops } from "../problems/bishops/heaviest.ts";
import { heaviest as drawing } from "../problems/drawing/heaviest.ts";
import { bodiesOf, type Heaviest } from "../problems/heavy.ts";
import { call, postJson, postText } from "../support.ts";

const path = (id: string, route: string) => `/v1/problems/${id}/${route}`;
const jsonOf = async (response: Promise<Response>): Promise<any> => (await response).json();

function postParts(url: string, parts: Record<string, string | Uint8Array>) {
  const body = new FormData();
  for (const [name, part] of Object.entries(parts)) body.append(name, new Blob([part]), `${name}.txt`);
  return call(url, { method: "POST", body });
}

describe("check", () => {
  test("reads JSON, JSON under curl's default type, and multipart", async () => {
    const body = { input: "3 3", output: "2\r\n" };
    const form = { "Content-Type": "application/x-www-form-urlencoded" };
    const url = path("ball", "check");
    for (const response of [postJson(url, body), postJson(url, body, form), postParts(url, body)]) {
      expect(await jsonOf(response)).toMatchObject({ verdict: "accepted" });
    }
    expect((await postText(url, "3 3")).status).toBe(415);
  });

  test("gives a faulty input a pointer, a line and a column", async () => {
    const error = await jsonOf(postJson(path("ball", "check"), { input: "3\n x", output: "" }));
    expect(error).toMatchObject({
      status: 422,
      errors: [{ code: "not_an_integer", pointer: "/input", line: 2, column: 2 }],
    });
  });

  test("names the mistake that prints the output, under the options in force", async () => {
    const body = { input: "2 2\n1 5\n5 0", output: "2 2\n1 1" };
    expect((await jsonOf(postJson(path("valleys", "check"), body))).hints).not.toEqual([]);
    expect(await jsonOf(postJson(path("valleys", "check?neighbours=4"), body))).toMatchObject({
      verdict: "accepted",
      hints: [],
    });
    expect((await jsonOf(postJson(path("valleys", "check"), { ...body, output: "7 7" }))).hints).toEqual([]);
  });

  test.each<[string, Heaviest]>(Object.entries({ bishops, drawing }))(
    "judges a short output against the largest %s answer",
    async (id, heaviest) => {
      const result = await jsonOf(
        postParts(path(id, "check"), {
          input: bodiesOf(heaviest, heaviest.scales.service?.()).text,
          output: "nothing",
        }),
      );
      expect(result).toMatchObject({ verdict: "wrong_answer", line: 1, actual: "nothing", hints: [] });
    },
  );

  const fill = (unit: string) => unit.repeat(Math.floor(8_380_000 / unit.length));
  test.each(["knight", "bishops", "seat", "twostack", "word"])("gives 8 MiB of junk a verdict, for %s", async (id) => {
    const { samples } = await jsonOf(call(`/v1/problems/${id}`));
    for (const output of [fill("a"), fill("1 "), `${fill("\n")}x`]) {
      const text = await (await postParts(path(id, "check"), { input: samples[0].input, output })).text();
      expect(JSON.parse(text).verdict).toBe("wrong_answer");
      expect(text.length).toBeLessThan(2000);
    }
  });
});

describe("grade", () => {
  const grade = (id: string, cases: unknown) => jsonOf(postJson(path(id, "grade"), { cases }));

  test("scores the cases, and keeps the hints that explain every failure", async () => {
    const cases = [
      { name: "ten", input: "6-670-82162-9", output: "6-670-82162-10" },
      { input: "0-670-82162-4", output: "Right" },
    ];
    const graded = await grade("isbn", cases);
    expect(graded).toMatchObject({
      passed: 1,
      total: 2,
      score: 0.5,
      results: [
        { name: "ten", verdict: "wrong_answer" },
        { name: "case 2", verdict: "accepted" },
      ],
    });
    expect(graded.hints).toEqual(graded.results[0].hints);
    expect(graded.hints).not.toEqual([]);
    expect((await grade("isbn", [...cases, { input: "0-670-82162-4", output: "?" }])).hints).toEqual([]);
  });

  test("fails as a whole on one faulty input", async () => {
    const error = await grade("matches", [
      { input: "14", output: "2" },
      { input: "1001", output: "" },
    ]);
    expect(error).toMatchObject({ status: 422, errors: [{ pointer: "/cases/1/input", line: 1, column: 1 }] });
  });

  test.each([0, 101, 500_000])("refuses %i cases, and states the limit", async (count) => {
    const error = await grade("matches", Array(count).fill(0));
    expect(error).toMatchObject({
      status: 422,
      detail: expect.stringContaining("from 1 to 100"),
      errors: [{ pointer: "/cases" }],
    });
  });

  test("takes work up to its limit, and refuses more", async () => {
    const cases = Array(10).fill({ input: "1000", output: "0" });
    expect((await grade("matches", cases)).total).toBe(10);
    expect(await grade("matches", [...cases, { input: "1", output: "0" }])).toMatchObject({
      status: 422,
      detail: expect.stringContaining("at most 10000"),
      errors: [{ code: "too_much_work", pointer: "/cases/10/input" }],
    });
  });
});

describe("?limits=contest", () => {
  const solve = (id: string, body: string) => postText(path(id, "solve?limits=contest"), body);

  test.each(problems)("passes the samples of $id with CRLF and trailing white space", async ({ id }) => {
    for (const { input } of (await jsonOf(call(`/v1/problems/${id}`))).samples) {
      for (const saved of [input.trimEnd(), `${input.replaceAll("\n", " \t\r\n")}\r\n \r\n`]) {
        expect((await solve(id, saved)).status).toBe(200);
      }
    }
  });

  test.each<[string, string, string, number, number]>([
    ["ball", "\ufeff3 3", "contest_layout", 1, 1],
    ["ball", "3,3", "contest_layout", 1, 2],
    ["ball", "3\n3", "contest_layout", 1, 2],
    ["ball", "3\u00a03", "contest_layout", 1, 2],
    ["ball", "3 03", "contest_layout", 1, 3],
    ["ball", "3 3\x1a", "contest_layout", 1, 4],
    ["bishops", "1 2\n.x", "contest_layout", 2, 2],
    ["bishops", "1 2\n. X", "contest_layout", 2, 2],
    ["bishops", "1 2\r.X", "contest_layout", 2, 1],
    ["valleys", "2 1\n\n1\n2", "contest_layout", 2, 1],
    ["word", "erRor", "unexpected_character", 1, 3],
    ["isbn", "0670821624", "broken_rule", 1, 1],
    ["isbn", "6-670-82162-x", "broken_rule", 1, 1],
    ["message", "2 2\n0 1\n1 5", "broken_rule", 3, 3],
    ["seat", "3 3 1 2 0", "broken_rule", 1, 5],
  ])("refuses %s on %j, which the service takes", async (id, body, code, line, column) => {
    expect(await jsonOf(solve(id, body))).toMatchObject({ status: 422, errors: [{ code, line, column }] });
    expect((await postText(path(id, "solve"), body)).status).toBe(200);
  });
});

describe("?explain=true", () => {
  test("selects JSON, and is a 400 with another format", async () => {
    const explained = await jsonOf(
      postText(path("isbn", "solve?explain=true"), "0-670-82162-4", { Accept: "text/plain" }),
    );
    expect(explained).toMatchObject({ valid: true, explanation: { sum: 158, remainder: 4 } });
    expect((await postText(path("isbn", "solve?explain=true&format=text"), "0-670-82162-4")).status).toBe(400);
  });

  test.each([
    ["bishops", `1 51\n${".".repeat(51)}`],
    ["valleys", `51 1\n${"0\n".repeat(51)}`],
    ["seat", "1001 2 0 0 0"],
    ["ball", "3 31"],
    ["drawing", "1 1\n101"],
    ["word", "a".repeat(100)],
    ["matches", "25"],
    ["message", `1 51\n${"0 ".repeat(51)}`],
    ["twostack", `1001\n${Array.from({ length: 1001 }, (_, index) => index + 1).join(" ")}`],
  ])("is a 422 for %s past contest size", async (id, body) => {
    const error = await jsonOf(postText(path(id, "solve?explain=true"), body));
    expect(error).toMatchObject({ status: 422, errors: [{ code: "not_contest_size" }] });
  });
});
