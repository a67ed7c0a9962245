import { CompileError } from "../../../trial/program.ts";
import type { Source } from "../source.ts";

/** What a language needs to be built and run, without the means to run it. */
export interface ProgrammingLanguage {
  name: string;
  extensions: string[];
  /** Of the other files that a source may include. */
  headers?: string[];
  /** In seconds of CPU, unless a flag gives another. */
  timeLimit: number;
  /** What its virtual machine may take beyond the memory limit, in MB. */
  overheadMb?: number;
  /** What it prints when it is refused memory. */
  outOfMemory?: RegExp;
  /** Whether a program runs on past a fault, unless it is built with checks. */
  isUnchecked?: boolean;
  /** A program that does nothing. If that fails too, the fault is the machine's. */
  emptyProgram: string;
  /** Absent where any file can be run. */
  hasMain?(code: string): boolean;
  /** The folders that a file's own text puts it in, such as a Java package's. */
  packageOf?(code: string): string[];
  /** The name that a file has in a stack trace, where that is not its path. */
  compiledName?(path: string, source: Source): string;
  /** Under `--wrap` the tools are the wrapper's to find, so they keep their bare names. */
  findToolchain(isWrapped: boolean): Promise<Toolchain>;
}

export interface Toolchain {
  /** The files and folders that a sandbox must show. */
  paths: string[];
  /** Throws a `CompileError` if the source is at fault. Where nothing is built, it checks the syntax. */
  build(source: Source, workspace: Workspace): Promise<Invocation>;
}

/** An empty folder to build in. */
export interface Workspace {
  folder: string;
  memoryMb: number;
  /** The stack that the system will give the program. Undefined if we have no say in it. */
  stackMb?: number;
  /** For the compiler, after the user's own. */
  flags: string[];
  /** Gives the file's absolute path. */
  write(path: string, content: string | Uint8Array): string;
  /** Writes all of a source's files under `SOURCE_FOLDER`, and gives the entry's absolute path. */
  writeSource(source: Source): string;
  /** Runs a tool in the folder. Gives what it printed, and throws that as a `CompileError` if it fails. */
  run(command: string[]): Promise<string>;
}

export interface Invocation {
  command: string[];
  env?: Record<string, string>;
}

export const SOURCE_FOLDER = "source";

/** For C, C++ and Java. */
export function withoutCommentsAndStrings(code: string): string {
  return code.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"""[\s\S]*?(?:"""|$)|"(?:\\.|[^"\\\n])*"?|'\\?.'/g, " ");
}

/** Throws any other error, since that is the machine's. */
export function compileErrorOf(error: unknown): CompileError {
  if (error instanceof CompileError) return error;
  throw error;
}

/** If both fail, the usual way's report is the one to read. */
export function firstToBuild<Built>(usual: () => Promise<Built>, other: () => Promise<Built>): Promise<Built> {
  return usual().catch((error) => {
    const fault = compileErrorOf(error);
    return other().catch((otherError) => {
      throw otherError instanceof CompileError ? fault : otherError;
    });
  });
}
