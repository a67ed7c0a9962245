import { defineProblem, int, type Random, word } from "answerkey";

const DIGITS = "0123456789";
const LETTERS = "abcdefghijklmnopqrstuvwxyz";

/** `runs` are the alphabets that a range may lie in, and `least` is how far apart its ends must be. */
function expand(
  { p1, p2, p3, line }: { p1: number; p2: number; p3: number; line: string },
  runs = [DIGITS, LETTERS],
  least = 1,
): { expanded: string } {
  const expanded = line.replace(/(?<=(\w))-(?=(\w))/g, (dash, left: string, right: string) => {
    const run = runs.find((each) => each.includes(left) && each.indexOf(right) - each.indexOf(left) >= least);
    if (!run) return dash;
    const between = [...run.slice(run.indexOf(left) + 1, run.indexOf(right))];
    const styled = between.map((each) => [each, each.toUpperCase(), "*"][p1 - 1].repeat(p2));
    return (p3 === 2 ? styled.reverse() : styled).join("");
  });
  return { expanded };
}

export default defineProblem({
  id: "expand",
  title: "Expanding ranges",
  source: "NOIP 2007, senior division, problem 2",
  statement: {
    en: {
      task: `
        Write out the ranges in a line, such as \`d-h\` or \`4-8\`. A dash is a range when its two neighbours are both digits
        or both letters, and the right one is the greater. Replace it with the characters strictly between them:

        - They stay as they are if \`p1\` is 1. Letters go in upper case if it is 2, and each becomes \`*\` if it is 3.
        - Each is written \`p2\` times.
        - They go in ascending order if \`p3\` is 1, and in descending order if it is 2.

        Every other dash stays.`,
      input: "A line with `p1`, `p2` and `p3`, and then a line of digits, lower-case letters and dashes.",
      output: "The line, expanded.",
    },
  },
  input: [{ p1: int(1, 3), p2: int(1, 8), p3: int(1, 2) }, { line: word(1, 100).with({ alphabet: "a-z0-9-" }) }],
  output: [{ expanded: word() }],
  samples: [{ input: "2 3 2\na-d-d", output: "aCCCBBBd-d" }],
  solve: (input) => expand(input),
  // Random characters seldom make a range.
  shapes: [
    "1 1 1\n-a-b--3-4-f-",
    ...[12, 30, 100].map((length) => ({
      name: `dashes-${length}`,
      make: (random: Random) => ({
        p1: random.int(1, 3),
        p2: random.int(1, 8),
        p3: random.int(1, 2),
        line: Array.from({ length }, () => random.pick(random.pick(["-", "-", DIGITS, LETTERS, LETTERS]))).join(""),
      }),
    })),
  ],
  mistakes: [
    {
      id: "digit-to-letter",
      hint: "You may be expanding a dash between a digit and a letter.",
      solve: (input) => expand(input, [DIGITS + LETTERS]),
    },
    {
      id: "neighbours-keep-dash",
      hint: "You may be keeping the dash in a range with nothing inside it, such as a-b.",
      solve: (input) => expand(input, [DIGITS, LETTERS], 2),
    },
  ],
  python: {
    solution: `
style, times, order = map(int, input().split())
line = input().strip()
for left, middle, right in zip(" " + line, line, line[1:] + " "):
    if middle == "-" and left < right and ((left + right).isdigit() or (left + right).isalpha()):
        between = [chr(code) for code in range(ord(left) + 1, ord(right))][:: 3 - 2 * order]
        middle = "".join([each, each.upper(), "*"][style - 1] * times for each in between)
    print(middle, end="")
print()`,
  },
});
