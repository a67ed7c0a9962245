import { existsSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";

/** How to build a source file and run it. Both commands get absolute paths, and `folder` holds the source. */
export interface Language {
  name: string;
  extensions: string[];
  /** The files beside a source that it may include or import. */
  helpers: string[];
  /** Whether a comment in an older encoding would stop the compiler, though it does not on its author's machine. */
  needsUtf8?: true;
  /** The name that the source must have, where that matters. */
  nameOf?(source: string): string | undefined;
  /** Where nothing is built, it checks the syntax. */
  compile(file: string, folder: string): string[];
  /** Nothing, for a program that has nowhere to start. */
  run(file: string, folder: string, source: string): string[] | undefined;
}

const IS_WINDOWS = process.platform === "win32";
const PYTHON = IS_WINDOWS ? "python" : "python3";
const BINARY = IS_WINDOWS ? "program.exe" : "program";
const JAVA_MAIN_SIGNATURE = "([Ljava/lang/String;)V";

function withoutCommentsAndStrings(java: string): string {
  return java.replace(/\/\/.*|\/\*[\s\S]*?(?:\*\/|$)|"(?:\\.|[^"\\\n])*"?|'\\?.'/g, " ");
}

function javaMainClass(folder: string, source: string): string | undefined {
  const code = withoutCommentsAndStrings(source);
  const packages = /\bpackage\s+([^\s;]+)/.exec(code)?.[1].split(".") ?? [];
  const declared = code.matchAll(/\b(?:class|enum|interface|record)\s+([\p{L}\p{N}_$]+)/gu);
  const hasMain = (name: string): boolean => {
    const file = join(folder, ...packages, `${name}.class`);
    // A class file holds each name after its length.
    return existsSync(file) && [JAVA_MAIN_SIGNATURE, "\0\x04main"].every((text) => readFileSync(file).includes(text));
  };
  const main = Array.from(declared, ([, name]) => name).find(hasMain);
  return main && [...packages, main].join(".");
}

/** A public class must be in a file of its own name, which an LMS does not keep. */
function javaFileName(source: string): string | undefined {
  let depth = 0;
  const marks = /[{}]|\bpublic\s+(?:(?:final|abstract)\s+)?(?:class|enum|interface|record)\s+([\p{L}\p{N}_$]+)/gu;
  for (const [mark, name] of withoutCommentsAndStrings(source).matchAll(marks)) {
    if (!name) depth += mark === "{" ? 1 : -1;
    else if (depth === 0) return `${name}.java`;
  }
  return undefined;
}

const LANGUAGES: Language[] = [
  {
    name: "C",
    extensions: [".c"],
    helpers: [".h"],
    compile: (file) => ["gcc", "-O2", "-o", BINARY, "-x", "c", file, "-lm"],
    run: (_file, folder) => [join(folder, BINARY)],
  },
  {
    name: "C++",
    extensions: [".cpp", ".cc", ".cxx"],
    helpers: [".h", ".hpp", ".hh"],
    compile: (file) => ["g++", "-O2", "-std=gnu++17", "-o", BINARY, "-x", "c++", file],
    run: (_file, folder) => [join(folder, BINARY)],
  },
  {
    name: "Java",
    extensions: [".java"],
    helpers: [".java"],
    needsUtf8: true,
    nameOf: javaFileName,
    compile: (file, folder) => ["javac", "-encoding", "UTF-8", "-cp", folder, "-d", folder, file],
    run(_file, folder, source): string[] | undefined {
      const main = javaMainClass(folder, source);
      // With the user's own locale, 0.5 would be printed and read as 0,5 in Spain.
      const flags = ["-Xss64m", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Dfile.encoding=UTF-8"];
      const locale = ["-Duser.language=en", "-Duser.country=US"];
      return main ? ["java", ...flags, ...locale, "-cp", folder, main] : undefined;
    },
  },
  {
    name: "Python",
    extensions: [".py"],
    helpers: [".py"],
    // Isolated, so that no file beside the source is imported in place of the standard library's.
    compile: (file) => [PYTHON, "-I", "-m", "py_compile", file],
    run: (file) => [PYTHON, file],
  },
  {
    name: "JavaScript",
    extensions: [".js", ".mjs", ".cjs"],
    helpers: [".js", ".mjs", ".cjs"],
    compile: (file) => [process.execPath, "--check", file],
    run: (file) => [process.execPath, file],
  },
];

export const EXTENSIONS = LANGUAGES.flatMap(({ extensions }) => extensions);

export function extensionOf(path: string): string {
  return extname(path).toLowerCase();
}

export function languageOf(path: string): Language | undefined {
  return LANGUAGES.find(({ extensions }) => extensions.includes(extensionOf(path)));
}

export function isSourceOrHeader(path: string): boolean {
  return LANGUAGES.some(({ extensions, helpers }) => [...extensions, ...helpers].includes(extensionOf(path)));
}

/** Undefined for a language in which any file can be run. */
export function hasMain(path: string, bytes: Uint8Array): boolean | undefined {
  if (!["C", "C++", "Java"].includes(languageOf(path)?.name ?? "")) return undefined;
  return /\bmain\s*\(/.test(withoutCommentsAndStrings(Buffer.from(bytes).toString()));
}
