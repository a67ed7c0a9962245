import { count, defineProblem, int, rows } from "answerkey";

/** The dearest item left takes the cheapest along if they fit, since no other partner could do better. O(n log n). */
function countGroups(prices: number[], fits: (sum: number) => boolean): number {
  const sorted = prices.toSorted((a, b) => a - b);
  let groups = 0;
  for (let cheap = 0, dear = sorted.length - 1; cheap <= dear; dear--, groups++) {
    if (fits(sorted[cheap] + sorted[dear])) cheap++;
  }
  return groups;
}

function tryEveryPairing([first, ...rest]: number[], w: number): number {
  if (first === undefined) return 0;
  const paired = rest.flatMap((price, index) =>
    first + price <= w ? tryEveryPairing(rest.toSpliced(index, 1), w) : [],
  );
  return 1 + Math.min(tryEveryPairing(rest, w), ...paired);
}

export default defineProblem({
  id: "group",
  title: "Grouping souvenirs",
  source: "NOIP 2007, junior division, problem 2",
  statement: {
    en: {
      task: "Pack `n` souvenirs into as few groups as you can. A group holds one or two, worth at most `w` together.",
      input: "A line with `w`, a line with `n`, and then `n` lines with the price of one souvenir each.",
      output: "The least number of groups.",
    },
  },
  input: [{ w: int(80, 200) }, { n: count(1, 30_000) }, { prices: rows(int(5, "w"), "n") }],
  output: [{ groups: int() }],
  samples: [{ input: "100\n9\n90\n20\n20\n30\n50\n60\n70\n80\n90", output: "6" }],
  solve: ({ w, prices }) => ({ groups: countGroups(prices, (sum) => sum <= w) }),
  bruteForce: ({ w, prices }) => ({ groups: tryEveryPairing(prices, w) }),
  shapes: ["100\n4\n30\n50\n50\n70"],
  mistakes: [
    {
      id: "limit-excluded",
      hint: "You may be refusing a group that is worth exactly w.",
      solve: ({ w, prices }) => ({ groups: countGroups(prices, (sum) => sum < w) }),
    },
    {
      id: "everything-pairs",
      hint: "You may be pairing souvenirs whatever they are worth together.",
      solve: ({ prices }) => ({ groups: Math.ceil(prices.length / 2) }),
    },
  ],
  python: {
    solution: `
w, n, *prices = map(int, open(0).read().split())
prices.sort()
cheap, dear = 0, n - 1
while cheap <= dear:
    cheap += prices[cheap] + prices[dear] <= w
    dear -= 1
print(n - 1 - dear)`,
  },
});
