import { expect, test } from "vitest";
import { folderOf, lacks, serve } from "./helpers.ts";
import { ballInC } from "./programs.ts";

const FILES = { "a.c": ballInC({ print: 'printf("%lld\\n", ways[m][0] + m % 2);' }) };
const LINE = "test ball a.c --count 40 --no-shrink --no-save --time-limit 30";

test.skipIf(lacks("gcc"))("test says when a program fails, and how", async () => {
  const { stdout } = await folderOf(FILES).run(`${LINE} --lang es`);
  expect(stdout).toContain("Cuándo falla\n  En estos casos, el programa falla exactamente cuando m es impar.");
  expect(stdout).toContain("Cada número incorrecto se pasa en 1.");
});

test.skipIf(lacks("gcc"))(
  "a student's key on a server gets the pattern, but not the slip that tells the answer",
  async () => {
    const folder = folderOf(FILES);
    const env = { ANSWERKEY_URL: await serve(folder, [], { STUDENT_KEYS: "class" }), ANSWERKEY_KEY: "class" };
    const { failure } = await folder.json(LINE, { env });
    expect(failure).toMatchObject({ hints: [], patterns: [{ id: "exactly-when:passes:even:not" }] });
  },
);
