import { describe, expect, test } from "vitest";
import { createApp } from "../../src/app.ts";
import { Random } from "../../src/format/random.ts";
import { smallerInputs } from "../../src/format/shrink/index.ts";
import { checkOutput, isSlip } from "../../src/judge/grade.ts";
import { revealsAnswer } from "../../src/judge/revealing.ts";
import { defineFunction, int, list } from "../../src/kit.ts";
import { newestGenerator } from "../../src/problem/generators.ts";
import { inputFromText } from "../../src/problem/input.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { generateTests } from "../../src/problem/suite.ts";
import { verifyProblem } from "../../src/problem/verify.ts";
import { problems } from "../../src/problems/index.ts";
import { encode } from "../../src/text/encoding.ts";
import { parseLiteral, toJavaScript, toPlain, writeLiteral } from "../../src/text/literal.ts";
import { canSkate, framed, functions, lengths, RETURNS } from "./function-gallery.ts";

const bothForms = problems.filter(({ functionForm }) => functionForm);
const app = createApp({ problems: [...functions, ...bothForms] });
const get = (path) => app.request(`/v1/problems/${path}`);
const post = (path, body) =>
  app.request(`/v1/problems/${path}`, { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });
const json = async (reply): Promise<any> => (await reply).json();
const text = async (reply) => (await reply).text();
const suiteOf = (problem, count) => [
  ...generateTests(problem, { seed: "s", count, generator: newestGenerator(problem) }, defaultOptions(problem)),
];

describe("literals", () => {
  function drawValue(random, depth) {
    const items = () => Array.from({ length: random.int(0, 3) }, () => drawValue(random, depth + 1));
    const characters = [..."a '\"\\\n\t(),é\u00a0\u2028\0😀\u{e0001}", "True", "1.0"];
    const makers = [
      () => random.pick([null, true, false, -7, 0, 2n ** 70n]),
      () => ({ real: random.pick([2, -0.5, 1e21, 1e-7, 10.05]) }),
      () => Array.from({ length: random.int(0, 5) }, () => random.pick(characters)).join(""),
      items,
      () => ({ kind: "tuple", items: items() }),
      () => ({ entries: items().map((item, index) => [`k${index}`, item]) }),
    ];
    return random.pick(depth > 2 ? makers.slice(0, 3) : makers)();
  }

  test("read back as they were written, and JavaScript's notation is the same value in JSON", () => {
    const random = new Random("literals");
    for (let round = 0; round < 1000; round++) {
      const value = drawValue(random, 0);
      const written = writeLiteral(value);
      expect(parseLiteral(written)).toEqual(value);
      const plain = JSON.stringify(toPlain(value), (_, part) => (typeof part === "bigint" ? Number(part) : part));
      expect(JSON.parse(toJavaScript(written))).toEqual(JSON.parse(plain));
    }
  });

  test.each(["", "abc", "[1", "[1 2]", "'a", "1 2", "{1: 2, 3}", "[,]", "[".repeat(100_000), "9".repeat(200_000)])(
    "a text that is no value is refused (%#)",
    (given) => expect(parseLiteral(given)).toBeUndefined(),
  );
});

describe.each([...functions, ...bothForms.flatMap(({ functionForm }) => functionForm ?? [])])("$id", (problem) => {
  test("verifies", () => {
    expect(verifyProblem(problem).filter(({ level }) => level === "error")).toEqual([]);
  });

  test("each call reads back, passes with its value in JavaScript's notation, and shrinks to valid calls", () => {
    for (const { input, output } of suiteOf(problem, 8)) {
      const read: any = inputFromText(problem, encode(input), "contest");
      expect(problem.writeInput(read)).toBe(input);
      expect(checkOutput(problem, read, encode(toJavaScript(output)), defaultOptions(problem)).verdict).toBe(
        "accepted",
      );
      for (const smaller of smallerInputs(problem.format("contest"), read).slice(0, 5)) {
        expect(smaller.length).toBeLessThanOrEqual(input.length);
        expect(problem.writeInput(inputFromText(problem, encode(smaller), "contest"))).toBe(smaller);
      }
    }
  });
});

test("tests hold empty strings and lists, and strings with quotes and outer spaces", () => {
  const calls = (problem) =>
    suiteOf(problem, 100)
      .map(({ input }) => input)
      .join("");
  for (const pattern of [/framed\('', /, /framed\(' /, /framed\(".*'.*", /]) expect(calls(framed)).toMatch(pattern);
  expect(calls(lengths)).toContain("lengths([])");
});

test.each(RETURNS.map(([problem, ...rest]) => [problem.id, ...rest]))(
  "%s: %s returning %s",
  async (id, input, output, fault?) => {
    const result = await json(post(`${id}/check`, { input, output }));
    expect(result.verdict).toBe(fault ? "wrong_answer" : "accepted");
    if (fault) expect(result.message).toMatch(fault);
    // The slips that are left are those of printing.
    expect(result.hints.filter((hint) => isSlip(hint) && !revealsAnswer(hint))).toEqual([]);
  },
);

test("order counts unless the problem says otherwise, and a long value is quoted at its difference", () => {
  const upTo = defineFunction({
    id: "up-to",
    title: "Up to",
    statement: "Count.",
    name: "up_to",
    samples: ["up_to(2)"],
    parameters: { n: int(0, 500) },
    returns: list(int()),
    solve: ({ n }) => [...Array(n).keys()],
  });
  const judge = (n, output) => checkOutput(upTo, { n }, encode(output), {});
  expect(judge(2, "[1, 0]").message).toBe("The items are right, but their order is not.");
  expect(judge(2, "{0, 1}").message).toBe("It is a set, but the function must return a list.");
  expect(judge(2, `[${"1e308, ".repeat(100_000)}]`).verdict).toBe("wrong_answer");
  expect(judge(2, "<generator>").message).toMatch(/another kind of object/);
  const long = judge(500, JSON.stringify([...Array(500).keys()].with(300, 0)));
  expect(long).toMatchObject({
    message: "That value is not right.",
    actual: expect.stringMatching(/^….*299, 0, 301.*…$/),
  });
});

describe("over the API", () => {
  test("the detail and the statement give the signature, and sample calls", async () => {
    expect(await json(get("can-skate"))).toMatchObject({
      function: { name: "can_skate", parameters: ["degrees", "rink_open"], isOptional: false },
      jsonSample: { degrees: -5, rink_open: false },
    });
    expect((await json(get("peak"))).function.parameters).toEqual(["table", "row"]);
    const statement = await text(get("lengths/statement?format=markdown"));
    for (const part of [
      "`lengths(groups)`",
      "### Call 1",
      "lengths([('a', [1, 2]), ('', [])])",
      "any order",
      "0 to 6 items",
    ])
      expect(statement).toContain(part);
    expect(await text(get("peak/statement?format=markdown"))).toContain("- `|table|` = `r`\n- `|table[i]|` = `c`");
    expect(await text(get("char-at/statement?format=markdown"))).toContain("- `|s|` = `n`");
    expect(statement).not.toMatch(/standard input|end of the line/);
  });

  test("JSON has the parameters and the result", async () => {
    expect(await json(post("square/solve", { n: "3" }))).toEqual({ result: "9" });
    expect(await json(post("tally/solve", { s: "" }))).toEqual({ result: null });
  });

  test.each([
    ["can_skate(1, maybe)", { code: "unexpected_character", line: 1, column: 14 }],
    ["can_skate(1", { code: "missing_value", column: 12 }],
    ["can_skate(1)", { code: "missing_value" }],
    ["can_skate(21, True)", { code: "out_of_range", pointer: "/degrees" }],
    ["can_skate(1, 1)", { code: "wrong_type", pointer: "/rink_open" }],
  ])("%s is refused with its place", async (call, fault) => {
    expect((await json(post("can-skate/solve", call))).errors[0]).toMatchObject(fault);
  });

  test("only Moodle and plain files take a function", async () => {
    const { exports } = await json(get("can-skate/exports"));
    expect(exports.filter(({ refusal }) => !refusal).map(({ system }) => system)).toEqual(["moodle", "files"]);
    for (const path of [
      "can-skate/exports/icpc.zip",
      "knight/exports/hydro.zip?form=function",
      "can-skate/exports/coderunner.xml?type=multilanguage",
    ])
      expect((await json(get(path))).detail).toMatch(/asks for a function/);
    expect(await text(get("knight/exports/coderunner.xml?form=function"))).toMatch(
      /<testcode>\s*<text>(<!\[CDATA\[)?saltoCaballo\(2, 8\)/,
    );
  });

  test("a bank asks for functions where it is told to", async () => {
    const bank = (form) => text(app.request(`/v1/exports/coderunner.xml?problems=knight,third&count=2&form=${form}`));
    const [programs, calls] = [await bank("program"), await bank("function")];
    expect([programs, calls].map((xml) => xml.includes("saltoCaballo(2, 8)"))).toEqual([false, true]);
    for (const xml of [programs, calls]) expect(xml).toContain("third(3.0)");
  });

  test.each([
    ["knight", "saltoCaballo(2, 8)", "[[1, 6], [3, 6], [4, 7]]"],
    ["knight", "saltoCaballo(1, 9)", "[]"],
    ["is-valley", "esValle([[1, 5], [5, 0]], 1, 1)", "True"],
    ["is-valley", "esValle([[1, 5], [5, 0]], 0, 0)", "False"],
    ["valleys", "valles([[1, 5], [5, 0]])", "[[1, 1]]"],
  ])("%s: %s returns %s", async (id, call, value) => {
    expect(await text(post(`${id}/solve?form=function`, call))).toBe(`${value}\n`);
  });

  test("an index that is no integer is refused, and not taken for one", async () => {
    for (const index of ["True", "None", "2", "-1"])
      expect((await post("is-valley/solve?form=function", `esValle([[1, 5], [5, 0]], ${index}, 0)`)).status).toBe(422);
  });

  test("the function form has its own hints, and the same tests", async () => {
    const { hints } = await json(
      post("valleys/check?form=function", { input: "valles([[1, 5, 7]])", output: "[(1, 1)]" }),
    );
    expect(hints.map(({ id }) => id)).toEqual(["counts-from-one"]);
    const [program, called] = await Promise.all(
      ["program", "function"].map((form) => json(get(`knight/tests?form=${form}`))),
    );
    expect(called.tests.map(({ input }) => input)).toEqual(
      program.tests.map(({ input }) => `saltoCaballo(${input.trim().replace(" ", ", ")})\n`),
    );
  });
});

test.each([
  [{ name: "no name" }, /^name: It is not valid/],
  [{ parameters: { n: int() } }, /^parameters\.n: An input needs both limits/],
  [{ returns: [int()] }, /^returns: It is not valid/],
  [{ samples: ["3"] }, /^samples\.0: .*a call of twice\(n\)/],
  [{ anyOrder: true }, /^anyOrder: Only a list/],
  [{ input: [] }, /^input: There is no such member/],
])("a faulty definition names its member (%#)", (change, message) => {
  const good = { id: "twice", title: "T", statement: "S", name: "twice", parameters: { n: int(1, 9) }, returns: int() };
  expect(() => defineFunction({ ...good, samples: ["twice(3)"], solve: () => 1, ...change } as any)).toThrow(message);
});

test("verify finds a sample whose result is wrong", () => {
  const wrong = canSkate.redefine((member, action) => (member === "solve" ? (input) => !action(input) : action));
  expect(verifyProblem(wrong).map(({ member }) => member)).toContain("samples.0");
});
