import { Hono } from "hono";
import { expect, test } from "vitest";
import { LTI_WORDS } from "../../src/locales/index.ts";
import { ltiApp } from "../../src/lti/index.ts";
import { problems } from "../../src/problems/index.ts";

const sources = import.meta.glob<string>("../../src/lti/**/*.ts", {
  query: "?raw",
  import: "default",
  eager: true,
});

/** Calls a tool whose store throws an error with these marks. */
async function callWith(marks: object, path: string, language = "en"): Promise<Response> {
  const fail = () => Promise.reject(Object.assign(new Error("The object was reset."), marks));
  const env = { LTI_SECRET: "secret", API_KEYS: "key", LTI_STORE: { getByName: () => ({ toolKeys: fail }) } };
  const app = new Hono().route("/lti", ltiApp(problems, {}));
  return app.request(path, { headers: { "Accept-Language": language } }, env);
}

test.for([{ retryable: true }, { overloaded: true }])("a store's error with %o is no bug of ours", async (marks) => {
  const reply = await callWith(marks, "/lti/standing");
  expect([reply.status, reply.headers.get("Retry-After")]).toEqual([503, "2"]);
  expect(await reply.json()).toMatchObject({ title: "The tool is busy" });
  expect(await (await callWith(marks, "/lti/continue", "zh-CN")).text()).toContain("<h1>工具正忙</h1>");
});

test("any other is, and a student reads so in their language", async () => {
  const reply = await callWith({}, "/lti/standing", "ca");
  expect(await reply.json()).toMatchObject({ status: 500, title: "Alguna cosa ha fallat" });
});

test("each of the server's notices is used", () => {
  const code = Object.values(sources).join();
  // A seal's notices are named by its kind, and then by what is wrong with it.
  const names = Object.keys(LTI_WORDS.en.notices).map((name) => name.replace(/^(launch|session)/, ""));
  expect(names.filter((name) => !new RegExp(`["}.]${name}\\b`).test(code))).toEqual([]);
});
