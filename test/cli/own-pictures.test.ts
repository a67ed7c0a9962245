import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { folderOf, serve } from "./helpers.ts";

test("the examples of a picture and a long answer in the docs work as they stand", async () => {
  const [tallest, handshakes] = readFileSync("docs/own-pictures.md", "utf8").match(/(?<=```ts\n).*?(?=```)/gs) ?? [];
  const folder = folderOf({ "p/tallest.ts": `${tallest}`, "p/handshakes.ts": handshakes });
  expect(await folder.run("verify p")).toMatchObject({ exitCode: 0 });
  const url = await serve(folder, ["--problems", "p"]);
  const solve = async (id: string, body: string, format: string) =>
    (await fetch(`${url}/v1/problems/${id}/solve?format=${format}`, { method: "POST", body })).text();
  expect(await solve("tallest", "4\n2 5 3 5", "svg")).toContain("<title>2 tallest towers</title>");
  expect(await solve("handshakes", "3", "json")).toBe('{"pairs":[[1,2],[1,3],[2,3]]}');
  expect((await solve("handshakes", "1000", "text")).split("\n").length - 1).toBe(499_500);
});
