import { env } from "cloudflare:workers";
import { Hono } from "hono";
import { requestId } from "hono/request-id";
import { sha256 } from "hono/utils/crypto";
import { describe, expect, test } from "vitest";
import { createApp } from "../../src/index.ts";
import { STATIC_FILES } from "../../src/static-files.ts";
import worker from "../../src/worker.ts";
import { call } from "../support.ts";
import { expectError } from "./helpers.ts";

const app = createApp({ apiKeys: "key", readAsset: async (name) => new TextEncoder().encode(name) });

async function expectUntouched(response: Response, body: string) {
  expect(await response.text()).toBe(body);
  expect([...response.headers.keys()].filter((name) => name !== "content-type")).toEqual([]);
}

describe.each(["", "/judge"])("mounted at %j", (prefix) => {
  const host = new Hono()
    .get("/before", (c) => c.text("before"))
    .route(prefix || "/", app)
    .on(["GET", "OPTIONS"], ["/v1/users", `${prefix}/v1/grades`, `${prefix}/lti/mine`], (c) => c.text("after"))
    .post(`${prefix}/health`, (c) => c.text("after"))
    .get("/broken", () => {
      throw new Error("The host's own bug.");
    })
    .onError((_, c) => c.text("the host's 500", 500))
    .notFound((c) => c.text("the host's 404", 404));

  test.each([
    ["GET", "/before", "before"],
    ["GET", "/v1/users", "after"],
    ["OPTIONS", "/v1/users", "after"],
    ["GET", `${prefix}/v1/grades`, "after"],
    ["GET", `${prefix}/lti/mine`, "after"],
    ["POST", `${prefix}/health`, "after"],
    ["GET", "/broken", "the host's 500"],
    ["GET", "/nowhere", "the host's 404"],
    ["GET", "/judgement", "the host's 404"],
  ])("it leaves %s %s to the host", async (method, path, body) => {
    await expectUntouched(await host.request(path, { method }), body);
  });

  test("it keeps its errors and preflight, even before a catch-all", async () => {
    const catchAlls = ["*", "/:rest{.+}"].map((all) =>
      new Hono().route(prefix || "/", app).all(all, (c) => c.text("all else")),
    );
    const solve = `${prefix}/v1/problems/ball/solve`;
    for (const each of [host, ...catchAlls]) {
      await expectError(await each.request(solve, { method: "POST" }), 401);
      await expectError(await each.request(solve), 405);
      expect((await each.request(solve, { method: "OPTIONS" })).status).toBe(204);
      expect(await (await each.request(`${prefix}/`)).text()).toBe("index.html");
    }
    for (const each of catchAlls) await expectUntouched(await each.request(`${prefix}/other`), "all else");
  });
});

test.each([true, false])("the playground gets its slash, in a host with strict: %s", async (strict) => {
  const host = new Hono({ strict }).route("/judge", app);
  const { status, headers } = await host.request("/judge?lang=es");
  expect([status, headers.get("Location")]).toEqual([307, "/judge/?lang=es"]);
  expect((await host.request("/judge/")).status).toBe(200);
});

test("a prefix may hold a parameter", async () => {
  const host = new Hono().route("/:school/judge", app);
  for (const prefix of ["/upc/judge", "/l%C3%B3pez/judge", "/a%40b%2F100%25%3F/judge"]) {
    expect(await (await host.request(`${prefix}/openapi.json`)).json()).toMatchObject({ servers: [{ url: prefix }] });
    const { links }: any = await (await host.request(`${prefix}/v1/problems/ball`)).json();
    expect(links.self).toBe(`${prefix}/v1/problems/ball`);
  }
});

test("the host's middleware, added later, leaves the app its 404s", async () => {
  const host = new Hono().route("/judge", app).use("*", (_, next) => next());
  expect((await expectError(await host.request("/judge/v1/problems/bal"), 404)).detail).toContain('"ball"');
  expect((await expectError(await host.request("/judge/lti/login"), 404)).detail).toContain("LTI is off");
  expect((await host.request("/judge/v1/problems/bal", { method: "OPTIONS" })).status).toBe(204);
});

test("the host's request id stays, and is the reply's", async () => {
  const seen: string[] = [];
  const host = new Hono().use(requestId({ generator: () => "mine", headerName: "" }), async (c, next) => {
    await next();
    seen.push(c.get("requestId"));
  });
  const { headers } = await host.route("/judge", app).request("/judge/health");
  expect([...seen, headers.get("X-Request-Id")]).toEqual(["mine", "mine"]);
});

test("routes and a 404 can be added to the app itself", async () => {
  const own = createApp()
    .all("/lti/*", (c) => c.text("mine"))
    .notFound((c) => c.text("my 404", 404));
  await expectUntouched(await own.request("/lti/login"), "mine");
  await expectUntouched(await own.request("/nowhere"), "my 404");
});

test("fromEnv gives settings from the host's env", async () => {
  const keyed = createApp({ fromEnv: ({ KEYS }: { KEYS: string }) => ({ apiKeys: KEYS }) });
  const statusWith = async (KEYS: string) => (await keyed.request("/v1/problems/ball/tests", {}, { KEYS })).status;
  expect([await statusWith(""), await statusWith("key")]).toEqual([200, 401]);
});

test.each(["apiKeys", "studentKeys"])("fixed %s stay in force where the env's are unset or blank", async (name) => {
  const keyed = createApp({ [name]: "key", fromEnv: ({ KEYS }: { KEYS?: string }) => ({ [name]: KEYS }) });
  for (const bindings of [undefined, {}, { KEYS: "" }, { KEYS: " \n" }]) {
    await expectError(await keyed.request("/v1/problems/ball/inputs", {}, bindings), 401);
  }
});

test("the Worker answers with no env at all", async () => {
  expect((await worker.request("/health")).status).toBe(200);
  await expectError(await worker.request("/lti/jwks"), 404);
});

test("a prefix that looks like a path of LTI's does not turn its pages into JSON", async () => {
  const host = new Hono().route("/lti/exercises", worker);
  const { headers } = await host.request("/lti/exercises/lti/launch", {}, { ...env, LTI_SECRET: "secret" });
  expect(headers.get("Content-Type")).toContain("text/html");
});

test.each(Object.keys(STATIC_FILES))("Cloudflare serves %s without the Worker, as the Worker would", async (path) => {
  const [direct, served] = [await (env as any).ASSETS.fetch(`https://answerkey.test${path}`), await call(path)];
  const hashOf = async (response: Response) => sha256(await response.bytes());
  expect([direct.status, await hashOf(direct)]).toEqual([200, await hashOf(served)]);
  for (const [name, value] of served.headers) {
    if (!/^(etag|content-type|x-request-id|access-control-expose)/.test(name))
      expect(direct.headers.get(name), name).toBe(value);
  }
});
