import { generateTests, type TestCase } from "../problem/suite.ts";
import type { Exercise } from "./exercise.ts";
import type { ArchivedFile } from "./zip.ts";

export interface NumberedTest extends TestCase {
  /** From 01, padded so that file names sort in the suite's order. */
  number: string;
}

export function numberedTests({ problem, suite, options }: Exercise): NumberedTest[] {
  const tests = [...generateTests(problem, suite, options)];
  const width = Math.max(2, `${tests.length}`.length);
  return tests.map((test, index) => ({ ...test, number: `${index + 1}`.padStart(width, "0") }));
}

/** 01.in, 01.out and so on, in no folder, as most school judges and shell loops take them. */
export function flatTestFiles(exercise: Exercise): ArchivedFile[] {
  return numberedTests(exercise).flatMap(({ number, input, output }) => [
    { path: `${number}.in`, text: input },
    { path: `${number}.out`, text: output },
  ]);
}
