/** Programs that must behave in the page as they do on a student's own computer. Each reads ball's input "3 3". */
import dedent from "dedent";

const raw = dedent.withOptions({ escapeSpecialCharacters: false });

/** Each prints "2". */
export const RIGHT: Record<"python" | "javascript", Record<string, string>> = {
  python: {
    "open(0)": "n, m = map(int, open(0).read().split())\nprint(n - 1)",
    "sys.stdin.buffer": "import sys\nsys.stdout.buffer.write(b'%d' % (int(sys.stdin.buffer.read().split()[0]) - 1))",
    "os.read by the size of the input": raw`
      import io, os
      line = io.BytesIO(os.read(0, os.fstat(0).st_size)).readline
      print(int(line().split()[0]) - 1)`,
    "/dev/stdin": "print(int(open('/dev/stdin').read()[0]) - 1)",
    "files that are never closed": raw`
      out = open("ball.out", "w")
      out.write(str(int(open("ball.in").read()[0]) - 1))`,
    "sys.maxsize as infinity": "import sys\nprint(min(sys.maxsize, 10**18) // 10**18 + 1)",
    "plain recursion": raw`
      import sys
      sys.setrecursionlimit(10**6)
      def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
      print(depth(200000) // 100000)`,
    "deep lru_cache": raw`
      import sys
      from functools import lru_cache
      sys.setrecursionlimit(50100)
      @lru_cache(maxsize=None)
      def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
      print(depth(50000) // 25000)`,
    "cache within the default limit": raw`
      import functools
      @functools.cache
      def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
      print(depth(900) // 450)`,
    "recursion through sum and max": raw`
      import sys
      sys.setrecursionlimit(10**5)
      def depth(n): return 0 if n == 0 else 1 + sum(max(depth(k) for k in [n - 1]) for _ in [0])
      print(depth(4000) // 2000)`,
    "a thread for a larger stack": raw`
      import resource, sys, threading
      resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))
      sys.setrecursionlimit(1 << 25)
      threading.stack_size(1 << 27)
      def depth(n): return 0 if n == 0 else 1 + depth(n - 1)
      def main(): print(depth(100000) // 50000)
      thread = threading.Thread(target=main)
      thread.start()
      thread.join()`,
    "a long chain that is freed": raw`
      class Node:
          def __init__(self, rest): self.rest = rest
      head = None
      for _ in range(200000): head = Node(head)
      head = None
      print(2)`,
    "exit() and atexit": "import atexit\natexit.register(print, 2)\nif __name__ == '__main__': exit()\nprint(3)",
    "a console's habits": "import os\nos.system('cls')\nprint(2)\nos.system('pause')",
    "the standard library": raw`
      import bisect, dataclasses, decimal, fractions, heapq, random, statistics, time
      @dataclasses.dataclass
      class Ways: count: int
      time.sleep(0.01)
      print(Ways(fractions.Fraction(4, 2) * int(decimal.Decimal(1)) * random.randint(1, 1)).count)`,
  },
  javascript: {
    readFileSync: 'console.log(Number(require("fs").readFileSync(0, "utf8").split(" ")[0]) - 1);',
    "a Buffer from /dev/stdin":
      'process.stdout.write(String(require("fs").readFileSync("/dev/stdin").toString()[0] - 1));',
    "readline's events": raw`
      const lines = [];
      require("readline").createInterface({ input: process.stdin })
        .on("line", (line) => lines.push(line))
        .on("close", () => { console.log("%d", lines[0][0] - 1); process.exit(0); });`,
    "stdin's events": raw`
      let text = "";
      process.stdin.resume().setEncoding("utf8");
      process.stdin.on("data", (chunk) => (text += chunk)).on("end", () => setTimeout(console.log, 20, text[0] - 1));`,
    "a module with await": raw`
      import { createInterface } from "node:readline";
      import * as process from "node:process";
      for await (const line of createInterface({ input: process.stdin })) console.log(line[0] - 1);
      export const unused = 1;`,
    files: raw`
      const fs = require("node:fs");
      if (require.main === module) fs.writeFileSync("ball.out", String(fs.readFileSync("ball.in", "ascii")[0] - 1));`,
    "a part of a buffer": 'require("fs").writeSync(1, Buffer.from("1234"), 1, 1);',
    "a variable that is not declared": "location = 2;\nconsole.log(location);",
    "streams' other methods": raw`
      process.stdout.cork();
      process.stdin.unref().pipe({ write: (chunk) => __filename && console.log(String(chunk)[0] - 1), on() {}, once() {}, emit() {}, end() {} });
      process.stdout.uncork();`,
    "an exit that is caught": "try { console.log(2); process.exit(); } catch {}\nconsole.log(3);",
  },
};

/** Each fails at its line with "here", and its report must say this much. */
export const FAULTY: Record<"python" | "javascript", [program: string, said: RegExp][]> = {
  python: [
    ["x = 1\nif x = 2: pass  # here\n", /Compile error.*SyntaxError/s],
    ["def f(n):\n    return 1 // n  # here\nf(0)\n", /Runtime error.*line 3.*line 2, in f.*ZeroDivisionError/s],
    ["import fractions\nfractions.Fraction('x')  # here\n", /Runtime error.*ValueError/s],
    ["input()\ninput()  # here\n", /Runtime error.*EOFError/s],
    ["def f():\n    f()  # here\nf()\n", /Runtime error.*RecursionError/s],
    ["from functools import cache\n@cache\ndef f(n):\n    f(n + 1)  # here\nf(0)\n", /Runtime error.*RecursionError/s],
    ["import subprocess\nsubprocess.run('clear')  # here\n", /Not judged.*something that the browser lacks/s],
    ["import math\nimport numpy  # here\n", /Not judged.*No module named 'numpy'/s],
  ],
  javascript: [
    ["let x = 1;\nif (x { // here\n}\n", /Compile error.*SyntaxError/s],
    ["function f(a) {\n  return a.b; // here\n}\nf();\n", /Runtime error.*TypeError.*program\.js:2.*program\.js:4/s],
    ['process.stdin.on("data", async () => {\n  missing(); // here\n});\n', /Runtime error.*ReferenceError/s],
    ['setTimeout(() => {\n  require("fs").readFileSync("none"); // here\n});\n', /Runtime error.*ENOENT/s],
    ["let x;\nprocess.hrtime(); // here\n", /Not judged.*process\.hrtime/s],
    ['let x;\nrequire("lodash"); // here\n', /Not judged.*lodash/s],
    ["function f() { f(); } // here\nf();\n", /Not judged.*recursion went deeper/s],
  ],
};

/** Each is right for ball only if it finds nothing that an earlier run left. */
export const UNTIDY = {
  python: raw`
    import builtins, math, os, sys
    n, m = map(int, sys.stdin.readline().split())
    assert not hasattr(math, "seen") and not hasattr(builtins, "seen") and "SEEN" not in os.environ
    assert not os.path.exists("seen") and not os.path.exists("/tmp/seen") and sys.getrecursionlimit() < 2000
    math.seen = builtins.seen = os.environ["SEEN"] = "yes"
    open("seen", "w").close()
    sys.setrecursionlimit(5000)
    sys.stdin.close()
    ways = [1] + [0] * (n - 1)
    for _ in range(m): ways = [ways[i - 1] + ways[(i + 1) % n] for i in range(n)]
    print(ways[0])
    builtins.print = sys.stdout = None`,
  javascript: raw`
    const fs = require("fs");
    if (globalThis.seen || [].seen || fs.existsSync("seen")) throw new Error("Not clean");
    globalThis.seen = Array.prototype.seen = true;
    fs.writeFileSync("seen", "yes");
    const [n, m] = fs.readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
    let ways = Array.from({ length: n }, (_, i) => (i === 0 ? 1n : 0n));
    for (let pass = 0; pass < m; pass++) ways = ways.map((_, i) => ways.at(i - 1) + ways[(i + 1) % n]);
    console.log(String(ways[0]));`,
};

export const RUNAWAY: Record<"python" | "javascript", [name: string, program: string, said: RegExp][]> = {
  python: [
    [
      "loop",
      "print('before', flush=True)\nwhile True:\n    try: pass\n    except: pass",
      /Time limit exceeded.*before/s,
    ],
    ["output", "while True:\n    try: print('again' * 100)\n    except: pass", /Output limit exceeded.*again/s],
    ["file", "out = open('log', 'w')\nwhile True: out.write('x' * 10000)", /Output limit exceeded/],
    ["list", "held = []\nwhile True: held.append([0] * 10**6)", /Memory limit exceeded.*512 MB/s],
  ],
  javascript: [
    ["loop", "console.log('before');\nfor (;;);", /Time limit exceeded.*before/s],
    ["output", "for (;;) try { console.log('again'.repeat(100)); } catch {}", /Output limit exceeded.*again/s],
    // Which comes first depends on the machine.
    ["list", "let held = null;\nfor (;;) held = { rest: held };", /more memory than|Time limit exceeded/],
  ],
};
