import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { expect, onTestFinished, test } from "vitest";
import { folderOf, serve } from "./helpers.ts";

async function mock(listener: RequestListener) {
  const server = createServer(listener).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

test("list and statement", async () => {
  const { run } = folderOf();
  expect((await run("list")).stdout).toMatch(/^ball +\S/m);
  expect((await run("statement ball --lang zh")).stdout).toMatch(/^# \p{Script=Han}/u);
});

test("solve reads a file or standard input, takes the problem's options, and gives a fault's place", async () => {
  const { run } = folderOf({ "1.in": Buffer.from("\ufeff3 3\r\n", "utf16le"), "bad.in": "3\nx\n" });
  expect((await run("solve ball 1.in")).stdout).toBe("2");
  const input = '{"matrix": [[1, 5], [5, 0]]}';
  expect(JSON.parse((await run("solve --neighbours 4 valleys", { input })).stdout).valleys).toHaveLength(2);
  expect(JSON.parse((await run("solve valleys - --neighbours=8", { input })).stdout).valleys).toHaveLength(1);
  expect(await run("solve ball bad.in")).toMatchObject({
    exitCode: 2,
    stderr: expect.stringContaining("bad.in:2:1: "),
  });
});

test("check exits with 0 or 1", async () => {
  const { run, json } = folderOf({ "1.in": "3 3", "1.out": "2 \r\n" });
  expect(await json("check ball 1.in 1.out")).toMatchObject({ exitCode: 0, verdict: "accepted" });
  const { exitCode, stdout } = await run("check ball 1.in", { input: "3" });
  expect(exitCode).toBe(1);
  expect(stdout).toContain("Your output\n  3\n  ^\n\nRight output\n  2\n  ^");
});

test("export writes the server's own bytes, under its name", async () => {
  const folder = folderOf();
  const url = await serve(folder);
  await folder.run("export valleys tests.zip --count 3 --seed a&b=ñ --neighbours 4");
  const written = readFileSync(join(folder.path, "valleys-tests.zip"));
  expect(Object.keys(unzipSync(written))).toHaveLength(6);
  const served = await fetch(`${url}/v1/problems/valleys/exports/tests.zip?count=3&seed=a%26b%3D%C3%B1&neighbours=4`);
  expect(written.equals(Buffer.from(await served.arrayBuffer()))).toBe(true);
  const { stdout } = await folder.run("export ball,knight coderunner.xml --count 2 -o -");
  expect(stdout.match(/<question type="coderunner">/g)).toHaveLength(2);
  expect(await folder.run("export ball icpc.zip --cuont 2")).toMatchObject({ exitCode: 2 });
});

test("export takes a name with its query, as the guide and a refusal give it", async () => {
  const { run, path } = folderOf();
  await run("export ball tests.zip?for=dmoj&count=9 --count 1");
  const names = Object.keys(unzipSync(readFileSync(join(path, "ball-dmoj.zip"))));
  expect(names).toEqual(["01.in", "01.out", "init.yml", "checker.py"]);
});

test("--url works with the key in the environment, and says when that is missing or wrong", async () => {
  const folder = folderOf();
  const url = await serve(folder, ["--base-path", "/judge"], { API_KEYS: "teacher" });
  expect(url).toMatch(/\/judge$/);
  const line = `test ball --url ${url}/ --count 2 --no-shrink -- echo 2`;
  expect(await folder.json(line, { env: { ANSWERKEY_KEY: "teacher" } })).toMatchObject({ passed: 1, total: 2 });
  expect((await folder.run(line)).stderr).toContain("needs a key");
  expect((await folder.run(line, { env: { ANSWERKEY_KEY: "other" } })).stderr).toContain("does not know the key");
});

test("a student key gets the verdicts, and no right output", async () => {
  const folder = folderOf();
  const env = { ANSWERKEY_URL: await serve(folder, [], { STUDENT_KEYS: "class" }), ANSWERKEY_KEY: "class" };
  const { total, failure } = await folder.json("test ball --count 3 -- echo none", { env });
  expect([total, failure.verdict]).toEqual([3, "wrong_answer"]);
  for (const secret of ["rightOutput", "expected", "explanation"]) expect(failure).not.toHaveProperty(secret);
  expect((await folder.run("test ball --count 3 -- echo none", { env })).stdout).toMatch(/Your output\n {2}none/);
  expect(await folder.run("solve ball", { env, input: "3 3" })).toMatchObject({ exitCode: 2, stdout: "" });
});

test("a server that is unreachable, or is not ours, is named", async () => {
  const { server, url } = await mock((_request, response) => response.end("<html>"));
  const { run } = folderOf();
  expect((await run(`list --url ${url}`)).stderr).toContain(`${url} answered with HTTP 200, and not as answerkey does`);
  await once(server.close(), "close");
  const { exitCode, stderr } = await run(`test ball --url ${url} -- echo 2`);
  expect(exitCode).toBe(2);
  expect(stderr).toBe(`answerkey: Can't reach ${url}: connect ECONNREFUSED ${url.slice("http://".length)}`);
});

test("the rate limit is waited out", async () => {
  let calls = 0;
  const { url } = await mock((_request, response) => {
    response.writeHead(calls++ === 0 ? 429 : 200, { "Retry-After": "1", "Content-Type": "application/json" });
    response.end('{"problems": []}');
  });
  expect(await folderOf().json(`list --url ${url}`)).toEqual({ exitCode: 0, problems: [] });
  expect(calls).toBe(2);
});

test.each(["--prot=80", "--port=http", "--host=", "tset"])("%s is refused on one line", async (word) => {
  const { exitCode, stderr } = await folderOf().run(word);
  expect(exitCode).toBe(2);
  expect(stderr).toMatch(/^answerkey: .*--help\.$/);
});
