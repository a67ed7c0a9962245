import { defineProblem, int, yesNo } from "answerkey";

type Outcome = { escapes: boolean; value: number };

/** Some best plan does all its running last, so follow one runner who only jumps and rests, and run on from her. O(T). */
function flee(magic: number, S: number, T: number, { pace = 17, rest = 4 } = {}): Outcome {
  let [left, jumped, best] = [magic, 0, 0];
  for (let second = 1; second <= T; second++) {
    [left, jumped] = left >= 10 ? [left - 10, jumped + 60] : [left + rest, jumped];
    best = Math.max(best + pace, jumped);
    if (best >= S) return { escapes: true, value: second };
  }
  return { escapes: false, value: best };
}

/** Keeps the greatest distance for each amount of magic. */
function tryEveryPlan(M: number, S: number, T: number): Outcome {
  let reach = new Map([[M, 0]]);
  for (let second = 1; second <= T; second++) {
    const next = new Map<number, number>();
    for (const [magic, distance] of reach) {
      for (const [left, gone] of [
        [magic, distance + 17],
        [magic + 4, distance],
        [magic - 10, distance + 60],
      ]) {
        if (left >= 0) next.set(left, Math.max(gone, next.get(left) ?? 0));
      }
    }
    reach = next;
    if (Math.max(...reach.values()) >= S) return { escapes: true, value: second };
  }
  return { escapes: false, value: Math.max(...reach.values()) };
}

export default defineProblem({
  id: "escape",
  title: "Escape from the island",
  source: "NOIP 2007, junior division, problem 3",
  statement: {
    en: {
      task: `
        A runner must cover \`S\` metres within \`T\` seconds, before her island sinks. She starts with \`M\` points of magic.
        In each whole second she does one of these:

        - She runs 17 metres.
        - She spends 10 points of magic, if she has them, to jump 60 metres.
        - She stands still, and gains 4 points of magic.`,
      input: "One line with `M`, `S` and `T`.",
      output: "`Yes` and, on a second line, the least time that she needs. Or `No`, and the furthest that she can get.",
    },
  },
  input: [{ M: int(0, 1000), S: int(1, 100_000_000), T: int(1, 300_000) }],
  output: [
    { escapes: yesNo() },
    { value: int().with({ description: "The least time, or else the greatest distance." }) },
  ],
  samples: [{ input: "39 200 4", output: "No\n197" }],
  solve: ({ M, S, T }) => flee(M, S, T),
  bruteForce: ({ M, S, T }) => tryEveryPlan(M, S, T),
  shapes: [
    {
      name: "close-call",
      make: (random) => {
        const [M, T] = [random.int(0, 60), random.int(5, 60)];
        return { M, S: flee(M, Number.POSITIVE_INFINITY, T).value + random.int(0, 1), T };
      },
    },
  ],
  mistakes: [
    {
      id: "never-rests",
      hint: "You may be running all the way once the magic is spent. How far do five seconds of rest and two jumps go?",
      solve: ({ M, S, T }) => flee(M, S, T, { rest: 0 }),
    },
    {
      id: "never-runs",
      hint: "You may be always waiting for the next jump. What is best in the last few seconds?",
      solve: ({ M, S, T }) => flee(M, S, T, { pace: 0 }),
    },
  ],
  python: {
    solution: `
magic, goal, seconds = map(int, input().split())
jumped = best = second = 0
while second < seconds and best < goal:
    magic, jumped = (magic - 10, jumped + 60) if magic >= 10 else (magic + 4, jumped)
    best, second = max(best + 17, jumped), second + 1
print(*(("Yes", second) if best >= goal else ("No", best)), sep="\\n")`,
  },
});
