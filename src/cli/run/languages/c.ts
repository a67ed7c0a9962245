/** C and C++. */

import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { decode } from "../../../text/encoding.ts";
import { CPU_SECONDS } from "../../../trial/limits.ts";
import { CompileError } from "../../../trial/program.ts";
import { extensionOf, nearestFirst, type Source } from "../source.ts";
import { IS_WINDOWS, installationOf, requireExecutable } from "../toolchain.ts";
import type { ProgrammingLanguage, Toolchain, Workspace } from "./language.ts";
import { compileErrorOf, firstToBuild, SOURCE_FOLDER, withoutCommentsAndStrings } from "./language.ts";

const C_EXTENSIONS = [".c"];
const CPP_EXTENSIONS = [".cpp", ".cc", ".cxx", ".c++", ".cp"];
const HEADERS = [".h", ".hpp", ".hh", ".hxx", ".h++", ".hp", ".tcc", ".tpp", ".ipp", ".inl", ".inc"];
const MAX_OTHER_FILES = 50;
const MAX_ALIASES = 200;
/** A helper may keep a `main` for its own tests under `#ifdef TEST`. */
const CONDITIONAL = /#[ \t]*if[\s\S]*?(?:#[ \t]*endif|$)/g;
/** The most that Apple's linker takes on arm64. */
const MAX_APPLE_STACK_MB = 512;
const MAX_WINDOWS_STACK_MB = 1024;

/** For C that a student's older compiler takes: a variable in a shared header, and errors since gcc 14 and clang 16. */
const OLDER_C = [
  "-fcommon",
  ...["implicit-function-declaration", "implicit-int", "int-conversion", "incompatible-pointer-types"].map(
    (warning) => `-Wno-error=${warning}`,
  ),
];
/** For what a student's newer compiler takes. Before gcc 13, `bool` needs its header even in C23. */
const NEWER_STANDARD = { c: ["-std=gnu2x", "-include", "stdbool.h"], "c++": ["-std=gnu++2b"] };

const STANDARD_HEADERS =
  `algorithm any array atomic bit bitset cassert cctype cerrno cfenv cfloat charconv chrono cinttypes
  climits clocale cmath compare complex concepts condition_variable csetjmp csignal cstdarg cstddef cstdint cstdio cstdlib
  cstring ctime cwchar cwctype deque exception format forward_list fstream functional future initializer_list iomanip ios
  iosfwd iostream istream iterator limits list locale map memory mutex new numbers numeric optional ostream queue random
  ranges ratio regex set span sstream stack stdexcept streambuf string string_view thread tuple type_traits typeindex
  typeinfo unordered_map unordered_set utility valarray variant vector`.split(/\s+/);

/** GCC's `bits/stdc++.h`, for a library that lacks it. */
const ALL_HEADERS = STANDARD_HEADERS.map((name) => `#if __has_include(<${name}>)\n#include <${name}>\n#endif\n`).join(
  "",
);

/** The names in its `#include "…"` lines. */
export function includesIn(code: string): string[] {
  return Array.from(code.matchAll(/#[ \t]*include[ \t]*"(.{1,200}?)"/g), ([, name]) => name);
}

function hasMain(code: string): boolean {
  return /\bmain\s*\([^;{]{0,500}(\{|\)\s*int\b)/.test(withoutCommentsAndStrings(code));
}

/** A variable's words, with quotes as in a shell. */
function wordsIn(variable: string): string[] {
  const found = process.env[variable]?.match(/(?:"[^"]*"|'[^']*'|\S)+/g) ?? [];
  return found.map((word) => word.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
}

/** The compiler runs elsewhere, so the paths in its flags are made absolute. A sandbox must show them too. */
function withAbsolutePaths(given: string[]): { flags: string[]; paths: string[] } {
  const paths: string[] = [];
  const flags = given.map((word, index) => {
    const [, flag = "", path] = /^(-I|-L)?(.*)$/s.exec(word) as RegExpExecArray;
    const isPath = flag || /^-(I|L|isystem|iquote|include)$/.test(given[index - 1]) || /^[^-].*\.(a|o)$/.test(word);
    if (!isPath || !existsSync(path)) return word;
    paths.push(resolve(path));
    return flag + resolve(path);
  });
  return { flags, paths };
}

/** Linux sizes the stack when a program starts, and the others when it is linked. */
export function stackFlags(platform: NodeJS.Platform, memoryMb: number): string[] {
  const bytes = (most: number): string => `0x${(Math.min(memoryMb, most) * 2 ** 20).toString(16)}`;
  if (platform === "darwin") return [`-Wl,-stack_size,${bytes(MAX_APPLE_STACK_MB)}`];
  return platform === "win32" ? [`-Wl,--stack,${bytes(MAX_WINDOWS_STACK_MB)}`] : [];
}

interface Compiler {
  command: string[];
  /** These override ours. */
  userFlags: string[];
  /** As `-x` takes it. */
  dialect: "c" | "c++";
}

function flagsFor(dialect: Compiler["dialect"]): string[] {
  return ["-O2", "-DONLINE_JUDGE", ...(dialect === "c++" ? ["-std=gnu++17"] : OLDER_C)];
}

/** On Windows, `#include "Lib\Ring.h"` finds lib/ring.h. So each such name gets a header that leads there. */
function writeAliases({ files }: Source, workspace: Workspace): void {
  const paths = [...files.keys()].map((path) => `/${path}`);
  const included = [...files.values()].flatMap((bytes) => includesIn(decode(bytes)));
  for (const name of [...new Set(included)].slice(0, MAX_ALIASES)) {
    if (name.includes("..") || paths.some((path) => path.endsWith(`/${name}`))) continue;
    const wanted = `/${name.replace(/\\+/g, "/").toLowerCase()}`;
    const path = paths.find((each) => each.toLowerCase().endsWith(wanted));
    if (path) workspace.write(`include/${name}`, `#include "${join(workspace.folder, SOURCE_FOLDER, path)}"\n`);
  }
}

/**
 * Any of the student's other files that has no `main` may be part of the program, or of another exercise. So they go
 * into an archive, from which the linker takes only those that it needs, the nearest first.
 */
async function build(compiler: Compiler, source: Source, workspace: Workspace): Promise<string> {
  const { command, dialect } = compiler;
  const lastFlags = [...compiler.userFlags, ...workspace.flags];
  const entry = workspace.writeSource(source);
  const binary = join(workspace.folder, IS_WINDOWS ? "program.exe" : "program");
  if (dialect === "c++") workspace.write("include/bits/stdc++.h", ALL_HEADERS);
  writeAliases(source, workspace);
  const headers = nearestFirst(source).filter((name) => HEADERS.includes(extensionOf(name)));
  const pathOf = (name: string): string => join(workspace.folder, SOURCE_FOLDER, name);
  // An IDE's project often keeps headers in a folder of their own.
  const includes = [...new Set(headers.map((name) => dirname(pathOf(name))))].flatMap((path) => ["-idirafter", path]);
  const start = (as: Compiler["dialect"]): string[] => [
    ...command,
    ...flagsFor(as),
    "-idirafter",
    "include",
    ...includes,
  ];
  const compile = (path: string, object: string, as = dialect): Promise<string> =>
    workspace.run([...start(as), "-c", "-o", object, "-x", as, path, ...lastFlags]);
  const stack = stackFlags(process.platform, workspace.memoryMb);
  const link = (...inputs: string[]): Promise<string> =>
    workspace.run([...start(dialect), "-o", binary, ...inputs, ...stack, ...lastFlags, "-lm"]);

  const extensions = dialect === "c" ? C_EXTENSIONS : [...CPP_EXTENSIONS, ...C_EXTENSIONS];
  const others = nearestFirst(source)
    .filter((name) => extensions.includes(extensionOf(name)))
    .filter((name) => !hasMain(decode(source.files.get(name) as Uint8Array).replace(CONDITIONAL, "")))
    .slice(0, MAX_OTHER_FILES);
  if (others.length === 0) {
    await link("-x", dialect, entry, "-x", "none");
    return binary;
  }

  await compile(entry, "entry.o");
  const alone = await link("entry.o").then(() => undefined, compileErrorOf);
  if (!alone) return binary;
  const objects: string[] = [];
  const faults: CompileError[] = [];
  for (const [index, name] of others.entries()) {
    await compile(pathOf(name), `${index}.o`).then(
      () => objects.push(`${index}.o`),
      (error) => faults.push(compileErrorOf(error)),
    );
    // C++ may call it under `extern "C"` or not, and the linker takes the one whose names fit.
    if (dialect === "c++" && C_EXTENSIONS.includes(extensionOf(name)))
      await compile(pathOf(name), `${index}c.o`, "c").then(() => objects.push(`${index}c.o`), compileErrorOf);
  }
  if (objects.length === 0) throw faults[0];
  const archiver = (await workspace.run([...command, "-print-prog-name=ar"])).trim();
  await workspace.run([archiver, "rcs", "others.a", ...objects]);
  await link("entry.o", "others.a").catch((error) => {
    // What is missing is most likely in a file that did not compile.
    throw new CompileError([...faults, compileErrorOf(error)].map(({ message }) => message).join("\n"));
  });
  return binary;
}

function toolchainOf(dialect: Compiler["dialect"], isWrapped: boolean): Toolchain {
  const [variable, flagsVariable, usual] = dialect === "c" ? ["CC", "CFLAGS", "gcc"] : ["CXX", "CXXFLAGS", "g++"];
  const given = wordsIn(variable).filter((word) => !/(^|\/)s?ccache$/.test(word));
  const [name = usual, ...options] = given;
  const executable = isWrapped ? name : requireExecutable(name);
  const { flags: userFlags, paths } = withAbsolutePaths(wordsIn(flagsVariable));
  const command = [executable, ...options];
  const namesStandard = [...options, ...userFlags].some((flag) => /^-(-?std=|ansi$)/.test(flag));
  return {
    paths: isWrapped ? [] : [...installationOf(executable, /^(bin|lib(64|exec)?|include)$|-(linux|apple)-/), ...paths],
    async build(source, workspace): ReturnType<Toolchain["build"]> {
      const buildWith = (flags: string[]) => (): Promise<string> =>
        build({ command, dialect, userFlags: [...flags, ...userFlags] }, source, workspace);
      const [usual, newer] = [buildWith([]), buildWith(NEWER_STANDARD[dialect])];
      return { command: [await (namesStandard ? usual() : firstToBuild(usual, newer))] };
    },
  };
}

export const C: ProgrammingLanguage = {
  name: "C",
  extensions: C_EXTENSIONS,
  headers: HEADERS,
  timeLimit: CPU_SECONDS.native,
  isUnchecked: true,
  emptyProgram: "#include <stdio.h>\nint main(void) { return 0; }\n",
  hasMain,
  findToolchain: async (isWrapped) => toolchainOf("c", isWrapped),
};

export const CPP: ProgrammingLanguage = {
  name: "C++",
  extensions: CPP_EXTENSIONS,
  headers: HEADERS,
  timeLimit: CPU_SECONDS.native,
  isUnchecked: true,
  outOfMemory: /\bstd::bad_alloc\b/,
  // The call keeps the C++ library linked.
  emptyProgram: "#include <new>\nint main() { std::set_new_handler(0); }\n",
  hasMain,
  findToolchain: async (isWrapped) => toolchainOf("c++", isWrapped),
};
