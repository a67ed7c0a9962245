import { bigint, count, defineProblem, int, matrix } from "answerkey";

function larger(a: bigint, b: bigint): bigint {
  return a - b > 0n ? a : b;
}

/** `best[i]` is the most that the `length` numbers from `i` on give, counting their first round as round 1. O(m²). */
function bestOfRow(row: number[]): bigint {
  const values = row.map(BigInt);
  let best = [...values, 0n].map(() => 0n);
  for (let length = 1; length <= row.length; length++) {
    best = best.slice(1).map((withoutFirst, start) => {
      return 2n * larger(values[start] + withoutFirst, values[start + length - 1] + best[start]);
    });
  }
  return best[0];
}

/** Every total that a row can give from this round on, or only the one from always taking the smaller end. */
function totalsOf(row: number[], round: number, isGreedy = false): bigint[] {
  if (row.length === 0) return [0n];
  const ends = isGreedy ? [row[0] <= row[row.length - 1] ? 0 : row.length - 1] : [0, row.length - 1];
  return ends.flatMap((end) =>
    totalsOf(row.toSpliced(end, 1), round + 1, isGreedy).map((rest) => (BigInt(row[end]) << BigInt(round)) + rest),
  );
}

function sumOver(numbers: number[][], score: (row: number[]) => bigint): { total: bigint } {
  return { total: numbers.reduce((sum, row) => sum + score(row), 0n) };
}

export default defineProblem({
  id: "game",
  title: "Taking from the ends",
  source: "NOIP 2007, senior division, problem 3",
  statement: {
    en: {
      task: `
        Empty a matrix of \`n\` rows and \`m\` columns in \`m\` rounds, for the greatest score. In round \`i\`, counting from 1,
        you take the first or the last number that is left in each row, and score that number times \`2^i\`.`,
      input: "A line with `n` and `m`, and then `n` lines of `m` integers.",
      output: "The greatest total score. It may not fit in 64 bits.",
    },
  },
  input: [{ n: count(1, 80), m: count(1, 80) }, { numbers: matrix(int(0, 1000), "n", "m") }],
  output: [{ total: bigint(0n) }],
  samples: [{ input: "2 3\n1 2 3\n3 4 2", output: "82" }],
  solve: ({ numbers }) => sumOver(numbers, bestOfRow),
  bruteForce: ({ numbers }) => sumOver(numbers, (row) => totalsOf(row, 1).reduce(larger)),
  mistakes: [
    {
      id: "smaller-end-first",
      hint: "You may be always taking the smaller end. Can a larger one be in the way of several small ones?",
      solve: ({ numbers }) => sumOver(numbers, (row) => totalsOf(row, 1, true)[0]),
    },
    {
      id: "rounds-from-zero",
      hint: "You may be counting the rounds from 0. What is the first number taken worth?",
      solve: ({ numbers }) => sumOver(numbers, (row) => bestOfRow(row) / 2n),
    },
  ],
  python: {
    solution: `
total = 0
for _ in range(int(input().split()[0])):
    row = list(map(int, input().split()))
    best = [0] * (len(row) + 1)
    for last in range(len(row)):
        best = [2 * max(row[i] + best[i + 1], row[i + last] + best[i]) for i in range(len(best) - 1)]
    total += best[0]
print(total)`,
  },
});
