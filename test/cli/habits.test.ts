/** Right programs, as students write them on their own machines. */
import { describe, expect, test } from "vitest";
import { folderOf, HAS_SANDBOX, lacks } from "./helpers.ts";
import { BALL_IN_JAVASCRIPT, BALL_IN_PYTHON, ballInC, ballInJava } from "./programs.ts";
import { rowsOf, shortfalls } from "./scores.ts";

describe.skipIf(lacks("gcc") || lacks("python3")).each([[[]], [["--no-sandbox"]]])("with the flags %j", (flags) => {
  const inPython = (before: string) => `${before}\n${BALL_IN_PYTHON}`;
  const files = {
    "by-name.c": ballInC({ before: 'freopen("/dev/stdin", "r", stdin); freopen("/dev/stdout", "w", stdout);' }),
    "by-number.py": inPython('import sys\nsys.stdout = open("/dev/fd/1", "w")\nopen("/dev/stderr", "w").write("x")'),
    // Each write opens it anew, which would empty a file.
    "reopens.js": `console.log = (n) => [...\`\${n}\\n\`].map((c) => require("fs").writeFileSync("/dev/stdout", c));\n${BALL_IN_JAVASCRIPT}`,
    "zeros.py": inPython('open("/dev/zero", "rb").read(1)'),
    "console.c": ballInC({ before: 'system("cls"); system("clear");', after: 'system("pause");' }),
    "locale.c": `#include <locale.h>\n#include <string.h>\n${ballInC({ before: 'if (!strstr(setlocale(LC_ALL, "") ?: "", "UTF-8")) return 1;' })}`,
    ...(process.platform === "linux" && {
      "stack.py": inPython("import resource as r\nr.setrlimit(r.RLIMIT_STACK, (2**29, r.RLIM_INFINITY))"),
      "pool.py": `import multiprocessing as m\nif __name__ == "__main__":\n  with m.Pool(2) as p: p.map(abs, [1])\n  exec(${JSON.stringify(BALL_IN_PYTHON)})`,
    }),
    "waits.py": inPython("import asyncio\nasyncio.run(asyncio.sleep(0))"),
  };

  test("streams opened by name, a console's commands, the locale, a larger stack and workers all pass", async () => {
    const rows = await rowsOf(files, [...flags, "--count=1"], {
      env: { TERM: "xterm", LC_ALL: "POSIX", PERL_UNICODE: "SDA" },
    });
    expect([shortfalls(rows), Object.keys(rows).length]).toEqual([[], Object.keys(files).length]);
  });
});

test("process.exit() loses none of a long output", async () => {
  const { json } = folderOf({ "a.js": 'console.log("x".repeat(5e6));\nprocess.exit(0);' });
  expect((await json("test ball a.js --count 1 --no-shrink")).failure.output).toHaveLength(5e6 + 1);
});

test.skipIf(lacks("gcc") || lacks("javac") || lacks("python3"))(
  "a library that this machine lacks gives no score",
  async () => {
    const rows = await rowsOf(
      {
        "a.py": `import course_tools\n${BALL_IN_PYTHON}`,
        "b.js": `require("course-prompt");\n${BALL_IN_JAVASCRIPT}`,
        "c.mjs": 'import "course-prompt";',
        "d.c": `#include <conio.h>\n${ballInC()}`,
        "e.java": `import edu.course.StdIn;\n${ballInJava()}`,
        "slips.java": `import java.utils.*;\n${ballInJava({ before: "system.out.println();" })}`,
      },
      ["--count=1", "--jobs=1"],
    );
    expect(Object.values(rows).map(({ score, message }) => [score, /needs (\S+), which/.exec(message)?.[1]])).toEqual([
      ...["course_tools", "course-prompt", "course-prompt", "conio.h", "edu.course"].map((name) => [null, name]),
      [0, undefined],
    ]);
  },
);

test.skipIf(!HAS_SANDBOX || process.platform !== "linux" || lacks("javac") || lacks("python3"))(
  "a program that the sandbox refuses a socket has no score",
  async () => {
    const rows = await rowsOf(
      {
        "a.py": `import socket\nsocket.socket(socket.AF_UNIX)\n${BALL_IN_PYTHON}`,
        "b.js": `require("net").createServer().listen(0, "127.0.0.1");\n${BALL_IN_JAVASCRIPT}`,
        "c.java": ballInJava({
          before: "try { java.nio.channels.SocketChannel.open(); } catch (Exception e) { throw new Error(e); }",
        }),
      },
      ["--count=1"],
    );
    const refused = { score: null, message: expect.stringContaining("opens a socket") };
    expect(Object.values(rows)).toMatchObject([refused, refused, refused]);
  },
);

test("a thrown value that is no Error is quoted", async () => {
  const files = { "a.js": 'throw "oops";', "b.js": 'class Bad extends Error {}\nthrow new Bad("z");' };
  expect(Object.values(await rowsOf(files, ["--count=1"])).map(({ message }) => message)).toEqual([
    expect.stringMatching(/It said: oops$/),
    expect.stringMatching(/It said: Bad.*: z$/),
  ]);
});

test("a program that fails for want of a data file that was handed in has no score", async () => {
  const reading = (name: string) => `require("fs").readFileSync(__dirname + "/${name}");\n${BALL_IN_JAVASCRIPT}`;
  const rows = await rowsOf({
    ...{ "data/ball.js": reading("table.txt"), "data/table.txt": "1" },
    ...{ "own-input/ball.js": reading("input.txt"), "own-input/input.txt": "3 3" },
    ...{ "unused/ball.js": `${BALL_IN_JAVASCRIPT}"table.txt";`, "unused/table.txt": "1" },
  });
  expect(Object.values(rows)).toMatchObject([
    { score: null, message: expect.stringContaining("names table.txt") },
    { score: 0 },
    { score: 1 },
  ]);
});
