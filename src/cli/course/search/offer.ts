import { save } from "../../files.ts";
import { harmless, paint, print, progress } from "../../terminal.ts";
import { readSaved, savedFileOf, withSave } from "../saved.ts";
import { searchFile } from "./index.ts";

const INDENT = " ".repeat(6);

/** Shows the inputs that the search finds for a file's problems, and saves them or says how to. */
export async function offerInputs(source: string, saves: boolean): Promise<void> {
  progress(`Searching for inputs for ${harmless(source)}…`);
  const saved = await readSaved(source);
  const outcome = await searchFile(source, saved);
  if (!outcome) print(`${INDENT}${paint.yellow("warning")}: The search for inputs that the tests lack did not finish.`);
  const found = outcome?.filter(({ inputs }) => inputs.length > 0) ?? [];
  if (found.length === 0) return;

  for (const { id, inputs } of found) {
    print(`${INDENT}The tests of ${id} often lack what these inputs do:`);
    for (const { input, reason } of inputs)
      print(`${INDENT}  ${paint.bold(harmless(JSON.stringify(input.replace(/\n$/, ""))))} ${harmless(reason)}`);
  }
  const file = savedFileOf(source);
  if (!saves) return print(`${INDENT}To add them to the tests, in ${harmless(file)}, run this again with --save`);
  const all = found.reduce(
    (sofar, { id, inputs }) =>
      withSave(
        sofar,
        id,
        inputs.map(({ input }) => input),
      ),
    saved,
  );
  await save(file, `${JSON.stringify(all, undefined, 2)}\n`);
  print(`${INDENT}Saved them in ${harmless(file)}. Commit that file.`);
}
