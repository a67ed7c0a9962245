import { expect, onTestFinished, test } from "vitest";
import { serveApp } from "../../../src/cli/server.ts";
import { callJson } from "./operator.ts";
import { startTool } from "./tool.ts";

async function expectOff(url: string): Promise<void> {
  for (const route of ["GET jwks", "POST login", "POST launch", "GET register", "GET admin/platforms"]) {
    const [method, path] = route.split(" ");
    const { status, body } = await callJson(`${url}/lti/${path}`, method, {});
    expect([status, body.detail], route).toEqual([404, expect.stringMatching(/Workers.*LTI_STORE.*put LTI_SECRET/)]);
  }
  expect((await callJson(`${url}/v1/problems`, "GET", {})).status).toBe(200);
}

test.for([
  ["no secret", { vars: undefined }],
  ["a blank secret", { vars: { LTI_SECRET: " " } }],
  ["no storage", { ltiStorage: undefined }],
] as const)("with %s, LTI is a 404 that says how to turn it on, and stores nothing", async ([, settings]) => {
  const tool = await startTool(settings);
  onTestFinished(tool.kill);
  await expectOff(tool.url);
  expect(tool.stored()).not.toContain("platforms");
});

test("on Node, it says that LTI needs Workers", async () => {
  const server = await serveApp({ port: 0, host: "127.0.0.1" });
  onTestFinished(server.stop);
  await expectOff(server.url);
});
