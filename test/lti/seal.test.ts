import { expect, test, vi } from "vitest";
import { browserIdOf, newCookie, type SealKind, seal, unseal } from "../../src/lti/seal.ts";
import { EXERCISE_TICKET, LOGIN_STATE, PICKER_TICKET } from "../../src/lti/tickets.ts";
import type { Tool } from "../../src/lti/tool.ts";
import { stopTheClock } from "./clock.ts";

stopTheClock();

test.for<[string, number, SealKind<unknown>]>([
  ["a login's state", 10, LOGIN_STATE],
  ["the picker's ticket", 60, PICKER_TICKET],
  ["an exercise's ticket", 720, EXERCISE_TICKET],
])("%s lasts %i minutes", async ([, minutes, kind]) => {
  const key = await crypto.subtle.generateKey({ name: "HMAC", hash: "SHA-256" }, false, ["sign", "verify"]);
  const tool = { macKey: async () => key } as Tool;
  const cookie = newCookie();
  const request = new Request("https://answerkey.test/", { headers: { Cookie: cookie } });
  const sealed = await seal(tool, kind, "content", await browserIdOf(tool, cookie));

  vi.setSystemTime(Date.now() + 60_000 * minutes - 1000);
  expect((await unseal(tool, kind, sealed, request)).content).toBe("content");
  vi.setSystemTime(Date.now() + 1000);
  await expect(unseal(tool, kind, sealed, request)).rejects.toMatchObject({
    kind: { title: `This ${kind.name} has expired` },
  });
});
