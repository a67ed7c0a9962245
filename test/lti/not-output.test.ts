import { expect, test } from "vitest";
import { personalInputs } from "../../src/problem/personal-inputs.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { problems } from "../../src/problems/index.ts";
import { bodyText } from "../../src/text/writer.ts";
import { notOutputIn } from "../../src/web/lti/not-output.ts";

test.for([
  "=============== RESTART: C:\\Users\\Ana\\ball.py ===============\n3 3\n2",
  "= RESTART: C:/Users/Ana/AppData/Local/Programs/Python/Python312/ball.py\n2",
  "Python 3.12.1 (tags/v3.12.1:2305ca5, Dec  7 2023, 22:03:25) [MSC v.1937 64 bit (AMD64)] on win32\n2",
  "2\n>>> ",
  ">>> %Run ball.py\n2",
  "2\r\n\r\nProcess finished with exit code 0\r\n",
  "2\nProcess\u00a0finished\u00a0with\u00a0exit\u00a0code\u00a00",
  "2Process finished with exit code -1073741571 (0xC00000FD)",
  "2\n进程已结束，退出代码为 0",
  '"C:\\Program Files\\Java\\jdk-17\\bin\\java.exe" -classpath out Main\n2',
  "/Users/ana/.venv/bin/python /Users/ana/ball.py\n2",
  '[Running] python -u "ball.py"\n2',
  "2\n[Finished in 41ms]",
  "In [1]: runfile('ball.py')\n2",
  "2\nProcess returned 0 (0x0)   execution time : 1.204 s",
  "2\n--------------------------------\nProcess exited after 1.2 seconds with return value 0",
  "2\n...Program finished with exit code 0",
  "2\nBUILD SUCCESSFUL (total time: 2 seconds)",
  "2\nPresione una tecla para continuar . . .",
  "(venv) PS C:\\Users\\Ana> python ball.py\n2",
  "2\nana@laptop:~/lab$ ",
  "(base) ana@MacBook-Air lab % python3 ball.py\n2",
  "$ ./a.out < 1.in\n2",
  `${"1 2\n".repeat(10_000)}Process finished with exit code 0`,
])("a console's own line is found, case %#", (text) => {
  expect(notOutputIn(text, [])?.kind).toBe("console");
});

test.for([
  "n, m = map(int, input().split())",
  "#include<stdio.h>\nint main() {}",
  "import java.util.*;\npublic class Main {}",
  "def f(n):\n  return n",
  "console.log(1);",
])("a program is found, case %#", (text) => {
  expect(notOutputIn(text, [])?.kind).toBe("program");
});

test("any of the inputs is found, but for one of a single value", () => {
  expect(["3 4", "7\n"].map((text) => notOutputIn(text, ["7\n", "3 4\n"]))).toEqual([
    { kind: "input", number: 2 },
    undefined,
  ]);
});

test.for(problems)("no right output of $id is doubted", (problem) => {
  const options = defaultOptions(problem);
  const inputs = personalInputs(problem, { count: 10, generator: problem.generators.length, options }, "seed");
  const texts = inputs.map((input) => problem.writeInput(input));
  const answers = inputs.map((input) => bodyText(problem.writeText(problem.solve(input, options))));
  expect(answers.flatMap((answer) => notOutputIn(answer, texts) ?? [])).toEqual([]);
});
