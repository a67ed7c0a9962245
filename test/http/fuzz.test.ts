import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { problems } from "../../src/problems/index.ts";
import { call, postJson, postText } from "../support.ts";
import { expectError, jsonSamples, solvePath, textSamples, utf8, utf16WithBom } from "./helpers.ts";
import { resolve, spec } from "./spec.ts";

const RUNS_PER_PROPERTY = 100;

/** Pieces that mean something to a reader, and so reach further into it than random bytes do. */
const syntax = fc.constantFrom(
  ...' \t\r\n,;-+.0179Xxe{}[]":\\\0\x1A\u00A0\uFEFFé😀',
  "\r\n",
  "--",
  "null",
  "1e999",
  "4294967296",
  "9007199254740993",
);

const edit = fc.record({
  at: fc.nat(),
  remove: fc.nat(3),
  insert: fc.oneof(
    { arbitrary: syntax.map(utf8), weight: 6 },
    { arbitrary: fc.uint8Array({ maxLength: 2 }), weight: 1 },
  ),
});

const mutationsOf = (originals: Uint8Array[]) =>
  fc.tuple(fc.constantFrom(...originals), fc.array(edit, { minLength: 1, maxLength: 3 })).map(([original, edits]) => {
    const bytes = [...original];
    for (const { at, remove, insert } of edits) bytes.splice(at % (bytes.length + 1), remove, ...insert);
    return Uint8Array.from(bytes);
  });

/** Valid JSON with one value, at any depth, replaced: most edits to the bytes never get as far as the schema. */
function withOneValueReplaced(value: unknown): fc.Arbitrary<unknown> {
  const replacement = fc.oneof(fc.integer({ min: -1, max: 12 }), fc.jsonValue({ maxDepth: 2 }));
  if (typeof value !== "object" || value === null || Object.keys(value).length === 0) return replacement;
  const deeper = fc
    .constantFrom(...Object.entries(value))
    .chain(([key, child]) =>
      withOneValueReplaced(child).map((changed) => Object.assign(structuredClone(value), { [key]: changed })),
    );
  return fc.oneof({ arbitrary: deeper, weight: 5 }, { arbitrary: replacement, weight: 1 });
}

const multipart = (input: string) =>
  `--edge\r\nContent-Disposition: form-data; name="input"; filename="1.in"\r\n\r\n${input}\r\n--edge--\r\n`;

async function expectAnswerOrRefusal<Body>(bodies: fc.Arbitrary<Body>, send: (body: Body) => Promise<Response>) {
  const property = fc.asyncProperty(bodies, async (body) => {
    const response = await send(body);
    expect([200, 400, 422]).toContain(response.status);
    if (response.ok) expect(await response.text()).not.toMatch(/NaN|undefined|null|Infinity/);
    else await expectError(response, response.status);
  });
  // Seeded by the test's name, so that each problem gets different edits, and the same ones when it runs alone.
  const seed = [...utf8(expect.getState().currentTestName ?? "")].reduce((hash, byte) => (hash * 31 + byte) | 0, 0);
  await fc.assert(property, { seed, numRuns: RUNS_PER_PROPERTY });
}

describe.each(problems)("$id gives an answer or a well-formed refusal", (problem) => {
  const [id, samples] = [problem.id, jsonSamples(problem)];
  const sendAs = (type: string) => (body: Uint8Array) => postText(solvePath(id), body, { "Content-Type": type });
  const texts = async () => (await textSamples(id)).map(({ input }) => input);

  it("for mutated text", async () => {
    await expectAnswerOrRefusal(mutationsOf((await texts()).map(utf8)), sendAs("text/plain"));
  });

  it("for mutated JSON", async () => {
    const originals = samples.map((sample) => utf8(JSON.stringify(sample)));
    await expectAnswerOrRefusal(mutationsOf(originals), sendAs("application/json"));
  });

  it("for JSON with a value replaced", async () => {
    await expectAnswerOrRefusal(fc.oneof(...samples.map(withOneValueReplaced)), (input) =>
      postJson(solvePath(id), input),
    );
  });

  it("for mutated multipart", async () => {
    const originals = (await texts()).map((text) => utf8(multipart(text)));
    await expectAnswerOrRefusal(mutationsOf(originals), sendAs("multipart/form-data; boundary=edge"));
  });

  it("for random bytes", async () => {
    const noise = fc.array(syntax).map((pieces) => pieces.join(""));
    const bodies = fc.oneof(
      fc.uint8Array({ maxLength: 64 }),
      noise.map(utf8),
      noise.map((text) => utf16WithBom(text, "LE")),
    );
    await expectAnswerOrRefusal(bodies, sendAs("application/octet-stream"));
  });
});

/** The value without one key or item, for each of them at every depth. */
function withEachKeyDropped(value: any): unknown[] {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => {
    const replaced = (...child: unknown[]) =>
      Array.isArray(value) ? value.toSpliced(Number(key), 1, ...child) : { ...value, [key]: child[0] };
    return [replaced(), ...withEachKeyDropped(value[key]).map((child) => replaced(child))];
  });
}

/** No option, and then each value of each option in turn. Numbers stay small, to keep the replies so. */
function queriesOf({ parameters = [] }: any): string[] {
  const valuesOf = (schema: any) =>
    schema.enum ?? (schema.type === "boolean" ? [true, false] : [schema.minimum ?? "é"]);
  return [
    "",
    ...parameters
      .map(resolve)
      .flatMap(({ name, schema }: any) => valuesOf(schema).map((value: string) => `${name}=${value}`)),
  ];
}

const operations = Object.entries<any>(spec.paths).flatMap(([path, item]) =>
  Object.entries<any>(item).map(([method, operation]) => ({ method: method.toUpperCase(), path, operation })),
);

it.each(operations)("$method $path is never a 500", async ({ method, path, operation }) => {
  const sample = <T>(arbitrary: fc.Arbitrary<T>, numRuns: number) =>
    fc.sample(arbitrary, { seed: [...utf8(path)].reduce((hash, byte) => (hash * 31 + byte) | 0, 0), numRuns });
  const example = resolve(operation.requestBody)?.content["application/json"].example;
  const valid = [example, ...(path.endsWith("/grade") ? [{ seed: "a", count: 1, generator: 1, outputs: ["1"] }] : [])];
  const bodies = valid.flatMap((body) =>
    body ? [body, {}, ...withEachKeyDropped(body), ...sample(withOneValueReplaced(body), 5)] : [undefined],
  );
  const hasCount = operation.parameters?.map(resolve).some(({ name }: any) => name === "count");

  async function send(query: string, body: unknown, headers = {}) {
    const target = `${path}?${hasCount && !query.includes("count") ? "count=1&" : ""}${query}`;
    const response = await call(target, { method, body: JSON.stringify(body), headers });
    await response.arrayBuffer();
    expect(response.status, `${target} ${JSON.stringify([body, headers])}`).toBeLessThan(500);
  }

  const queries = queriesOf(operation);
  for (const query of queries) for (const body of bodies) await send(query, body);
  for (const bytes of sample(mutationsOf(queries.map(utf8)), 8)) {
    await send(String.fromCharCode(...bytes).replace(/[^!-~]|#/g, escape), example);
  }
  const noise = fc.array(fc.constantFrom(...',;=*/" -', "q=", "0", "text", "en", "W/", "Bearer ", "boundary="));
  for (const name of ["Accept", "Accept-Language", "Content-Type", "If-Match", "If-None-Match", "Authorization"]) {
    await send("", example, { [name]: sample(noise, name.length).flat().join("") });
  }
});
