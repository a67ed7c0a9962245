/** What a glance at a student's source files tells: which can start, which read input, and which use which. */
import { posix } from "node:path";
import { decode, toUtf8 } from "../../text/encoding.ts";
import { hasMain, languageOf } from "../run/languages.ts";
import { extensionOf } from "../run/source.ts";
import type { StudentFile } from "./unpack.ts";

export interface SourceFile extends StudentFile {
  /** Its name, without the extension. */
  stem: string;
  code: string;
  canStart: boolean;
  readsInput: boolean;
  /** The student's files that it names itself. */
  uses: SourceFile[];
}

interface Syntax {
  /** Its first group is a string, which is kept. */
  comments: RegExp;
  /** For a language with no `main`. */
  canStart?(code: string): boolean;
  /** The stems of the files that it may use. `folders` are the student's. */
  imports(code: string, folders: Set<string>): string[];
}

/** A bound on the time that the patterns can take. */
const MAX_CODE_LENGTH = 200_000;
const LONG_LINE = /^(.{500}).+/gm;
const C_COMMENTS = /("(?:\\.|[^"\\\n])*"|'\\?.')|\/\/.*|\/\*[\s\S]*?(?:\*\/|$)/g;
const READS_INPUT =
  /\b(\w*input|f?scanf(_s)?|f?get(c|char|s|line)|f?read(ln)?|(f|fre)?open) ?\(|\b(stdin|cin|ifstream|readline|readFileSync|System\.in)\b/;
/** An unindented call, or an unindented block that is no definition. */
const STATEMENT = /^((if|for|while|try|with|print)\b|[\w.]+ ?\(|(?!def |class )\S.*\b(main|print|input)\()/m;

function captures(code: string, pattern: RegExp): string[] {
  return Array.from(code.matchAll(pattern), ([, text]) => text);
}

function lastName(module: string): string {
  return module.trim().split(/\s/)[0].split(".").pop() ?? "";
}

const C: Syntax = {
  comments: C_COMMENTS,
  imports: (code) => captures(code, /#[ \t]*include[ \t]*"(.+?)"/g).map((path) => posix.parse(path).name),
};

const JAVA: Syntax = {
  comments: /()(?:"(?:\\.|[^"\\\n])*"|'\\?.'|\/\/.*|\/\*[\s\S]*?(?:\*\/|$))/g,
  imports: (code) => captures(code, /([\p{L}\d_$]+)/gu),
};

const PYTHON: Syntax = {
  comments: /"""[\s\S]*?(?:"""|$)|'''[\s\S]*?(?:'''|$)|("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*')|#.*/g,
  canStart: (code) => STATEMENT.test(code),
  imports: (code, folders) =>
    Array.from(code.matchAll(/^[ \t]*(?:from +(\S+) +)?import +\(?(.+)/gm), ([, from, names]) => {
      const modules = from === undefined || lastName(from) === "" || folders.has(lastName(from)) ? names : from;
      return modules.split(",").map(lastName);
    }).flat(),
};

const JAVASCRIPT: Syntax = {
  comments: C_COMMENTS,
  canStart: (code) => !/\bexports?\b/.test(code) || STATEMENT.test(code),
  imports: (code) =>
    captures(code, /\b(?:require|from|import)[ (]*["'](\..*?)["']/g).map((path) => posix.parse(path).name),
};

function syntaxOf(path: string): Syntax {
  const extension = extensionOf(path);
  return extension === ".py" ? PYTHON : extension === ".java" ? JAVA : extension.endsWith("js") ? JAVASCRIPT : C;
}

export function sourcesIn(files: StudentFile[]): SourceFile[] {
  const folders = new Set(files.flatMap(({ path }) => path.split("/").slice(0, -1)));
  const sources = files.flatMap((file): SourceFile[] => {
    if (!file.bytes || !languageOf(file.path)) return [];
    const syntax = syntaxOf(file.path);
    const text = decode(toUtf8(file.bytes, { fatal: false })).slice(0, MAX_CODE_LENGTH);
    const code = text.replace(LONG_LINE, "$1").replace(syntax.comments, "$1");
    const canStart = hasMain(file.path, file.bytes) ?? !!syntax.canStart?.(code);
    const stem = posix.parse(file.path).name;
    return [{ ...file, stem, code, canStart, readsInput: READS_INPUT.test(code), uses: [] }];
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
export function withAllUsed(source: SourceFile): SourceFile[] {
  const found = new Set([source]);
  for (const { uses } of found) for (const used of uses) found.add(used);
  return [...found];
}
