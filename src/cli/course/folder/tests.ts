/** Finds a folder's inputs, and the answer file of each. */
import { basename, join, relative, sep } from "node:path";
import { withLineEnd } from "../../../format/fields/raw-text.ts";
import { CommandError } from "../../errors.ts";
import { filesBelow, INPUT, isKattisPackage, readText, slugOf } from "./files.ts";

export interface TestFile {
  path: string;
  /** Fit for a file's name in an export. */
  name: string;
  input: string;
  answer?: { path: string; text: string };
  isSample: boolean;
}

const ANSWER = /\.(ans|out)$/i;
const SAMPLE = /(?<![a-z])(samples?|examples?|ejemplos?|exemples?)(?![a-z])|样例/i;

function stemOf(path: string): string {
  return path.replace(/\.(in|out|ans)$/i, "");
}

async function candidatesIn(folder: string, names: string[]): Promise<{ root: string; files: string[] }> {
  const tests = names.find((name) => /^tests$/i.test(name));
  if (!isKattisPackage(names) || (tests && !names.includes("problem.yaml"))) {
    const root = join(folder, tests ?? "");
    return { root, files: tests ? await filesBelow(root) : names.map((name) => join(folder, name)) };
  }
  const root = join(folder, "data");
  // A package's other folders hold inputs and outputs that its validators must refuse.
  const isTest = (file: string): boolean => !/^(invalid|valid|bad|fuzz)[^\\/]*[\\/]/.test(relative(root, file));
  return { root, files: (await filesBelow(root)).filter(isTest) };
}

/** `samples` names them, where the statement does. Otherwise their own names tell. */
export async function testFilesIn(folder: string, names: string[], samples?: string[]): Promise<TestFile[]> {
  const { root, files } = await candidatesIn(folder, names);
  const inputs = files.filter((file) => INPUT.test(file));
  const stems = new Set(inputs.map(stemOf));
  const answerFiles = new Map<string, string>();
  for (const file of files.filter((each) => ANSWER.test(each))) {
    const stem = stemOf(file);
    if (!stems.has(stem)) {
      // What a C compiler writes.
      if (basename(file) === "a.out") continue;
      throw new CommandError(
        `${file}: It has no input. Add ${basename(stem)}.in beside it, an empty one if the program reads nothing, or remove it.`,
      );
    }
    // Beside a .ans, a .out is what some program printed.
    if (!answerFiles.has(stem) || /\.ans$/i.test(file)) answerFiles.set(stem, file);
  }

  const labelOf = (path: string): string => stemOf(relative(root, path)).replaceAll(sep, "/");
  const marked = samples?.map(stemOf);
  const unknown = marked?.find((label) => !inputs.some((path) => labelOf(path) === label));
  if (unknown !== undefined) {
    throw new CommandError(
      `${folder}: The statement lists the sample ${unknown}, but there is no ${join(root, unknown)}.in`,
    );
  }

  const tests: TestFile[] = [];
  for (const path of inputs) {
    const [label, answerPath, text] = [labelOf(path), answerFiles.get(stemOf(path)), await readText(path)];
    const isInSecret = /^secret\//.test(label);
    tests.push({
      path,
      name: slugOf(label.replace(/^secret\//, "")) || "test",
      // An answer file was made for the input just as it is, and a program may count or add up its characters.
      input: answerPath ? text : withLineEnd(text),
      answer: answerPath ? { path: answerPath, text: withLineEnd(await readText(answerPath)) } : undefined,
      isSample: marked?.includes(label) ?? (SAMPLE.test(label) && !isInSecret),
    });
  }
  return tests;
}
