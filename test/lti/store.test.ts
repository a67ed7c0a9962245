import { expect, test } from "vitest";
import type { ExerciseSettings } from "../../src/lti/page-data.ts";
import { openLink } from "../../src/lti/store/links.ts";
import { migrate } from "../../src/lti/store/schema.ts";
import { addClass, EXERCISE, inStore, launchOf } from "./store.ts";

const STUDENT_TABLES = ["scores", "efforts", "programs", "inputs", "drafts", "extra_attempts"];

test("the schema has a version, and migrating again changes nothing", () =>
  inStore((store, storage) => {
    addClass(storage.sql, "ours", ["7"]);
    migrate(storage);
    expect(storage.sql.exec("SELECT * FROM schema_version").toArray()).toEqual([{ version: 3 }]);
    expect(store.classScores("ours")).toMatchObject({ scores: [{ user: "7" }] });
  }));

test("data from a newer release is refused", () =>
  inStore((_, storage) => {
    storage.sql.exec("UPDATE schema_version SET version = 99");
    expect(() => migrate(storage)).toThrow("schema version 99");
  }));

test("removing a platform removes its links and scores, and no other's", () =>
  inStore((store, { sql }) => {
    addClass(sql, "stays", ["7"]);
    expect(store.removePlatform(addClass(sql, "goes", ["7", "8"]))).toBe(true);
    for (const query of [
      "issuer FROM platforms",
      "id FROM links",
      ...STUDENT_TABLES.map((table) => `link FROM ${table}`),
    ]) {
      expect([...sql.exec(`SELECT ${query}`).raw()]).toEqual([["stays"]]);
    }
  }));

test("an invitation expires", () =>
  inStore((store) => {
    store.addInvitation("fresh", Date.now() + 3_600_000);
    store.addInvitation("stale", Date.now() - 1);
    expect(["stale", "fresh", "fresh"].map((digest) => store.useInvitation(digest))).toEqual([false, true, false]);
  }));

test("a link keeps its generator when a newer one comes out, until it names another or its problem changes", () =>
  inStore((_, { sql }) => {
    const platform = addClass(sql, "ours", ["7"]);
    const generatorAfter = (changes: Partial<ExerciseSettings>, namesGenerator: boolean): number =>
      openLink(sql, launchOf(platform, "ours", { exercise: { ...EXERCISE, ...changes }, namesGenerator })).exercise
        .generator;
    expect(generatorAfter({ generator: 2 }, false)).toBe(1);
    expect(generatorAfter({ generator: 2, count: 8 }, false)).toBe(1);
    expect(generatorAfter({ generator: 2 }, true)).toBe(2);
    expect(generatorAfter({ generator: 3, problem: "word" }, false)).toBe(3);
    expect(generatorAfter({ generator: 3 }, false), "the one that was worked on").toBe(1);
  }));

test("a link from version 1 is not taken for another deployment's of the same id, which has another column", () =>
  inStore((_, { sql }) => {
    const platform = addClass(sql, "ours", []);
    sql.exec("UPDATE links SET anchor = NULL");
    const linkOf = (name: string, lineItemUrl: string): string =>
      openLink(sql, launchOf(platform, name, { aliases: ["ours"], lineItemUrl })).link;
    expect([linkOf("theirs", "another"), linkOf("reinstalled", "unused")]).toEqual(["theirs", "ours"]);
  }));

test("erasing a student leaves no row of theirs, and nothing of anyone else's is touched", () =>
  inStore((store, { sql }) => {
    addClass(sql, "other", ["7"]);
    expect(store.removeStudent(addClass(sql, "ours", ["7", "8"]), "7")).toBe(1);
    for (const table of STUDENT_TABLES) {
      const rows = [...sql.exec(`SELECT link, user FROM ${table} ORDER BY link`).raw()];
      expect(rows.map(String)).toEqual(["other,7", "ours,8"]);
    }
    expect([...sql.exec("SELECT user FROM languages ORDER BY user").raw()]).toEqual([["7"], ["8"]]);
  }));

test("ten of the longest inputs and drafts are kept, though together they would not fit a row", () =>
  inStore((store, { sql }) => {
    addClass(sql, "ours", []);
    const participant = { link: "ours", user: "7", exercise: EXERCISE };
    const text = "错".repeat(100_000);
    const inputs = Array.from({ length: 10 }, (_, index) => ({ number: index + 1, text, isReplaced: 0 as const }));
    const drafts = Object.fromEntries(inputs.map(({ number }) => [number, text]));
    store.saveInputs(participant, inputs);
    store.saveDrafts(participant, drafts);
    expect(store.inputsOf(participant)).toEqual({ inputs, isEarly: false });
    expect(store.savedText(participant).drafts).toEqual(drafts);
    expect(() => store.saveDrafts(participant, { 1: text.repeat(10) })).toThrow("too big");
  }));
