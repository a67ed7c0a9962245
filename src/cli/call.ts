/** Builds what a student wrote in the form that it has: a program, or a function to call. */
import { isUtf8 } from "node:buffer";
import type { ProblemDetail } from "../http/routes/problems.ts";
import { decode, encode, toUtf8 } from "../text/encoding.ts";
import type { Signature } from "../text/literal.ts";
import { calling } from "../trial/call/calling.ts";
import { onlyDefines } from "../trial/call/code.ts";
import { drivenSource, type FunctionFile } from "../trial/call/drivers.ts";
import { CompileError, type Program } from "../trial/program.ts";
import { callWords } from "../trial/words.ts";
import { callLanguageOf, sourcesIn, withAllUsed } from "./class/sources.ts";
import { CommandError } from "./errors.ts";
import type { Runner } from "./run/runner.ts";
import type { Source } from "./run/source.ts";

export type SourceOrCommand = Source | { command: string[] };
export type BuiltProgram = Program & { remove(): void };

function fileOf({ entry, files }: Source): FunctionFile | undefined {
  const language = callLanguageOf(entry);
  return (
    language && { language, fileName: entry, text: decode(toUtf8(files.get(entry) as Uint8Array, { fatal: false })) }
  );
}

function isOnlyFunction(source: Source, name: string): boolean {
  const file = fileOf(source);
  if (!file || !onlyDefines(file, name)) return false;
  // A program may leave its reading to another file.
  const sources = sourcesIn(Array.from(source.files, ([path, bytes]) => ({ path, bytes })));
  const entry = sources.find(({ path }) => path === source.entry);
  return !entry || !withAllUsed(entry).some(({ readsInput }) => readsInput);
}

/** The function to call, if any. `name` is from `--function`. */
export function signatureFor(
  { id, function: wanted }: Pick<ProblemDetail, "id" | "function">,
  work: SourceOrCommand,
  name?: string,
): Signature | undefined {
  if (!wanted && name) throw new CommandError(callWords.noFunction(id));
  if (!wanted) return undefined;
  const isCalled = name || !wanted.isOptional || ("entry" in work && isOnlyFunction(work, wanted.name));
  return isCalled ? { ...wanted, name: name ?? wanted.name } : undefined;
}

export async function build(runner: Runner, work: SourceOrCommand, signature?: Signature): Promise<BuiltProgram> {
  if (!signature) return runner.build(work);
  const file = "entry" in work ? fileOf(work) : undefined;
  if (!file || "command" in work)
    throw new CommandError(callWords.otherLanguage(signature.name, "entry" in work ? work.entry : work.command[0]));
  const files = new Map(work.files).set(work.entry, encode(drivenSource(file, signature.name)));
  const driven = await runner.build({ ...work, files }).catch(async (error) => {
    // The file by itself fails too, and its report quotes nothing of ours.
    if (error instanceof CompileError) (await runner.build(work)).remove();
    throw error;
  });
  if (!isUtf8(toUtf8(work.files.get(work.entry) as Uint8Array, { fatal: false }))) driven.misencodedFile = work.entry;
  return Object.assign(calling(driven, file, signature), { remove: () => driven.remove() });
}
