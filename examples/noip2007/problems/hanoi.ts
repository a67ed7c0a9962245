import { bigint, defineProblem, int } from "answerkey";

/** Searches the positions, breadth first. Each peg is a string of sizes, top first. */
function fewestMoves(n: number): bigint {
  const tower = Array.from({ length: n }, (_, size) => `${size}${size}`).join("");
  const distances = new Map([[`${tower},,`, 0n]]);
  for (const [position, distance] of distances) {
    for (const [from, to] of [
      [0, 1],
      [0, 2],
      [1, 0],
      [1, 2],
      [2, 0],
      [2, 1],
    ]) {
      const pegs = position.split(",");
      if (pegs[from] === "" || pegs[from][0] > pegs[to][0]) continue;
      [pegs[from], pegs[to]] = [pegs[from].slice(1), pegs[from][0] + pegs[to]];
      if (!distances.has(pegs.join())) distances.set(pegs.join(), distance + 1n);
    }
  }
  return distances.get(`,,${tower}`) ?? 0n;
}

export default defineProblem({
  id: "hanoi",
  title: "Twin towers of Hanoi",
  source: "NOIP 2007, junior division, problem 4",
  statement: {
    en: {
      task: `
        Move a tower of discs from the first of three pegs to the third, in as few moves as you can. It has \`n\` sizes of
        disc, and two identical discs of each. A move takes the top disc of a peg to another, never onto a smaller disc.`,
      input: "The number of sizes `n`.",
      output: "The least number of moves. It can have 61 digits.",
    },
  },
  input: [{ n: int(1, 200) }],
  output: [{ moves: bigint(0n) }],
  samples: [{ input: "2", output: "6" }],
  // Each move of the usual puzzle is made twice.
  solve: ({ n }) => ({ moves: 2n * (2n ** BigInt(n) - 1n) }),
  bruteForce: ({ n }) => (n <= 4 ? { moves: fewestMoves(n) } : undefined),
  mistakes: [
    {
      id: "twins-told-apart",
      hint: "You may be treating the discs as 2n different sizes. Can a disc lie on its twin?",
      solve: ({ n }) => ({ moves: 4n ** BigInt(n) - 1n }),
    },
    {
      id: "floating-point",
      hint: "You may be computing in floating point, which keeps only about 16 digits.",
      solve: ({ n }) => ({ moves: BigInt(2 ** (n + 1) - 2) }),
    },
  ],
  python: { solution: "print(2 * (2 ** int(input()) - 1))" },
});
