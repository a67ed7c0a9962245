import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { builtInProblems, check, createApp, defineProblem, grade, int, solve, solveText } from "../../src/index.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { samplesOf } from "../../src/problem/samples.ts";

const app = createApp();
async function call(path: string, body?: string | Uint8Array, headers = {}) {
  const response = await app.request(`/v1/problems${path}`, {
    method: body === undefined ? "GET" : "POST",
    body,
    headers,
  });
  return (await response.json()) as any;
}

const ENGLISH = /\b(the|is|of|and|found|expected|line|input|output|object Object|undefined)\b/i;
const WORDS = ["title", "detail", "message"];

/** A reply's sentences, and all the rest of it. */
function split(reply: unknown): [string[], string] {
  const sentences: string[] = [];
  return [sentences, JSON.stringify(reply, (key, value) => (WORDS.includes(key) ? void sentences.push(value) : value))];
}

describe.each(builtInProblems as any[])("$id", (problem) => {
  const samples = samplesOf(problem, defaultOptions(problem));
  const json = JSON.stringify(problem.format("service").toJson(problem.samples[0]));
  const piece = fc.constantFrom(
    "",
    " ",
    "\n",
    ",",
    ";",
    "0",
    "-1",
    "7",
    "99999999",
    "x",
    "２",
    "1.5",
    "[",
    '"',
    "null",
  );
  const spoilt = (text: string) =>
    fc
      .tuple(fc.nat(text.length), fc.nat(2), piece)
      .map(([at, cut, put]) => text.slice(0, at) + put + text.slice(at + cut));
  const { input, output } = samples[0];
  const request = fc.oneof(
    fc.tuple(fc.constant("solve?format=json&limits=contest"), fc.oneof(spoilt(input), spoilt(json))),
    fc.tuple(
      fc.constant("check?limits=service"),
      fc
        .oneof(
          fc.record({ input: spoilt(input), output: fc.constant(output) }),
          fc.record({ input: fc.constant(input), output: spoilt(output) }),
        )
        .map((body) => JSON.stringify(body)),
    ),
  );

  test("changes only its sentences with the language, and leaves no English in them", async () => {
    await fc.assert(
      fc.asyncProperty(request, fc.constantFrom("es", "ca", "zh"), async ([route, body], lang) => {
        const path = `/${problem.id}/${route}`;
        const [english, translated] = [await call(path, body), await call(`${path}&lang=${lang}`, body)];
        // A teacher's mistakes may have one language.
        for (const reply of [english, translated])
          reply.hints &&= reply.hints.filter(({ id }) => id.startsWith("slip-"));
        const [[before, rest], [after, sameRest]] = [english, translated].map(split);
        expect(sameRest).toBe(rest);
        expect(before.join()).not.toMatch(/object Object|undefined/);
        if (Object.keys(problem.statement.wordings(defaultOptions(problem))).length === 1) return;
        for (const sentence of after) expect(sentence.replace(/"[^"]*"|\/\w+/g, "")).not.toMatch(ENGLISH);
      }),
      { seed: 4, numRuns: 60 },
    );
  });
});

test("Accept-Language alone changes nothing", async () => {
  for (const [path, body] of [
    [""],
    ["/valleys"],
    ["/ball/solve", "3"],
    ["/ball/check", '{"input":"3 3","output":"1"}'],
  ]) {
    expect(await call(path, body, { "Accept-Language": "es" })).toEqual(await call(path, body));
  }
});

test("an error is worded whole", async () => {
  expect(await call("/ball/solve?lang=es", "2 3")).toMatchObject({
    type: "urn:answerkey:error:invalid-input",
    title: "Entrada no válida",
    detail: expect.stringMatching(/^En la línea 1, columna 1: .* el número de jugadores \(n\) debe estar entre 3 y /),
  });
  expect(await call("/ball/solve?lang=ca", "{,")).toMatchObject({ title: "JSON no vàlid", status: 400 });
  expect(await call("/ball/solve?lang=zh", Uint8Array.of(0xf1))).toMatchObject({ title: "文本编码无效" });
  const cases = [{ input: "3", output: "" }];
  expect((await call("/ball/grade?lang=ca", JSON.stringify({ cases }))).errors).toMatchObject([
    { pointer: "/cases/0/input", detail: "L'entrada s'acaba aquí; s'esperava el nombre de passades (m)." },
  ]);
});

test("the list and the detail have titles and options in the language", async () => {
  expect((await call("?lang=zh")).problems).toContainEqual(expect.objectContaining({ id: "ball", title: "传球游戏" }));
  expect(await call("/valleys?lang=es")).toMatchObject({
    title: "Todos los valles",
    options: { borders: { description: expect.stringMatching(/^Si una casilla/), values: ["include", "exclude"] } },
  });
});

test("the library takes lang, and a problem in one language keeps its own words", () => {
  const problem = defineProblem({
    id: "doble",
    title: "Doble",
    statement: "Escribe el doble.",
    input: [{ n: int(1, 9).with({ name: { es: "el número", ca: "el nombre" } }) }],
    output: [{ doble: int() }],
    samples: ["1"],
    solve: ({ n }) => ({ doble: 2 * n }),
    mistakes: [{ id: "cuadrado", hint: "¿Elevas al cuadrado?", solve: ({ n }) => ({ doble: n * n }) }],
  });
  const submission = { input: "3", output: "9" };
  const worded = { message: "第 1 行与答案不同。", hints: [{ id: "cuadrado", message: "¿Elevas al cuadrado?" }] };
  expect(check(problem, submission, { lang: "zh" })).toMatchObject(worded);
  expect(grade(problem, [submission], { lang: "zh" }).results).toMatchObject([worded]);
  expect(() => solveText(problem, "0", { lang: "ca" })).toThrow("però el nombre ha d'estar entre 1 i 9");
  expect(() => solve(problem, { n: 0 })).toThrow("Found 0 for el número");
  expect(() => solve(problem, { n: 0 }, { lang: "es" })).toThrow("pero el número debe");
  expect(() => check(problem, submission, { lang: "fr" as any })).toThrow(RangeError);
});
