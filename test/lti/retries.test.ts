import { expect, test, vi } from "vitest";
import { dueScores, nextDueAt, settle } from "../../src/lti/store/outbox.ts";
import { outcomeOf } from "../../src/lti/store/score-sender.ts";
import { stopTheClock } from "./clock.ts";
import { addClass, inStore } from "./store.ts";

const HOUR_MS = 3_600_000;

stopTheClock();

test("retries back off to an hour, and end after about a week with a note", () =>
  inStore((store, { sql }) => {
    addClass(sql, "ours", ["7"]);
    const delays: number[] = [];
    for (let dueAt = nextDueAt(sql); dueAt !== undefined; dueAt = nextDueAt(sql)) {
      delays.push(dueAt - Date.now());
      vi.setSystemTime(dueAt);
      settle(sql, dueScores(sql, 1)[0], { kind: "retry", note: "Down." });
    }
    expect(delays.slice(0, 4)).toEqual([0, 1100, 2200, 4400]);
    expect(Math.max(...delays)).toBe(HOUR_MS);
    expect(Math.round(delays.reduce((sum, delay) => sum + delay) / (24 * HOUR_MS))).toBe(7);
    expect(store.classScores("ours").scores).toMatchObject([
      { passed: 1, delivery: "refused", note: "Gave up after a week. Down." },
    ]);
  }));

test.for(["30", "Thu, 01 Jan 2026 00:00:30 GMT"])("Retry-After: %s holds back that platform's scores only", (value) =>
  inStore((_, { sql }) => {
    addClass(sql, "busy", ["7", "8"]);
    const [score] = dueScores(sql, 1);
    addClass(sql, "idle", ["9"]);
    settle(
      sql,
      score,
      outcomeOf({ status: 429, statusText: "", text: "", headers: new Headers({ "Retry-After": value }) }),
    );
    const dueAfter = (ms: number): string[] => {
      vi.setSystemTime(Date.now() + ms);
      return dueScores(sql, 5).map(({ user }) => user);
    };
    expect(dueAfter(29_999)).toEqual(["9"]);
    expect(dueAfter(1).sort()).toEqual(["7", "8", "9"]);
  }),
);
