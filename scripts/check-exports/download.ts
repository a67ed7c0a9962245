/** Gets the exports from the app, and unpacks them as a judge would. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { SaxesParser } from "saxes";
import { createApp } from "../../src/app.ts";
import type { Options, Problem } from "../../src/problem/problem.ts";
import { decode } from "../../src/text/encoding.ts";
import { newFolder, save } from "./python.ts";

/** A problem under one choice of its options. */
export interface Variant {
  problem: Problem;
  options: Options;
}

export interface Test {
  input: string;
  output: string;
}

/** The programs are paths. */
export interface IcpcPackage {
  tests: Test[];
  solution: string;
  inputValidator: string;
  outputValidator: string;
}

export interface Question {
  tests: Test[];
  /** The text of each element directly under the question. */
  settings: Record<string, string | undefined>;
}

const app = createApp();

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

export async function downloadPackage(variant: Variant): Promise<IcpcPackage> {
  const files = unzipSync(await download(variant, "icpc.zip", {}));
  const root = newFolder();
  for (const [path, content] of Object.entries(files)) save(path, content, root);
  function programIn(folder: string): string {
    const paths = Object.keys(files).filter((path) => path.startsWith(folder));
    assert.equal(paths.length, 1, `${folder} holds ${paths.length} files.`);
    return join(root, paths[0]);
  }
  return {
    tests: testsIn(files, "ans"),
    solution: programIn("submissions/accepted/"),
    inputValidator: programIn("input_validators/"),
    outputValidator: programIn("output_validators/compare/compare"),
  };
}

export async function downloadQuestion(variant: Variant, type: string): Promise<Question> {
  const question: Question = { tests: [], settings: {} };
  const path: string[] = [];
  function addText(text: string): void {
    const [, , setting, , field, wrapper] = path;
    const test = question.tests[question.tests.length - 1];
    if (path.length === 3) question.settings[setting] = (question.settings[setting] ?? "") + text;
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
  parser.write(decode(await download(variant, "coderunner.xml", { type }))).close();
  return question;
}
