import { env } from "cloudflare:workers";
import { Hono } from "hono";
import { describe, expect, test } from "vitest";
import { createApp } from "../../src/index.ts";
import { STATIC_FILES } from "../../src/static-files.ts";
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
    const withCatchAll = new Hono().route(prefix || "/", app).all("*", (c) => c.text("all else"));
    const solve = `${prefix}/v1/problems/ball/solve`;
    for (const each of [host, withCatchAll]) {
      await expectError(await each.request(solve, { method: "POST" }), 401);
      await expectError(await each.request(solve), 405);
      expect((await each.request(solve, { method: "OPTIONS" })).status).toBe(204);
      expect(await (await each.request(`${prefix}/`)).text()).toBe("index.html");
    }
    await expectUntouched(await withCatchAll.request(`${prefix}/other`), "all else");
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
  for (const prefix of ["/upc/judge", "/l%C3%B3pez/judge"]) {
    expect(await (await host.request(`${prefix}/openapi.json`)).json()).toMatchObject({ servers: [{ url: prefix }] });
    const { links }: any = await (await host.request(`${prefix}/v1/problems/ball`)).json();
    expect(links.self).toBe(`${prefix}/v1/problems/ball`);
  }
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

test.each(Object.keys(STATIC_FILES))("Cloudflare serves %s without the Worker, as the Worker would", async (path) => {
  const [direct, served] = [await (env as any).ASSETS.fetch(`https://answerkey.test${path}`), await call(path)];
  expect([direct.status, await direct.text()]).toEqual([200, await served.text()]);
  for (const [name, value] of served.headers) {
    if (!/^(etag|content-type|x-request-id|access-control-expose)/.test(name))
      expect(direct.headers.get(name), name).toBe(value);
  }
});
