import { describe, expect, it } from "vitest";
import { problems } from "../../src/problems/index.ts";
import { call, PREFIX, postJson, postText } from "../support.ts";
import { BODY_LIMIT, expectError, headerList, mediaTypeOf, solvePath, utf8 } from "./helpers.ts";

const BALL = solvePath("ball");
const TEXT = "text/plain";
const JSON_TYPE = "application/json";
const CACHEABLE_PATHS = ["/v1/problems", "/v1/problems/ball", "/openapi.json", "/openapi.yaml", "/docs"];

describe("negotiation", () => {
  const answers: Record<string, RegExp> = { [TEXT]: /^2\n$/, [JSON_TYPE]: /^\{"ways":"2"\}\n?$/ };

  it.each([
    ["", undefined, TEXT, JSON_TYPE],
    ["", "*/*", TEXT, JSON_TYPE],
    ["", "application/json, text/plain", TEXT, JSON_TYPE],
    ["", "text/plain;q=0.5, application/json;q=0.5", TEXT, JSON_TYPE],
    ["", "text/html, application/xml;q=0.9, */*;q=0.8", TEXT, JSON_TYPE],
    ["", "application/json", JSON_TYPE, JSON_TYPE],
    ["", "Application/JSON", JSON_TYPE, JSON_TYPE],
    ["", "application/*", JSON_TYPE, JSON_TYPE],
    ["", "text/plain; charset=utf-8", TEXT, TEXT],
    ["", "text/*", TEXT, TEXT],
    ["", "text/plain;q=0.4, application/json;q=0.6", JSON_TYPE, JSON_TYPE],
    ["", "application/json ; q=0.9, text/plain", TEXT, TEXT],
    ["", "*/*, text/plain;q=0", JSON_TYPE, JSON_TYPE],
    ["", "application/json;q=0.1, */*", TEXT, TEXT],
    ["?format=json", "text/plain", JSON_TYPE, JSON_TYPE],
    ["?format=text", "application/json", TEXT, TEXT],
    ["?format=text", "application/pdf", TEXT, TEXT],
  ])("query %j with Accept %j answers text in %s and JSON in %s", async (query, accept, forText, forJson) => {
    const headers = accept ? { Accept: accept } : {};
    for (const [response, type] of [
      [await postText(BALL + query, "3 3\n", headers), forText],
      [await postJson(BALL + query, { players: 3, passes: 3 }, headers), forJson],
    ] as const) {
      expect(mediaTypeOf(response)).toBe(type);
      expect(await response.text()).toMatch(answers[type]);
      expect(headerList(response, "Vary")).toContain("accept");
    }
  });

  it.each(["application/pdf", "*/*;q=0", "text/plain;q=0, application/json;q=0"])(
    "answers 406 to Accept %j, with the types on offer",
    async (accept) => {
      const response = await postText(BALL, "3 3\n", { Accept: accept });
      const { detail } = await expectError(response, 406);
      expect(detail).toContain(TEXT);
      expect(detail).toContain(JSON_TYPE);
      expect(headerList(response, "Vary")).toContain("accept");
    },
  );
});

describe("query options", () => {
  const solveValleys = (query: string) => postText(solvePath("valleys") + query, "2 2\n1 5\n5 0\n");

  it.each([
    ["", "2 2\n"],
    ["?neighbours=4", "1 1\n2 2\n"],
    ["?neighbours=4&borders=exclude", ""],
    ["?_=1700000000&neighbours=4", "1 1\n2 2\n"],
  ])("answers %j with %j", async (query, answer) => {
    const response = await solveValleys(query);
    expect([response.status, await response.text()]).toEqual([200, answer]);
  });

  it.each([
    ["?neighbors=4", "neighbours"],
    ["?border=exclude", "borders"],
    ["?fromat=json", "format"],
    ["?neighbours=4&neighbours=8", "neighbours"],
    ["?format=json&format=json", "format"],
    ["?neighbours=6", "neighbours"],
    ["?neighbours=", "neighbours"],
    ["?format=xml", "xml"],
    ["?__proto__=1", "__proto__"],
    ["?constructor=1", "constructor"],
  ])("refuses %s, naming %s", async (query, name) => {
    expect((await expectError(await solveValleys(query), 400)).detail).toContain(name);
  });

  it("refuses an option of another problem", async () => {
    expect((await expectError(await postText(`${BALL}?neighbours=4`, "3 3\n"), 400)).detail).toContain("neighbours");
  });

  it.each(["/v1/problems", "/v1/problems/ball"])("GET %s refuses an unknown option, but ignores _", async (path) => {
    expect((await expectError(await call(`${path}?colour=red`), 400)).detail).toContain("colour");
    expect((await call(`${path}?_=1`)).status).toBe(200);
  });

  it("leaves queries outside /v1 alone", async () => {
    expect((await call("/docs?utm_source=mail")).status).toBe(200);
  });
});

describe("routing", () => {
  it.each([
    ["GET", "/v1/problems/bishop", "bishops"],
    ["POST", "/v1/problems/two-stack/solve", "twostack"],
    ["POST", "/v1/problems/is_valley/solve", "is-valley"],
  ])("answers 404 to %s %s, naming %s", async (method, path, nearest) => {
    expect((await expectError(await call(path, { method }), 404)).detail).toContain(nearest);
  });

  it.each(["/nowhere", "/v1/problems/ball/nowhere", "/v1/problems/constructor", "/v1/problems/%E0%A4", "/docs/no.js"])(
    "answers 404 to %s",
    async (path) => {
      await expectError(await call(path), 404);
    },
  );

  it.each([
    ["GET", BALL, "post"],
    ["PUT", BALL, "post"],
    ["POST", "/v1/problems", "get"],
    ["DELETE", "/v1/problems/ball", "get"],
    ["POST", "/health", "get"],
  ])("answers 405 to %s %s", async (method, path, allowed) => {
    const response = await call(path, { method });
    await expectError(response, 405);
    expect(headerList(response, "Allow")).toContain(allowed);
    expect(headerList(response, "Allow")).not.toContain(method.toLowerCase());
  });

  it.each(["application/xml", "image/png"])("answers 415 to a body of type %s", async (type) => {
    const { detail } = await expectError(await postText(BALL, "3 3\n", { "Content-Type": type }), 415);
    expect(detail).toContain(type);
    expect(detail).toContain(TEXT);
  });
});

describe("the body limit", () => {
  const padded = (size: number) => utf8("3 3".padEnd(size));
  const withLength = (size: number) => postText(BALL, padded(size), { "Content-Length": String(size) });

  function withoutLength(size: number) {
    const bytes = padded(size);
    let sent = 0;
    const body = new ReadableStream({
      pull(controller) {
        controller.enqueue(bytes.slice(sent, sent + 65_536));
        sent += 65_536;
        if (sent >= size) controller.close();
      },
    });
    return postText(BALL, body);
  }

  it.each([
    ["with", withLength],
    ["without", withoutLength],
  ])("is exactly 8 MiB %s Content-Length", async (_name, send) => {
    expect(await (await send(BODY_LIMIT)).text()).toBe("2\n");
    expect((await expectError(await send(BODY_LIMIT + 1), 413)).detail).toContain("8 MiB");
  });
});

describe("CORS", () => {
  const headers = { Origin: "https://course.example" };
  const get = (path: string, more = {}) => call(path, { headers: { ...headers, ...more } });

  it.each([
    [200, "an answer", () => postText(BALL, "3 3\n", headers)],
    [200, "the list", () => get("/v1/problems")],
    [200, "the spec", () => get("/openapi.yaml")],
    [200, "health", () => get("/health")],
    [304, "a cached list", () => get("/v1/problems", { "If-None-Match": "*" })],
    [400, "a bad query", () => get("/v1/problems?colour=red")],
    [404, "a bad path", () => get("/nowhere")],
    [405, "a bad method", () => get(BALL)],
    [406, "a bad Accept", () => postText(BALL, "3 3\n", { ...headers, Accept: "application/pdf" })],
    [413, "a large body", () => postText(BALL, new Uint8Array(BODY_LIMIT + 1), headers)],
    [415, "a bad type", () => postText(BALL, "3 3\n", { ...headers, "Content-Type": "image/png" })],
    [422, "a bad input", () => postText(BALL, "3\n", headers)],
  ])("is open on the %i for %s", async (status, _name, send) => {
    const response = await send();
    expect(response.status).toBe(status);
    expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(response.headers.has("Access-Control-Allow-Credentials")).toBe(false);
    expect(headerList(response, "Access-Control-Expose-Headers")).toEqual(
      expect.arrayContaining(["etag", "retry-after", "content-disposition", "x-request-id"]),
    );
  });

  // A failed preflight would hide the 400 or 404 that explains the mistake from the page.
  it.each([BALL, `${BALL}?colour=red`, solvePath("bal")])("passes the preflight for %s", async (path) => {
    const response = await call(path, {
      method: "OPTIONS",
      headers: {
        ...headers,
        "Access-Control-Request-Method": "POST",
        "Access-Control-Request-Headers": "content-type",
      },
    });
    expect(response.status).toBe(204);
    expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
    expect(headerList(response, "Access-Control-Allow-Methods")).toContain("post");
    expect(headerList(response, "Access-Control-Allow-Headers")).toEqual(
      expect.arrayContaining(["authorization", "content-type", "if-none-match"]),
    );
  });
});

describe("caching", () => {
  it.each(CACHEABLE_PATHS)("%s answers 304 to its own ETag only", async (path) => {
    const { headers } = await call(path);
    const etag = headers.get("ETag") ?? "";
    expect(etag).toMatch(/^(W\/)?"[^"]+"$/);
    expect(headers.get("Cache-Control")).toMatch(/\S/);

    // Cloudflare weakens the ETag of a reply that it compresses.
    for (const known of [etag, `"stale", ${etag}`, etag.replace(/^"/, 'W/"')]) {
      const cached = await call(path, { headers: { "If-None-Match": known } });
      expect([cached.status, await cached.text()], known).toEqual([304, ""]);
      expect(cached.headers.get("ETag")).toBe(etag);
      expect(cached.headers.get("Cache-Control")).toBe(headers.get("Cache-Control"));
    }
    expect((await call(path, { headers: { "If-None-Match": '"stale"' } })).status).toBe(200);
  });

  it("gives different replies different ETags", async () => {
    const responses = await Promise.all(CACHEABLE_PATHS.map((path) => call(path)));
    expect(new Set(responses.map(({ headers }) => headers.get("ETag"))).size).toBe(CACHEABLE_PATHS.length);
  });

  it("never turns an error into a 304", async () => {
    await expectError(await call("/v1/problems/bal", { headers: { "If-None-Match": "*" } }), 404);
  });

  it.each([...CACHEABLE_PATHS, "/health"])("HEAD %s gives GET's headers and no body", async (path) => {
    const [get, head] = [await call(path), await call(path, { method: "HEAD" })];
    expect([head.status, await head.text()]).toEqual([200, ""]);
    for (const name of ["Content-Type", "ETag", "Cache-Control"]) {
      expect(head.headers.get(name), name).toBe(get.headers.get(name));
    }
  });
});

describe("discovery", () => {
  it("lists the registry", async () => {
    expect(await (await call("/v1/problems")).json()).toMatchObject({
      problems: problems.map(({ id }) => ({ id, title: expect.stringMatching(/\S/) })),
    });
  });

  it.each(problems)("describes $id", async ({ id }) => {
    expect(await (await call(`/v1/problems/${id}`)).json()).toMatchObject({
      id,
      title: expect.stringMatching(/\S/),
      source: expect.anything(),
      limits: { contest: expect.anything(), service: expect.anything() },
      samples: expect.arrayContaining([{ input: expect.any(String), output: expect.any(String) }]),
      schemas: { input: { type: "object" }, output: { type: "object" } },
      links: expect.anything(),
    });
  });

  it("reports its version at /health", async () => {
    const response = await call("/health");
    expect(response.status).toBe(200);
    expect(await response.json()).toMatchObject({ version: expect.stringMatching(/^\d+\.\d+\.\d+/) });
  });

  it.each(["/", "/docs"])("serves %s and all that it loads from its own origin", async (path) => {
    const response = await call(path);
    expect(response.status).toBe(200);
    const page = await response.text();
    expect(mediaTypeOf(response)).toBe("text/html");
    expect(page).not.toMatch(/https?:\/\/|["'(=]\/\//);

    const files = [...page.matchAll(/(?:src|href)="(?!data:)([^"]+)"/g)].map(([, link]) => link);
    expect(files).not.toHaveLength(0);
    for (const file of files) {
      const loaded = await call(new URL(file, `http://answerkey.test${PREFIX}${path}`).pathname.slice(PREFIX.length));
      expect(loaded.status, file).toBe(200);
      await loaded.body?.cancel();
    }
  });
});

describe("long answers", () => {
  const side = 200;
  const fullBoard = Array(side).fill("X".repeat(side));
  const threats = 4 * (side - 1) ** 2;

  it.each([
    ["text", (body: string) => body.split("\n").length - 1],
    ["json", (body: string) => JSON.parse(body).threats.length],
  ])("are streamed whole as %s", async (format, countThreats) => {
    const response = await postJson(`${solvePath("bishops")}?format=${format}`, { board: fullBoard });
    const chunks = await Array.fromAsync(response.body as ReadableStream<Uint8Array>);
    // A body that was built before it was sent is read in 4 KiB or 16 KiB pieces, or in one.
    expect(chunks.length).toBeGreaterThan(2);
    expect(Math.round(chunks[0].length / 2 ** 19)).toBe(1);
    expect(countThreats(await new Blob(chunks).text())).toBe(threats);
  });

  it("start only after the last cell is validated", async () => {
    const board = [...fullBoard, `${"X".repeat(side - 1)}?`];
    await expectError(await postJson(solvePath("bishops"), { board }), 422);
  });
});
