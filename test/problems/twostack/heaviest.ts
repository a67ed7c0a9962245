import { type Heaviest, seededRandom } from "../heavy.ts";

export type Input = { permutation: number[] };

/**
 * Runs two stacks at random and numbers the items as they leave, so the result is always sortable.
 * The more pushes outweigh pops, the deeper the stacks grow.
 */
export function sortablePermutation(length: number, seed = 2008, pushPercent = 60): Input {
  const random = seededRandom(seed);
  const permutation = new Array<number>(length).fill(0);
  const stacks: number[][] = [[], []];
  let pushed = 0;
  let popped = 0;
  while (popped < length) {
    const stack = stacks[random(2)];
    if (pushed < length && random(100) < pushPercent) {
      stack.push(pushed++);
    } else {
      const position = stack.pop();
      if (position !== undefined) permutation[position] = ++popped;
    }
  }
  return { permutation };
}

export const heaviest: Heaviest<Input> = {
  linesOf: ({ permutation }) => [`${permutation.length}`, permutation.join(" ")],
  scales: {
    contest: () => sortablePermutation(1000),
    hundredth: () => sortablePermutation(10_000),
    tenth: () => sortablePermutation(100_000),
    service: () => sortablePermutation(1_000_000),
  },
};
