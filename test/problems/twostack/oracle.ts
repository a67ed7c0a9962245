import type { Input } from "./heaviest.ts";

/** Searches a, b, c, d in order, so the first sequence that sorts is the smallest. */
export function twostack({ permutation }: Input) {
  // An item that covers a smaller one can never leave in order.
  const fits = (item: number | undefined, stack: number[]) => item !== undefined && item < (stack[0] ?? Infinity);
  function search(read: number, wanted: number, one: number[], two: number[], done: string): string | false {
    if (wanted > permutation.length) return done;
    const item = permutation[read];
    return (
      (fits(item, one) && search(read + 1, wanted, [item, ...one], two, `${done}a`)) ||
      (one[0] === wanted && search(read, wanted + 1, one.slice(1), two, `${done}b`)) ||
      (fits(item, two) && search(read + 1, wanted, one, [item, ...two], `${done}c`)) ||
      (two[0] === wanted && search(read, wanted + 1, one, two.slice(1), `${done}d`))
    );
  }
  const operations = search(0, 1, [], [], "") || "";
  return { sortable: operations !== "", operations };
}

/** For longer permutations: two-colours the conflict graph pair by pair, in quadratic time. */
export function twostackByConflictGraph({ permutation }: Input) {
  const leastAfter = permutation.map((_, index) => Math.min(...permutation.slice(index + 1)));
  const conflict = (i: number, j: number) => leastAfter[j] < permutation[i] && permutation[i] < permutation[j];
  const stackOf = new Map<number, number>();
  const colour = (item: number, stack: number): boolean => {
    if (stackOf.has(item)) return stackOf.get(item) === stack;
    stackOf.set(item, stack);
    return permutation.every(
      (_, other) => !conflict(Math.min(item, other), Math.max(item, other)) || colour(other, 1 - stack),
    );
  };
  if (!permutation.every((_, item) => stackOf.has(item) || colour(item, 0))) return { sortable: false, operations: "" };

  const stacks = [[Infinity], [Infinity]];
  let [operations, read, wanted] = ["", 0, 1];
  while (wanted <= permutation.length) {
    const isLegal = stacks.flatMap((stack, index) => [
      stackOf.get(read) === index && permutation[read] < stack[0],
      stack[0] === wanted,
    ]);
    const operation = isLegal.indexOf(true);
    const stack = stacks[Math.floor(operation / 2)];
    if (operation % 2 === 0) stack.unshift(permutation[read++]);
    else wanted = (stack.shift() as number) + 1;
    operations += "abcd"[operation];
  }
  return { sortable: true, operations };
}
