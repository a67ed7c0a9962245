import { describe, expect, it } from "vitest";
import specText from "../../openapi.yaml";
import { createApp } from "../../src/index.ts";
import { problems } from "../../src/problems/index.ts";
import { call, PREFIX, postJson, postText } from "../support.ts";
import { BODY_LIMIT, jsonSamples, postForm, solvePath, textSamples } from "./helpers.ts";
import { expectToMatchSpec, isJson, isZip, resolve, schemaFaults, spec } from "./spec.ts";

const operations = Object.entries<any>(spec.paths).flatMap(([path, item]) =>
  ["get", "post"].filter((method) => item[method]).map((method) => ({ method, path, operation: item[method] })),
);

const contentOf = (body: unknown) => Object.entries<any>(resolve(body)?.content ?? {});

/** Whether the example of this path's reply is its own, and not the first problem's. */
const isShown = (path: string) =>
  !path.startsWith("/v1/problems/") || path.includes(`/${problems[0].id}/`) || path.endsWith("/solve");

/** A media type's examples by name, whichever of OpenAPI's two ways gives them. */
function examplesOf(media: any): Record<string, any> {
  if ("example" in media) return { example: media.example };
  return Object.fromEntries(Object.entries(media.examples ?? {}).map(([name, each]) => [name, resolve(each).value]));
}

describe("the committed openapi.yaml", () => {
  it("is up to date", async () => {
    const built = await (await createApp().request("/openapi.json")).json();
    expect(spec, "openapi.yaml is stale: run `npm run openapi`").toEqual(built);
  });

  it("is what /openapi.json serves", async () => {
    const served = await (await call("/openapi.json")).json();
    expect(served, "run `npm run build`").toEqual({ ...spec, servers: [{ ...spec.servers[0], url: PREFIX || "/" }] });
  });

  it("has at most 10,000 lines, and no tuple that Prism and Spectral misread", () => {
    expect(specText.split("\n").length).toBeLessThanOrEqual(10_000);
    expect(specText).not.toContain("items: false");
  });

  it("is what /openapi.yaml serves", async () => {
    const served = await (await call("/openapi.yaml")).arrayBuffer();
    expect(new TextDecoder().decode(served)).toBe(
      specText.replace("- url: /\n", `- url: ${PREFIX ? `"${PREFIX}"` : "/"}\n`),
    );
  });

  it("is OpenAPI 3.1", () => {
    expect(spec.openapi).toMatch(/^3\.1\./);
  });
});

describe("real replies match the spec", () => {
  async function expectDeclared(method: string, path: string, status: number, response: Response) {
    expect(response.status).toBe(status);
    await expectToMatchSpec(method, path, response);
    if (status >= 400) expect(specText).toContain(((await response.json()) as { type: string }).type);
  }

  const tooLarge = new Uint8Array(BODY_LIMIT + 1);

  it.each(problems)("for solving $id", async (problem) => {
    const [id, samples] = [problem.id, jsonSamples(problem)];
    const path = solvePath(id);
    const expectSolve = (status: number, response: Response) => expectDeclared("POST", path, status, response);

    for (const sample of samples) await expectSolve(200, await postJson(path, sample));
    for (const { input } of await textSamples(id)) await expectSolve(200, await postText(path, input));
    await expectSolve(400, await postJson(`${path}?colour=red`, samples[0]));
    await expectSolve(400, await postText(path, "{"));
    await expectSolve(406, await postJson(path, samples[0], { Accept: "application/pdf" }));
    await expectSolve(413, await postText(path, tooLarge));
    await expectSolve(415, await postText(path, "", { "Content-Type": "image/png" }));
    await expectSolve(422, await postJson(path, {}));
    await expectSolve(422, await postText(path, "?"));
  });

  it.each(problems)("for explaining, checking and grading $id", async ({ id, explainer }) => {
    const { tests }: any = await (await call(`/v1/problems/${id}/tests?count=8`)).json();
    const [check, grade] = ["check", "grade"].map((route) => `/v1/problems/${id}/${route}`);
    for (const { input, output } of tests) {
      await expectDeclared(
        "POST",
        solvePath(id),
        explainer ? 200 : 400,
        await postText(`${solvePath(id)}?explain=true`, input),
      );
      for (const given of [output, ` ${output}`, "?"]) {
        await expectDeclared("POST", check, 200, await postJson(check, { input, output: given }));
      }
    }
    await expectDeclared("POST", check, 422, await postJson(check, { input: "?", output: "" }));
    await expectDeclared(
      "POST",
      grade,
      200,
      await postJson(grade, { cases: [...tests, { ...tests[0], output: "?" }] }),
    );
    await expectDeclared("POST", grade, 422, await postJson(grade, { cases: [] }));
  });

  it("for a missing key and a used-up rate limit", async () => {
    const rateLimit = { allow: async () => false, addressOf: () => "", retryAfterSeconds: 10 };
    const path = solvePath("ball");
    await expectDeclared("POST", path, 401, await createApp({ apiKeys: "key" }).request(path, { method: "POST" }));
    await expectDeclared("POST", path, 429, await createApp({ rateLimit }).request(path, { method: "POST" }));
  });

  const gets = operations.filter(({ method, path }) => method === "get" && path.startsWith("/v1/"));
  it.each(gets.map(({ path }) => path))("for GET %s", async (path) => {
    await expectDeclared("GET", path, 200, await call(path));
    await expectDeclared("GET", path, 304, await call(path, { headers: { "If-None-Match": "*" } }));
    await expectDeclared("GET", path, 400, await call(`${path}?colour=red`));
  });

  it("for GET /health", async () => {
    await expectDeclared("GET", "/health", 200, await call("/health"));
  });
});

describe("examples", () => {
  it.each(problems)("the detail of $id has its first sample as JSON", async ({ id }) => {
    const { jsonSample, samples }: any = await (await call(`/v1/problems/${id}`)).json();
    expect(await (await postJson(`${solvePath(id)}?format=text`, jsonSample)).text()).toBe(samples[0].output);
  });

  it.each(operations)("every body of $method $path has some, and they fit its schema", ({ operation }) => {
    const bodies = Object.entries({ request: operation.requestBody, ...operation.responses });
    for (const [name, body] of bodies) {
      for (const [mediaType, media] of contentOf(body)) {
        if (isZip(mediaType)) {
          expect
            .soft(media, "bytes have no example")
            .toEqual({ schema: { type: "string", contentMediaType: mediaType } });
          continue;
        }
        const examples = Object.values(examplesOf(media));
        expect.soft(examples, `${name} ${mediaType}`).not.toHaveLength(0);
        for (const example of examples) {
          expect.soft(schemaFaults(media.schema, example), `${name} ${mediaType}`).toEqual([]);
        }
      }
    }
    expect(contentOf(operation.responses[200])).not.toHaveLength(0);
  });

  it.each(operations.filter(({ path }) => path.endsWith(".xml") && isShown(path)))(
    "$path starts as its example does",
    async ({ path, operation }) => {
      const { example } = resolve(operation.responses[200]).content["application/xml"];
      expect(example).toContain("</name>");
      expect((await (await call(path)).text()).slice(0, example.length)).toBe(example);
    },
  );

  function postExample(path: string, mediaType: string, example: any) {
    if (mediaType === "multipart/form-data") return postForm(path, Object.entries(example));
    return postText(path, isJson(mediaType) ? JSON.stringify(example) : example, { "Content-Type": mediaType });
  }

  it.each(operations.filter(({ method }) => method === "post"))(
    "posting each request example to $path gives the response example",
    async ({ path, operation }) => {
      const requests = contentOf(operation.requestBody);
      expect(requests.map(([mediaType]) => mediaType)).toContain("application/json");

      for (const [requestType, request] of requests) {
        for (const [name, example] of Object.entries(examplesOf(request))) {
          const response = await postExample(path, requestType, example);
          expect(response.status).toBe(200);
          if (!isShown(path)) continue;
          const [replyType, reply] = contentOf(operation.responses[200]).find(([type]) =>
            response.headers.get("Content-Type")?.startsWith(type),
          ) ?? ["", {}];
          const body = isJson(replyType) ? await response.json() : await response.text();
          expect(body, `${requestType} ${name}`).toEqual(examplesOf(reply)[name]);
        }
      }
    },
  );
});

describe("expectToMatchSpec", () => {
  const path = solvePath("ball");

  it("passes a right reply, and leaves its body to be read", async () => {
    const response = Response.json({ ways: "2" });
    await expectToMatchSpec("POST", path, response);
    expect(await response.json()).toEqual({ ways: "2" });
  });

  const asError = { status: 422, headers: { "Content-Type": "application/problem+json" } };

  it.each([
    ["a field of the wrong type", () => Response.json({ ways: 2 }), "breaks its schema"],
    ["a missing field", () => Response.json({}), "breaks its schema"],
    ["an error with no type", () => Response.json({ status: 422 }, asError), "breaks its schema"],
    ["an undeclared status", () => Response.json({ ways: "2" }, { status: 201 }), "is not declared"],
    ["an undeclared media type", () => new Response("2", { headers: { "Content-Type": "text/csv" } }), "no text/csv"],
  ])("fails on %s", async (_name, reply, message) => {
    await expect(expectToMatchSpec("POST", path, reply())).rejects.toThrow(message);
  });
});
