/** Functions that only Windows's and Borland's compilers have. */
const VENDOR_FUNCTION =
  "(?:[fs]?scanf|[fs]?printf|gets|fopen|freopen|strn?cpy|strn?cat|strtok)_s|_?(?:getche?|clrscr|itoa|strrev|strupr|strlwr|stricmp|strcmpi)";

/** How Python, Node, gcc, clang and javac say that they lack something. A mistyped `java.util` is the student's own slip. */
const MISSING = [
  /^ModuleNotFoundError: No module named '(.+?)'/m,
  /^Error(?: \[ERR_MODULE_NOT_FOUND\])?: Cannot find (?:module|package) '(.+?)'/m,
  /fatal error: (.+?): No such file or directory$/m,
  /fatal error: '(.+?)' file not found$/m,
  /error: package (?!java\.)(\S+) does not exist\r?\n\s*import /,
  new RegExp(`undefined reference to [\`'](${VENDOR_FUNCTION})'`),
  new RegExp(`error: (?:[‘']|use of undeclared identifier ')(${VENDOR_FUNCTION})[’']`),
];
/** As in `f"{row["id"]}"`. */
const NESTED_QUOTES = /\bf(["'])[^"'\n]*\{[^{}"'\n]*\1[^{}"'\n]*\1[^{}\n]{0,200}\}/;

/** How Python, Java and Node say that the sandbox refused them a socket, as a pool of workers may want for itself. */
const NO_SOCKET =
  /_socket\.socket\.__init__.*\n(?:.*\n)?OSError: \[Errno 95\]|SocketException: Operation not supported|ENOTSUP: .* on socket/;

/** Why a program can't be judged on this machine, though it may well be right on its author's. */
export function unmetNeedIn(report: string): string | undefined {
  const library = MISSING.map((pattern) => pattern.exec(report)?.[1]).find(Boolean);
  if (library) return `The program needs ${library}, which was not handed in and is not installed here.`;
  if (/^SyntaxError: f-string/m.test(report) && NESTED_QUOTES.test(report))
    return "The program needs Python 3.12, for the quotes inside an f-string.";
  return NO_SOCKET.test(report) ? "The program opens a socket, which the sandbox does not allow." : undefined;
}
