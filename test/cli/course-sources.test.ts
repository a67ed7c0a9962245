/** A course that draws on more than TypeScript of its own: npm's packages, and compiled solutions. */
import { expect, test } from "vitest";
import { under } from "./folders.ts";
import { folderOf, lacks } from "./helpers.ts";

const STATEMENT = { "statement.md": "Do it." };
const DOUBLE = (imports: string) => `${imports}
import { defineProblem, int } from "answerkey";
export default defineProblem({
  id: "double", title: "Double", statement: "Print twice n.", samples: ["3"],
  input: [{ n: int(1, 100) }], output: [{ twice: int() }], solve: ({ n }) => ({ twice: 2 * n }),
});`;

test("build follows packages to Node's modules, as a Worker would get them", async () => {
  const reader = { "index.js": 'import { EOL } from "os"; export default EOL;' };
  const exports = { workerd: "./worker.js", default: "./index.js" };
  const { run } = folderOf({
    "node.ts": DOUBLE('import end from "for-node"; void end;'),
    "both.ts": DOUBLE('import end from "for-both"; void end;'),
    ...under("node_modules/for-node", { ...reader, "package.json": '{"type": "module"}' }),
    ...under("node_modules/for-both", {
      ...reader,
      "worker.js": 'export default "";',
      "package.json": JSON.stringify({ type: "module", exports }),
    }),
  });
  expect((await run("build node.ts")).stderr).toMatch(/for-node\/index\.js: It imports os, one of Node's/);
  expect((await run("build both.ts")).stdout).toContain("with 1 problem");
});

test.for([
  ["g++", "solution.cpp", "#include <iostream>\nint main() { int n; std::cin >> n; std::cout << 2 * n; }"],
  [
    "javac",
    "Solution.java",
    "package hw; public class Twice { public static void main(String[] a) { System.out.println(2 * new java.util.Scanner(System.in).nextInt()); } }",
  ],
])("a solution that %s builds gives the answers", async ([compiler, name, source], { skip }) => {
  skip(lacks(compiler));
  const { run } = folderOf(under("twice", { ...STATEMENT, [name]: source, "tests/sample.in": "21" }));
  expect((await run("solve twice twice/tests/sample.in --problems twice")).stdout).toBe("42");
});
