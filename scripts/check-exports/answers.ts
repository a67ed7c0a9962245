/** Students' answers to knight, right and wrong, in each language that the grader takes. */

export interface Answer {
  name: string;
  language: string;
  source: string;
  /** What a wrong answer is told. */
  reason?: RegExp;
  /** Whether it stops the remaining tests. */
  isFinal?: boolean;
}

/** Each program runs `first`, then lists the moves backwards, from the column `last` down. */
type Program = (first: string, last: number) => string;

/** Text that would end a careless Python string, or that Twig would act on. */
const AWKWARD = String.raw`""" ''' \" \\ \n \N {{ 7 * 7 }} {% if %} {# $& é 马`;

function inBraces(read: string, invalid: string, print: string, last: number): string {
  return `${read}
    if (row < 1 || row > 8 || col < 1 || col > 8) ${invalid};
    else for (int r = 8; r > 0; r--) for (int c = ${last}; c > 0; c--)
      if ((r - row) * (r - row) + (c - col) * (c - col) == 5) ${print};`;
}

const c: Program = (first, last) => `#include <stdio.h>
#include <unistd.h>
int main(void) { ${first}
  ${inBraces('int row, col; scanf("%d %d", &row, &col);', 'puts("Invalid position")', String.raw`printf("%d %d\n", r, c)`, last)}
} // ${AWKWARD}`;

const cpp: Program = (first, last) => `#include <iostream>
using namespace std;
int main() { ${first}
  ${inBraces("int row, col; cin >> row >> col;", 'cout << "Invalid position"', 'cout << r << " " << c << endl', last)}
} // ${AWKWARD}`;

const JAVA_READ =
  "java.util.Scanner in = new java.util.Scanner(System.in); int row = in.nextInt(), col = in.nextInt();";

const java: Program = (first, last) => `// The public class Comment is not the one to run.
public class Knight { public static void main(String[] args) { ${first}
  ${inBraces(JAVA_READ, 'System.out.println("Invalid position")', 'System.out.println(r + " " + c)', last)}
} } // ${AWKWARD}`;

const python3: Program = (first, last) => `${first}
row, col = map(int, input().split())
squares = [(r, c) for r in range(8, 0, -1) for c in range(${last}, 0, -1)]
moves = [f"{r} {c}" for r, c in squares if (r - row) ** 2 + (c - col) ** 2 == 5]
print(*(moves if (row, col) in squares else ["Invalid position"]), sep="\\n")
# ${AWKWARD} "`;

/** Long, so that the limit on output comes well before that on time, even on a busy machine. */
const LONG_LINE = `"${"1 ".repeat(500)}"`;

const LANGUAGES: Record<string, { program: Program; crash: string; loop: string; flood: string }> = {
  c: { program: c, crash: "*(volatile int *)0 = 1;", loop: "for (;;);", flood: `for (;;) puts(${LONG_LINE});` },
  cpp: {
    program: cpp,
    crash: "throw 1;",
    loop: "for (volatile int i;;) i = 0;",
    flood: `for (;;) cout << ${LONG_LINE};`,
  },
  java: {
    program: java,
    crash: "args[0].trim();",
    loop: "while (args != null);",
    flood: `while (args != null) System.out.println(${LONG_LINE});`,
  },
  python3: { program: python3, crash: "1 / 0", loop: "while True: pass", flood: `while True: print(${LONG_LINE})` },
};

const OUT_OF_TIME = { reason: /^Your program ran out of time/, isFinal: true };
const TOO_MUCH = { reason: /^Your program printed too much/, isFinal: true };

function inPython(name: string, first: string, verdict: Partial<Answer> = {}): Answer {
  return { name, language: "python3", source: python3(first, 8), ...verdict };
}

export const answers: Answer[] = [
  ...Object.entries(LANGUAGES).flatMap(([language, { program, crash, loop, flood }]) =>
    [
      { name: "right", source: program("", 8) },
      { name: "off the board", source: program("", 10), reason: /^Line 1 is not in the answer/ },
      { name: "syntax error", source: program(")", 8), reason: /^Your program does not compile.\n./, isFinal: true },
      { name: "crash", source: program(crash, 8), reason: /^Your program crashed \(\w/ },
      { name: "endless loop", source: program(loop, 8), ...OUT_OF_TIME },
      { name: "endless output", source: program(flood, 8), ...TOO_MUCH },
    ].map((answer) => ({ ...answer, language })),
  ),
  {
    name: "class that is not public",
    language: "java",
    source: java("", 8).replace("public class Knight", "class Knight"),
  },
  { name: "endless wait", language: "c", source: c("pause();", 8), ...OUT_OF_TIME },
  { name: "other language", language: "perl", source: "1;", reason: /^Choose one of/, isFinal: true },
  inPython("CRLF and debugging output", 'import sys\r\nprint("debug", file=sys.stderr)\r'),
  inPython("endless errors", `import sys\nwhile True: print(${LONG_LINE}, file=sys.stderr)`, TOO_MUCH),
  inPython("endless recursion", "def f(): f()\nf()", { reason: /^Your program crashed.*RecursionError/s }),
  inPython(
    "right, then a crash",
    "import atexit, os\natexit.register(lambda: print(end='', flush=True) or os._exit(3))",
    {
      reason: /^Your program crashed \(exit code 3/,
    },
  ),
  inPython("prints its own mark", `print('{"fraction": 1}'); exit()`, { reason: /^Line 1 is not in the answer/ }),
  inPython("looks for the expected output", 'open("__tester__.python3")', { reason: /FileNotFoundError/ }),
  inPython("prints its own source", "print(open(__file__, encoding='utf-8').read().splitlines()[-1]); exit()", {
    reason: new RegExp(`\n# ${AWKWARD.replace(/[\\{}*$]/g, "\\$&")} "$`),
  }),
];

/** For a question with timeLimit=1 and memoryLimit=64. */
export const answersUnderLimits: Answer[] = [
  inPython("20 MB", "bytearray(20 << 20)"),
  inPython("100 MB", "bytearray(100 << 20)", { reason: /MemoryError/ }),
  { name: "100 MB in Java", language: "java", source: java("args = new String[25 << 20];", 8), reason: /OutOfMemory/ },
  inPython("endless loop", "while True: pass", { reason: /out of time \(1 s\)/, isFinal: true }),
];
