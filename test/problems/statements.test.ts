import { expect, test } from "vitest";
import { statement } from "./statements.ts";

test.each([
  ["", undefined, "en"],
  ["", "fr, de;q=0.8", "en"],
  ["", "fr, ca-ES;q=0.9, es;q=0.8", "ca"],
  ["", "en;q=0.2, ZH-Hans-CN", "zh"],
  ["", "es;q=0, ca;q=0.1", "ca"],
  ["", "en;q=0, *", "es"],
  ["?lang=es", "zh", "es"],
])("%j with Accept-Language %j is in %s", async (query, header, language) => {
  const { headers } = await statement("ball", query, header ? { "Accept-Language": header } : {});
  expect(headers.get("Content-Language")).toBe(language);
  expect(headers.get("Vary")).toContain("Accept-Language");
});

test("the format follows Accept, and a fragment is one bare article", async () => {
  expect(await (await statement("ball", "", { Accept: "text/markdown" })).text()).toMatch(/^# /);
  expect((await statement("ball", "", { Accept: "application/pdf" })).status).toBe(406);
  expect((await statement("ball", "?lang=fr")).status).toBe(400);
  const fragment = await (await statement("bishops", "?fragment=true")).text();
  expect(fragment).toMatch(/^<article.*<code>\(r1,c1\)&lt;-&gt;\(r2,c2\)<\/code>.*<\/article>\n$/s);
  expect(fragment).not.toContain("style");
});
