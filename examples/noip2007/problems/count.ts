import { count, defineProblem, int, rows } from "answerkey";

const MAX_DISTINCT = 10_000;

function tally(numbers: number[]): { number: number; times: number }[] {
  const times = new Map<number, number>();
  for (const number of numbers) times.set(number, (times.get(number) ?? 0) + 1);
  return Array.from(times, ([number, times]) => ({ number, times })).sort((a, b) => a.number - b.number);
}

export default defineProblem({
  id: "count",
  title: "Counting numbers",
  source: "NOIP 2007, senior division, problem 1",
  statement: {
    en: {
      task: "Count how often each number occurs in a long list.",
      input: "A line with `n`, and then `n` lines with one number each.",
      output: "A line for each distinct number, in ascending order, with the number and how often it occurs.",
    },
  },
  input: [{ n: count(1, 200_000) }, { numbers: rows(int(0, 1_500_000_000), "n") }],
  rules: [
    {
      text: `At most ${MAX_DISTINCT} of the numbers are distinct.`,
      check: ({ numbers }) => new Set(numbers).size <= MAX_DISTINCT,
      // A long random list would never keep the rule, so it repeats its start.
      mend: ({ numbers }) => ({ numbers: numbers.map((_, index) => numbers[index % MAX_DISTINCT]) }),
    },
  ],
  output: [{ tallies: rows({ number: int(), times: int() }) }],
  samples: [{ input: "5\n7\n100\n7\n3\n7", output: "3 1\n7 3\n100 1" }],
  solve: ({ numbers }) => ({ tallies: tally(numbers) }),
  bruteForce: ({ numbers }) => {
    const tallies = [];
    for (let left = numbers; left.length > 0; ) {
      const number = Math.min(...left);
      tallies.push({ number, times: left.filter((other) => other === number).length });
      left = left.filter((other) => other !== number);
    }
    return { tallies };
  },
  mistakes: [
    {
      id: "sorted-as-text",
      hint: "You may be sorting the numbers as text. Which comes first, 7 or 100?",
      solve: ({ numbers }) => ({ tallies: tally(numbers).sort((a, b) => (`${a.number}` < `${b.number}` ? -1 : 1)) }),
    },
    {
      id: "last-run-lost",
      hint: "You may be printing a number only when a different one follows it. What follows the greatest?",
      solve: ({ numbers }) => ({ tallies: tally(numbers).slice(0, -1) }),
    },
  ],
  python: {
    solution: `
from collections import Counter
for number, times in sorted(Counter(map(int, open(0).read().split()[1:])).items()):
    print(number, times)`,
    rules: `
def check_rules(values):
    return None if len(set(values["numbers"])) <= ${MAX_DISTINCT} else "Too many distinct numbers."`,
  },
});
