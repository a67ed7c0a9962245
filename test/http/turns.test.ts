import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { createApp } from "../../src/index.ts";
import { expectError, solvePath, utf8 } from "./helpers.ts";
import { expectToMatchSpec } from "./spec.ts";

const app = createApp();
const PADDING = "\n".repeat(300_000);

beforeEach(() => void vi.useFakeTimers({ toFake: ["setTimeout", "Date"] }));
afterEach(() => void vi.useRealTimers());

/** A request, and its status for as long as it has one. */
function send(body: BodyInit, id = "ball", headers = {}) {
  const sent = { status: 0, response: undefined as unknown as Promise<Response> };
  sent.response = Promise.resolve(app.request(solvePath(id), { method: "POST", body, headers }));
  sent.response.then(({ status }) => Object.assign(sent, { status }));
  return sent;
}

const large = () => send(`3 3${PADDING}`, "ball", { "Content-Length": `${3 + PADDING.length}` });

/** Uploads that have begun, and that go on when told to. Two take every turn. */
async function twoUploads() {
  const uploads = [0, 1].map(() => {
    let client!: ReadableStreamDefaultController;
    const start = (controller: ReadableStreamDefaultController) => {
      client = controller;
    };
    const sent = send(new ReadableStream({ start }));
    client.enqueue(utf8(`3 3${PADDING}`));
    return { client, sent };
  });
  await vi.advanceTimersByTimeAsync(50);
  const finish = () => {
    for (const { client } of uploads) client.close();
    return Promise.all(uploads.map(({ sent }) => sent.response));
  };
  return { uploads, finish };
}

async function statusAfter(ms: number, sent: ReturnType<typeof send>) {
  await vi.advanceTimersByTimeAsync(ms);
  return (await sent.response).status;
}

test("a large body waits for its turn, and a small one never does", async () => {
  const { finish } = await twoUploads();
  const waiting = large();
  expect(await (await send("3 3").response).text()).toBe("2\n");
  await vi.advanceTimersByTimeAsync(3000);
  expect(waiting.status).toBe(0);
  expect((await finish()).map(({ status }) => status)).toEqual([200, 200]);
  expect(await statusAfter(50, waiting)).toBe(200);
});

test("the wait ends in a 503 while others keep sending", async () => {
  const { uploads, finish } = await twoUploads();
  const waiting = large();
  for (let second = 0; second < 16; second++) {
    for (const { client } of uploads) client.enqueue(utf8("\n".repeat(70_000)));
    await vi.advanceTimersByTimeAsync(1000);
  }
  const response = await waiting.response;
  await expectToMatchSpec("POST", solvePath("ball"), response);
  await expectError(response, 503);
  expect(response.headers.get("Retry-After")).toBe("5");
  expect((await finish()).map(({ status }) => status)).toEqual([200, 200]);
});

test("an upload that trickles loses its turn, but only to a request that waits", async () => {
  const { uploads, finish } = await twoUploads();
  for (let second = 0; second < 20; second++) {
    for (const { client } of uploads) client.enqueue(utf8("\n"));
    await vi.advanceTimersByTimeAsync(1000);
  }
  expect(await statusAfter(50, large())).toBe(200);
  expect((await finish()).map(({ status }) => status)).toEqual([503, 200]);
});

test("an upload that breaks, and a faulty input, give their turns back at once", async () => {
  const { uploads } = await twoUploads();
  uploads[0].client.error(new Error("gone"));
  uploads[1].client.enqueue(utf8("?"));
  uploads[1].client.close();
  expect(await Promise.all(uploads.map(({ sent }) => statusAfter(0, sent)))).toEqual([400, 422]);
  const { finish } = await twoUploads();
  expect((await finish()).map(({ status }) => status)).toEqual([200, 200]);
});

test("a streamed reply keeps its turn until it is read or cancelled, or it stalls", async () => {
  const board = `300 300\n${`${"X".repeat(300)}\n`.repeat(300)}${PADDING}`;
  const streams = () => Promise.all([0, 1].map(() => send(board, "bishops").response));
  const [cancelled, read] = await streams();
  const waiting = large();
  await vi.advanceTimersByTimeAsync(3000);
  expect(waiting.status).toBe(0);
  await cancelled.body?.cancel();
  expect(await statusAfter(50, waiting)).toBe(200);
  const whole = await read.text();

  const [stalled, spared] = await streams();
  expect(await statusAfter(9000, large())).toBe(200);
  await expect(stalled.text()).rejects.toThrow();
  expect((await spared.text()).length).toBe(whole.length);
});
