/** Calls each shipped checker as its judge does, and expects the verdicts of `check`. */
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { chmodSync, mkdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { parse } from "yaml";
import { accepts } from "./icpc.ts";
import { type Attempt, assertSameVerdicts } from "./outputs.ts";
import { newFolder, PYTHON, runAll, save } from "./python.ts";

const DMOJ = fileURLToPath(new URL("dmoj.py", import.meta.url));

/** Saves a test in a new folder, under the names that one judge gives its input, its answer and the feedback folder. */
function layOut({ test }: Attempt, [input, answer, feedback]: string[]): string {
  const folder = newFolder();
  save(input, test.input, folder);
  save(answer, test.output, folder);
  mkdirSync(join(folder, feedback));
  return folder;
}

/** Kattis passes absolute paths. */
export async function checkAsKattis(root: string, attempts: Attempt[]): Promise<string> {
  const program = join(root, "output_validators/compare/compare.py");
  const names = ["test.in", "test.ans", "feedback"];
  const jobs = attempts.map((attempt) => {
    const folder = layOut(attempt, names);
    return { program, stdin: attempt.output, args: names.map((name) => join(folder, name)) };
  });
  const verdicts = (await runAll(jobs)).map(accepts);
  for (const [index, { args }] of jobs.entries()) {
    if (!verdicts[index]) assert.match(readFileSync(join(args[2], "judgemessage.txt"), "utf8"), /^(Line|The output) /);
  }
  return assertSameVerdicts(attempts, verdicts);
}

/** Each run starts Python anew, so it takes only the last attempt that passes and the last that fails. */
function checkCommand([program, ...args]: string[], names: string[], attempts: Attempt[]): string {
  const few = [true, false].flatMap((verdict) => attempts.filter(({ passes }) => passes === verdict).slice(-1));
  const env = { PATH: [dirname(PYTHON), process.env.PATH].join(delimiter), LC_ALL: "C" };
  const verdicts = few.map((attempt) => {
    const options = { cwd: layOut(attempt, names), input: attempt.output, env };
    const { status, stderr, error } = spawnSync(program, [...args, ...names], options);
    return accepts({ status: status ?? -1, stderr: `${error ?? stderr}` });
  });
  return assertSameVerdicts(few, verdicts);
}

/** DOMjudge makes `run` executable, and starts it from the test's folder. */
export function checkAsDomjudge(root: string, attempts: Attempt[]): string {
  const run = join(root, "output_validators/compare/run");
  chmodSync(run, 0o755);
  return checkCommand([run], ["testdata.in", "testdata.out", "feedback/"], attempts);
}

/** Hydro compiles the checker, and runs the bytecode. */
export function checkAsHydro(testdata: string, attempts: Attempt[]): string {
  const { checker, checker_type } = parse(readFileSync(join(testdata, "config.yaml"), "utf8"));
  assert.equal(checker_type, "kattis");
  const compiled = join(newFolder(), "foo");
  const compile = "import py_compile, sys; py_compile.compile(*sys.argv[1:], doraise=True)";
  const { status, stderr } = spawnSync(PYTHON, ["-IS", "-c", compile, join(testdata, checker), compiled]);
  assert.equal(status, 0, `${stderr}`);
  return checkCommand([PYTHON, "-IS", compiled], ["input", "answer_file", "feedback_dir"], attempts);
}

export async function checkAsDmoj(root: string, attempts: Attempt[]): Promise<string> {
  const { checker } = parse(readFileSync(join(root, "init.yml"), "utf8"));
  const calls = attempts.map(({ test, output }) => [test.input, test.output, Buffer.from(output).toString("hex")]);
  const [{ status, stdout, stderr }] = await runAll([
    { program: DMOJ, stdin: JSON.stringify(calls), args: [join(root, checker)] },
  ]);
  assert.equal(status, 0, stderr);
  return assertSameVerdicts(attempts, JSON.parse(stdout));
}
