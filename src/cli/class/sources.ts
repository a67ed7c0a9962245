/** What a glance at a student's source files tells: which can start, which read input, and which use which. */
import { posix } from "node:path";
import { decode, toUtf8 } from "../../text/encoding.ts";
import { COMMENTS, functionsIn, readsInput, STATEMENT, withoutComments } from "../../trial/call/code.ts";
import type { CallLanguage } from "../../trial/program.ts";
import { includesIn } from "../run/languages/c.ts";
import { hasMain, languageOfFile } from "../run/languages.ts";
import { extensionOf } from "../run/source.ts";
import type { StudentFile } from "./unpack.ts";

export type SourceFile<File = StudentFile> = File & {
  /** Its name, without the extension. */
  stem: string;
  code: string;
  canStart: boolean;
  readsInput: boolean;
  /** Those that it defines, in a language whose functions we call. */
  functions: string[];
  /** The student's files that it names itself. */
  uses: SourceFile<File>[];
};

interface Syntax {
  /** Its first group is a string, which is kept. */
  comments: RegExp;
  /** For a language with no `main`. */
  canStart?(code: string): boolean;
  /** The stems of the files that it may use. `folders` are the student's. */
  imports(code: string, folders: Set<string>): string[];
}

function captures(code: string, pattern: RegExp): string[] {
  return Array.from(code.matchAll(pattern), ([, text]) => text);
}

function lastName(module: string): string {
  return module.trim().split(/\s/)[0].split(".").pop() ?? "";
}

const C: Syntax = {
  comments: COMMENTS.javascript,
  imports: (code) => includesIn(code).map((path) => posix.parse(path).name),
};

const JAVA: Syntax = {
  comments: /()(?:"(?:\\.|[^"\\\n])*"|'\\?.'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/g,
  imports: (code) => captures(code, /([\p{L}\d_$]+)/gu),
};

const PYTHON: Syntax = {
  comments: COMMENTS.python,
  canStart: (code) => STATEMENT.test(code),
  imports: (code, folders) =>
    Array.from(code.matchAll(/^[ \t]*(?:from +(\S+) +)?import +\(?(.+)/gm), ([, from, names]) => {
      const modules = from === undefined || lastName(from) === "" || folders.has(lastName(from)) ? names : from;
      return modules.split(",").map(lastName);
    }).flat(),
};

const JAVASCRIPT: Syntax = {
  comments: COMMENTS.javascript,
  canStart: (code) => !/\bexports?\b/.test(code) || STATEMENT.test(code),
  imports: (code) =>
    captures(code, /\b(?:require|from|import)[ (]*["'](\..*?)["']/g).map((path) => posix.parse(path).name),
};

function syntaxOf(path: string): Syntax {
  const extension = extensionOf(path);
  return extension === ".py" ? PYTHON : extension === ".java" ? JAVA : extension.endsWith("js") ? JAVASCRIPT : C;
}

export function callLanguageOf(path: string): CallLanguage | undefined {
  const syntax = languageOfFile(path) && syntaxOf(path);
  return syntax === PYTHON ? "python" : syntax === JAVASCRIPT ? "javascript" : undefined;
}

export function sourcesIn<File extends Pick<StudentFile, "path" | "bytes">>(files: File[]): SourceFile<File>[] {
  const folders = new Set(files.flatMap(({ path }) => path.split("/").slice(0, -1)));
  const sources = files.flatMap((file): SourceFile<File>[] => {
    if (!file.bytes || !languageOfFile(file.path)) return [];
    const syntax = syntaxOf(file.path);
    const code = withoutComments(decode(toUtf8(file.bytes, { fatal: false })), syntax.comments);
    const language = callLanguageOf(file.path);
    const functions = language ? functionsIn(code, language) : [];
    const canStart = hasMain(file.path, file.bytes) ?? !!syntax.canStart?.(code);
    const stem = posix.parse(file.path).name;
    return [{ ...file, stem, code, canStart, readsInput: readsInput(code), functions, uses: [] }];
  });
  for (const source of sources) {
    const syntax = syntaxOf(source.path);
    const stems = new Set(syntax.imports(source.code, folders));
    stems.delete(source.stem);
    source.uses = sources.filter(({ stem, path }) => stems.has(stem) && syntaxOf(path) === syntax);
  }
  return sources;
}

/** A file, and all that it uses through any number of others. */
export function withAllUsed<File>(source: SourceFile<File>): SourceFile<File>[] {
  const found = new Set([source]);
  for (const { uses } of found) for (const used of uses) found.add(used);
  return [...found];
}
