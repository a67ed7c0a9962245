import { expect, test } from "vitest";
import { chooseEntries } from "../../src/cli/class/entry.ts";

const PROGRAM = "print(input())\n";
const LIBRARY = "def ways(n):\n    return n\n";
const C_PROGRAM = 'int main() { scanf("%d"); }';
const javaProgram = (name, body = "") =>
  `class ${name} { public static void main(String[] a) { new Scanner(System.in); ${body} } }`;

const listed = (files: Record<string, string>) =>
  Object.entries(files).map(([path, text]) => ({ path, submittedAs: path, origin: "", bytes: Buffer.from(text) }));

/** For each exercise, the entry, or "?" for no score, or 0. */
function choose(ids: string, files: Record<string, string>, ...patterns: string[]) {
  const entries = chooseEntries(
    listed(files),
    ids.split(",").map((id, index) => ({ id, pattern: patterns[index] })),
  );
  return entries.map((entry) => ("file" in entry ? entry.file.path : entry.isMissing ? 0 : "?"));
}

test.each<[string, Record<string, string>, string]>([
  [
    "what imports the file named for the exercise",
    { "main.py": `import ball\n${PROGRAM}`, "ball.py": LIBRARY },
    "main.py",
  ],
  [
    "the same, under any name",
    { "run.py": `from ball import ways\n${PROGRAM}`, "ball.py": LIBRARY, "main.py": PROGRAM },
    "run.py",
  ],
  [
    "not a module's demonstration",
    {
      "go.py": `from lab import ball\n${PROGRAM}`,
      "lab/ball.py": `"""Takes input()."""\n${LIBRARY}if __name__ == "__main__":\n    print(1)`,
    },
    "go.py",
  ],
  [
    "a whole program that another borrows from",
    { "seat.py": `import ball\n${PROGRAM}`, "ball.py": `if __name__ == "__main__":\n    ${PROGRAM}` },
    "ball.py",
  ],
  ["not its unit test", { "task.py": PROGRAM, "test_task.py": "import task\nunittest.main()" }, "task.py"],
  ["not an editor's template", { "task.py": PROGRAM, "main.py": "print('Hi, PyCharm')" }, "task.py"],
  ["the exercise's name before main", { "Ball.py": PROGRAM, "main.py": PROGRAM }, "Ball.py"],
  ["main before any other name", { "ex2.py": PROGRAM, "main.py": PROGRAM, "ball_old.py": PROGRAM }, "main.py"],
  ["a name that holds the exercise's", { "ex1_ball.py": PROGRAM, "ex2_football.py": PROGRAM }, "ex1_ball.py"],
  ["the exercise's folder", { "ball/main.c": C_PROGRAM, "seat/main.c": `${C_PROGRAM};` }, "ball/main.c"],
  ["the only C file with main", { "prog.c": C_PROGRAM, "ball.c": "// main() is in prog.c\nint ways;" }, "prog.c"],
  ["the only class with main", { "Passes.java": javaProgram("Passes"), "Ring.java": "class Ring {}" }, "Passes.java"],
  [
    "the class that uses the other",
    { "A.java": javaProgram("A", "new B();"), "B.java": javaProgram("B", "// A\n") },
    "A.java",
  ],
  [
    "what requires a module",
    { "app.js": 'console.log(require("./ball"))', "ball.js": "module.exports = () => process.stdin" },
    "app.js",
  ],
  ["not one in a folder of old copies", { "old/ball.py": PROGRAM, "main.py": `${PROGRAM}1` }, "main.py"],
  ["one of two equal copies", { "work.zip/a.py": PROGRAM, "a.py": PROGRAM }, "a.py"],
  ["a lone file, even if it can't start", { "a.c": "int mian() {}" }, "a.c"],
  ["neither of two programs", { "a.py": PROGRAM, "b.py": PROGRAM }, "?"],
  ["neither of two versions", { "ball.py": PROGRAM, "ball (1).py": `${PROGRAM}1` }, "?"],
  ["neither of two languages", { "ball.py": PROGRAM, "ball.c": C_PROGRAM }, "?"],
  ["neither main nor a name that holds the exercise's", { "main.py": PROGRAM, "ex1_ball.py": PROGRAM }, "?"],
  ["nothing among other files", { "ball.pdf": "" }, "?"],
])("the entry is %s", (_name, files, entry) => {
  expect(choose("ball", files)).toEqual([entry]);
});

test.each<[string, Record<string, string>, string | undefined]>([
  ["a later version", { "ball.py": PROGRAM, "ball_v2.py": `${PROGRAM}1` }, "all"],
  ["a program, if it reads nothing itself", { "ball.py": "print('Hello')", "solution.py": PROGRAM }, "all"],
  ["a program that reads through it", { "ball.py": PROGRAM, "run.py": "import ball\nprint(ball.ways())" }, "all"],
  [
    "a program that calls its function to read",
    { "ball.py": `def read():\n    return input()\n${PROGRAM}`, "run.py": "from ball import *\nprint(read())" },
    "all",
  ],
  ["another exercise, if neither is named", { "main.py": PROGRAM, "ex2.py": `${PROGRAM}1` }, "one"],
  ["another exercise", { "ball.py": PROGRAM, "seat.py": `import ball\n${PROGRAM}` }, undefined],
  [
    "an old copy or a generator",
    { "ball.py": PROGRAM, "ball_old.py": `${PROGRAM}1`, "ball_gen.py": "print(1)" },
    undefined,
  ],
])("the tests that an entry must pass to count, beside %s", (_name, files, mustPass) => {
  const [entry] = chooseEntries(listed(files), [{ id: "ball" }]);
  expect("file" in entry && entry.doubt?.mustPass).toBe(mustPass);
});

test.each(["add_second.py", "AddSecond.py", "addsecond.py", "3 - Add second.py"])(
  "%s is named for add-second",
  (name) => {
    expect(choose("add-second", { [name]: PROGRAM, "add.py": PROGRAM })).toEqual([name]);
  },
);

test("a pattern decides where it matches, and only there", () => {
  expect(choose("ball", { "ball.py": PROGRAM, "src/Ex1_ana.py": PROGRAM }, "ex1*")).toEqual(["src/Ex1_ana.py"]);
  expect(choose("ball", { "ball.py": PROGRAM, "b.py": PROGRAM }, "ex1*")).toEqual(["ball.py"]);
  expect(choose("ball,seat", { "ex1.py": PROGRAM }, "ex1.*", "ex2.*")).toEqual(["ex1.py", 0]);
});

test.each<[string, Record<string, string>, (string | number)[]]>([
  ["each by its name", { "sum.py": PROGRAM, "2_sum_two.py": PROGRAM, "notes.py": PROGRAM }, ["sum.py", "2_sum_two.py"]],
  [
    "each by its folder",
    { "Sum/main.py": PROGRAM, "sum-two.zip/main.py": PROGRAM },
    ["Sum/main.py", "sum-two.zip/main.py"],
  ],
  [
    "a name that is also a library's",
    { "sum.py": PROGRAM, "sum_two.py": `from x import sum\n${PROGRAM}` },
    ["sum.py", "sum_two.py"],
  ],
  ["one left out", { "sum.py": `import util\n${PROGRAM}`, "util.py": LIBRARY, "README.md": "" }, ["sum.py", 0]],
  ["one that may be under another name", { "sum.py": PROGRAM, "ex2.py": PROGRAM }, ["sum.py", "?"]],
  [
    "one that may lie in the other's folder",
    { "sum/main.py": PROGRAM, "sum/b.py": `${PROGRAM}1` },
    ["sum/main.py", "?"],
  ],
  ["one that may be in another form", { "sum.py": PROGRAM, "rest.rar": "" }, ["sum.py", "?"]],
  ["one that may be the online text", { "sum.py": PROGRAM, "onlinetext.html": `<p>${PROGRAM}</p>` }, ["sum.py", "?"]],
  ["one left out, with a note", { "sum.py": PROGRAM, "onlinetext.html": "<p>No time</p>" }, ["sum.py", 0]],
  ["one that came only compiled", { "sum.py": PROGRAM, "SumTwo.class": "" }, ["sum.py", "?"]],
  ["no names at all", { "main.py": PROGRAM }, ["?", "?"]],
  [
    "modules behind a menu",
    { "main.py": `import sum, sum_two\n${PROGRAM}`, "sum.py": LIBRARY, "sum_two.py": LIBRARY },
    ["?", "?"],
  ],
])("a sheet: %s", (_name, files, entries) => {
  expect(choose("sum,sum-two", files)).toEqual(entries);
});

const SUM = "def add(a, b):\n    return a + b\n";
const [add, odd] = ["add", "adds"].map((name, index) => ({ id: `ex${index}`, function: { name, isOptional: false } }));

test.each<[string, object[], Record<string, string>, unknown[]]>([
  [
    "the file with the function, not its trial",
    [add],
    { "a.py": SUM, "main.py": "import a\nprint(a.add(1, 2))" },
    ["a.py"],
  ],
  ["the right name before a misspelling", [add], { "a.py": SUM.replace("add", "Add"), "b.py": SUM }, ["b.py"]],
  ["one file for a whole sheet", [add, odd], { "week.py": SUM + SUM.replace("add", "adds") }, ["week.py", "week.py"]],
  ["0 for a function that is left out", [add, odd], { "week.py": SUM }, ["week.py", 0]],
  [
    "a program before its module, where either serves",
    [{ id: "x", function: { name: "add", isOptional: true } }],
    { "a.py": SUM, "b.py": `import a\n${PROGRAM}` },
    ["b.py"],
  ],
  [
    "no preference for reading where there is no input",
    [{ id: "x", hasInput: false }],
    { "a.py": "print(1)", "b.py": PROGRAM },
    ["?"],
  ],
])("it chooses %s", (_, sheet, files, expected) => {
  const entries = chooseEntries(listed(files), sheet as any);
  expect(entries.map((entry) => ("file" in entry ? entry.file.path : entry.isMissing ? 0 : "?"))).toEqual(expected);
});
