import { count, defineProblem, int, rows } from "answerkey";

interface Student {
  number: number;
  total: number;
  first: number;
}

function topFive(
  marks: { first: number; second: number; third: number }[],
  tieBreak: (a: Student, b: Student) => number,
): { winners: { number: number; total: number }[] } {
  const students = marks.map(({ first, second, third }, index) => ({
    number: index + 1,
    total: first + second + third,
    first,
  }));
  students.sort((a, b) => b.total - a.total || tieBreak(a, b));
  return { winners: students.slice(0, 5).map(({ number, total }) => ({ number, total })) };
}

const mark = int(0, 100);

export default defineProblem({
  id: "scholar",
  title: "Scholarships",
  source: "NOIP 2007, junior division, problem 1",
  statement: {
    en: {
      task: `
        A school gives scholarships to its five best students, who are numbered from 1 and have three marks each.
        A greater total comes first. Among equal totals, a greater first mark does, and then a smaller number.`,
      input: "The number of students `n`, and then a line with the three marks of each, in order of their numbers.",
      output: "Five lines, best student first, each with a student's number and total.",
    },
  },
  input: [{ n: count(6, 300) }, { marks: rows({ first: mark, second: mark, third: mark }, "n") }],
  output: [{ winners: rows({ number: int(), total: int() }) }],
  samples: [
    {
      input: "6\n70 70 70\n90 60 60\n50 50 50\n90 70 50\n99 99 99\n10 20 30",
      output: "5 297\n2 210\n4 210\n1 210\n3 150",
    },
  ],
  solve: ({ marks }) => topFive(marks, (a, b) => b.first - a.first || a.number - b.number),
  bruteForce: ({ marks }) => {
    const totals = marks.map(({ first, second, third }) => first + second + third);
    const merits = marks.map(({ first }, index) => totals[index] * 1e6 + first * 1e3 - index);
    const atRank = (rank: number): number =>
      merits.findIndex((own) => merits.filter((other) => other > own).length === rank);
    return { winners: [0, 1, 2, 3, 4].map(atRank).map((index) => ({ number: index + 1, total: totals[index] })) };
  },
  mistakes: [
    {
      id: "first-mark-ignored",
      hint: "You may be breaking ties by number alone. What decides between two equal totals?",
      solve: ({ marks }) => topFive(marks, (a, b) => a.number - b.number),
    },
    {
      id: "later-student-wins",
      hint: "You may be letting your sort decide between students with the same total and first mark.",
      solve: ({ marks }) => topFive(marks, (a, b) => b.first - a.first || b.number - a.number),
    },
  ],
  python: {
    solution: `
marks = [list(map(int, input().split())) for _ in range(int(input()))]
for total, _, number in sorted((-sum(m), -m[0], i) for i, m in enumerate(marks, 1))[:5]:
    print(number, -total)`,
  },
});
