/** How Python, Node, gcc, clang and javac say that they lack something. A mistyped `java.util` is the student's own slip. */
const MISSING = [
  /^ModuleNotFoundError: No module named '(.+?)'/m,
  /^Error(?: \[ERR_MODULE_NOT_FOUND\])?: Cannot find (?:module|package) '(.+?)'/m,
  /fatal error: (.+?): No such file or directory$/m,
  /fatal error: '(.+?)' file not found$/m,
  /error: package (?!java\.)(\S+) does not exist\r?\n\s*import /,
];

/** Such as numpy or conio.h. The program may well be right on its author's machine, so it can't be judged on this one. */
export function missingLibraryIn(report: string): string | undefined {
  return MISSING.map((pattern) => pattern.exec(report)?.[1]).find(Boolean);
}
