/** Gets the exports from the app, and unpacks them as a judge would. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { createApp } from "../../src/app.ts";
import type { Options, Problem } from "../../src/problem/problem.ts";
import { problems } from "../../src/problems/index.ts";
import { decode } from "../../src/text/encoding.ts";
import { functions } from "../../test/kit/function-gallery.ts";
import { course } from "./course.ts";
import { newFolder, save } from "./python.ts";

/** A problem under one choice of its options. */
export interface Variant {
  problem: Problem;
  options: Options;
}

export interface Test {
  input: string;
  output: string;
  /** CodeRunner's `testcode`, which only a function question has. */
  code?: string;
}

/** All but the tests are paths. */
export interface IcpcPackage {
  root: string;
  tests: Test[];
  solution: string;
  inputValidator: string;
}

export interface Question {
  tests: Test[];
  /** The text of each element directly under the question. */
  settings: Record<string, string | undefined>;
}

const app = createApp({ problems: [...problems, ...course, ...functions] });

async function download({ problem, options }: Variant, file: string, query: Options): Promise<Uint8Array> {
  const search = new URLSearchParams({ ...options, ...query });
  const response = await app.request(`/v1/problems/${problem.id}/exports/${file}?${search}`);
  assert.equal(response.status, 200, `The status of ${file} is ${response.status}.`);
  return new Uint8Array(await response.arrayBuffer());
}

function testsIn(files: Record<string, Uint8Array>, outputExtension: string): Test[] {
  const inputs = Object.keys(files).filter((path) => path.endsWith(".in"));
  return inputs.sort().map((path) => {
    const output = files[path.replace(/in$/, outputExtension)];
    assert(output, `${path} has no output.`);
    return { input: decode(files[path]), output: decode(output) };
  });
}

export async function downloadTests(variant: Variant, query: Options): Promise<Test[]> {
  return testsIn(unzipSync(await download(variant, "tests.zip", query)), "out");
}

/** Gives the folder. */
function unpack(files: Record<string, Uint8Array>): string {
  const root = newFolder();
  for (const [path, content] of Object.entries(files)) save(path, content, root);
  return root;
}

export async function downloadFolder(variant: Variant, file: string, query: Options = {}): Promise<string> {
  return unpack(unzipSync(await download(variant, file, query)));
}

export async function downloadPackage(variant: Variant): Promise<IcpcPackage> {
  const files = unzipSync(await download(variant, "icpc.zip", {}));
  const root = unpack(files);
  return {
    root,
    tests: testsIn(files, "ans"),
    solution: join(root, "submissions/accepted/solution.py"),
    inputValidator: join(root, "input_validators/validate.py"),
  };
}

export async function downloadQuestion(variant: Variant, type: string, query: Options = {}): Promise<Question> {
  const question: Question = { tests: [], settings: {} };
  const path: string[] = [];
  function addText(text: string): void {
    const [, , setting, , field, wrapper] = path;
    const test = question.tests[question.tests.length - 1];
    if (path.length === 3) question.settings[setting] = (question.settings[setting] ?? "") + text;
    else if (wrapper && field === "testcode") test.code = (test.code ?? "") + text;
    else if (wrapper && field === "stdin") test.input += text;
    else if (wrapper && field === "expected") test.output += text;
  }
  const parser = new SaxesParser();
  parser.on("opentag", ({ name }) => {
    path.push(name);
    if (name === "testcase") question.tests.push({ input: "", output: "" });
  });
  parser.on("closetag", () => path.pop());
  parser.on("text", addText);
  parser.on("cdata", addText);
  parser.write(decode(await download(variant, "coderunner.xml", { ...query, type }))).close();
  return question;
}
