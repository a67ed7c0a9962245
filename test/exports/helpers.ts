import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { defaultOptions, type Problem } from "../../src/problem/problem.ts";
import type { Suite } from "../../src/problem/suite.ts";
import { call } from "../support.ts";
import { childrenOf, parseXml, type XmlElement } from "../xml.ts";

export const BANK_PATH = "/v1/exports/coderunner.xml";

export const exportPath = (id: string, file: string) => `/v1/problems/${id}/exports/${file}`;

export const exerciseOf = (problem: Problem) => ({
  problem,
  options: defaultOptions(problem),
  suite: { seed: "0", count: 20, generator: 1 },
  language: "en" as const,
});

export async function bytesAt(path: string, headers = {}) {
  const response = await call(path, { headers });
  expect(response.status, path).toBe(200);
  return new Uint8Array(await response.arrayBuffer());
}

/** An archive's texts by their paths, in the archive's order. */
export async function filesAt(path: string, headers = {}) {
  const entries = Object.entries(unzipSync(await bytesAt(path, headers)));
  return Object.fromEntries(entries.map(([name, bytes]) => [name, strFromU8(bytes)]));
}

export async function testsOf(id: string, query = "") {
  return ((await (await call(`/v1/problems/${id}/tests${query}`)).json()) as Suite).tests;
}

export async function questionsAt(path: string, headers = {}) {
  const quiz = parseXml(strFromU8(await bytesAt(path, headers)));
  expect(quiz.name).toBe("quiz");
  return childrenOf(quiz, "question");
}

/** The text at the end of a path of names, as Moodle's getpath finds it. */
export function textAt(element: XmlElement, ...path: string[]): string | undefined {
  const [child] = childrenOf(element, path[0]);
  return child && (path.length > 1 ? textAt(child, ...path.slice(1)) : child.text);
}

export const testcasesOf = (question: XmlElement) => childrenOf(question, "testcases")[0].children;

/** A question's tests, in the shape that the tests route gives them. */
export const testsIn = (question: XmlElement) =>
  testcasesOf(question).map((testcase) => ({
    name: textAt(testcase, "extra", "text"),
    input: textAt(testcase, "stdin", "text"),
    output: textAt(testcase, "expected", "text"),
  }));
