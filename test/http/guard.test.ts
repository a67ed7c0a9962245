import { afterEach, describe, expect, test, vi } from "vitest";
import { createApp } from "../../src/index.ts";
import { call } from "../support.ts";

const SOLVE = "/v1/problems/ball/solve";
const post = (headers = {}) => ({ method: "POST", body: "3 3", headers });
const bearer = (key: string) => ({ Authorization: `Bearer ${key}` });

/** What stays open when keys are set. None of these may give an answer away. */
const PUBLIC = [
  /^\/(docs|health|openapi\.(json|yaml))?$/,
  /^\/assets\/(run\/)?[\w.-]+$/,
  /^\/v1\/problems(\/[a-z-]+(\/statement|\/exports)?)?$/,
];

describe("with keys", () => {
  const app = createApp({ apiKeys: " first-key, second-key ,", readAsset: async () => new Uint8Array(1) });

  test("every route in the router is closed, unless it is on the public list", async () => {
    const routes = new Map(app.routes.filter(({ method }) => method !== "ALL").map((each) => [each.path, each]));
    expect(routes.size).toBeGreaterThan(60);
    for (const { method, path } of routes.values()) {
      const isPublic = PUBLIC.some((pattern) => pattern.test(path));
      for (const verb of method === "GET" ? ["GET", "HEAD"] : [method]) {
        const { status } = await app.request(path, { method: verb });
        expect({ verb, path, isClosed: status === 401 }).toEqual({ verb, path, isClosed: !isPublic });
      }
    }
  });

  test("OpenAPI asks for a key on just the closed routes", async () => {
    const { paths, security }: any = await (await app.request("/openapi.json")).json();
    for (const [path, item] of Object.entries<any>(paths)) {
      const isPublic = PUBLIC.some((pattern) => pattern.test(path));
      expect((item.get ?? item.post).security ?? security).toEqual(isPublic ? [] : [{ apiKey: [] }, {}]);
    }
  });

  test.each(["Bearer first-key", "bearer  second-key"])("%s opens a route", async (Authorization) => {
    expect(await (await app.request(SOLVE, post({ Authorization }))).text()).toBe("2\n");
  });

  test.each([
    "",
    "Bearer",
    "Bearer first",
    "Bearer first-keyfirst-key",
    "Bearer first-key,second-key",
    "Basic first-key",
  ])("%j is a 401 that a page can read", async (Authorization) => {
    const response = await app.request(SOLVE, post({ Authorization }));
    expect(await response.json()).toMatchObject({ status: 401, type: "urn:answerkey:error:unauthorized" });
    expect(response.headers.get("WWW-Authenticate")).toMatch(/^Bearer /);
    expect(response.headers.get("Access-Control-Allow-Origin")).toBe("*");
  });

  test("answers are not publicly cacheable, and a held ETag needs the key too", async () => {
    const path = "/v1/problems/ball/tests";
    const first = await app.request(path, { headers: bearer("first-key") });
    const held = { "If-None-Match": first.headers.get("ETag") as string };
    const second = await app.request(path, { headers: { ...held, ...bearer("first-key") } });
    expect([first.status, second.status]).toEqual([200, 304]);
    for (const { headers } of [first, second]) expect(headers.get("Cache-Control")).toMatch(/^private/);
    expect((await app.request(path, { headers: held })).status).toBe(401);
  });

  test("preflight needs no key", async () => {
    expect((await app.request(SOLVE, { method: "OPTIONS" })).status).toBe(204);
  });

  test("a blank value leaves the server open, and one of only commas closes it", async () => {
    expect((await createApp({ apiKeys: " " }).request(SOLVE, post())).status).toBe(200);
    expect((await createApp({ apiKeys: "," }).request(SOLVE, post(bearer(",")))).status).toBe(401);
  });
});

describe("the rate limit", () => {
  test("counts by valid key, or else by address, and never sees a key", async () => {
    const allow = vi.fn(async (_: string) => true);
    const app = createApp({
      apiKeys: "one,two",
      rateLimit: { allow, addressOf: () => "192.0.2.1", retryAfterSeconds: 10 },
    });
    for (const headers of [bearer("one"), bearer("two"), bearer("guess"), {}]) await app.request(SOLVE, post(headers));
    await app.request("/health");
    expect(allow.mock.calls.flat()).toEqual(["key 0", "key 1", "address 192.0.2.1", "address 192.0.2.1"]);
  });

  test("of the Worker's binding lets 1000 requests through, then answers 429 to that address alone", async () => {
    const from = (address: string) => call(SOLVE, post({ "CF-Connecting-IP": address }));
    let allowed = 0;
    let response = await from("192.0.2.7");
    // The count starts afresh when a period ends, which can happen during the loop.
    for (; response.ok && allowed < 10_000; response = await from("192.0.2.7"))
      allowed += (await response.text()) === "2\n" ? 1 : 0;
    expect(allowed).toBeGreaterThanOrEqual(1000);
    expect(await response.json()).toMatchObject({ status: 429, type: "urn:answerkey:error:rate-limited" });
    expect(response.headers.get("Retry-After")).toBe("10");
    expect((await from("192.0.2.8")).status).toBe(200);
  });
});

test("every kind of reply has the security headers and an id of its own", async () => {
  const responses = await Promise.all([
    call(SOLVE, post()),
    call(SOLVE),
    call(SOLVE, { method: "OPTIONS" }),
    call("/nowhere"),
    call("/docs"),
    call("/health", { headers: { "If-None-Match": "*" } }),
  ]);
  expect(responses.map(({ status }) => status)).toEqual([200, 405, 204, 404, 200, 304]);
  expect(new Set(responses.map(({ headers }) => headers.get("X-Request-Id"))).size).toBe(responses.length);
  for (const { headers } of responses) {
    expect(headers.get("X-Request-Id")).toMatch(/^[\da-f-]{36}$/);
    expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
    expect(headers.get("Content-Security-Policy")).toContain("default-src 'none'");
  }
});

describe("a bug", () => {
  afterEach(() => vi.restoreAllMocks());

  test("is a 500 with no stack, and one log line with no body, key or query", async () => {
    const log = vi.spyOn(console, "error").mockImplementation(() => {});
    const allow = () => Promise.reject(new TypeError("secret-body\n    at secret-line"));
    const app = createApp({ apiKeys: "secret-key", rateLimit: { allow, addressOf: () => "", retryAfterSeconds: 1 } });
    const response = await app.request(`${SOLVE}?_=secret-query`, {
      ...post(bearer("secret-key")),
      body: "secret-body",
    });
    expect(await response.json()).toEqual({
      type: "urn:answerkey:error:internal",
      title: "Internal error",
      status: 500,
      detail: expect.stringMatching(/^This is a bug/),
    });

    expect(log).toHaveBeenCalledOnce();
    const [line] = log.mock.calls[0];
    expect(line).not.toMatch(/secret|\n/);
    const requestId = response.headers.get("X-Request-Id");
    expect(JSON.parse(line)).toMatchObject({
      requestId,
      method: "POST",
      path: SOLVE,
      error: "TypeError",
      stack: expect.any(Array),
    });
  });
});
