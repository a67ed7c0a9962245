import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { numbers } from "../../judge/unseen-mistakes.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ permutation }) => permutation.length <= 10;

export const hinted: SuiteFacts["hinted"] = [
  ["4\n2 3 1 4", "a c a b b d a b", "pops-too-early"],
  ["3\n2 3 1", "c a a b d b", "coloured-from-the-end"],
  ["3\n2 3 1", "0", "one-stack-only"],
];

function colourItems(items: number[]) {
  const lowestAfter = items.map((_, index) => Math.min(...items.slice(index + 1)));
  const conflicts = items.map(() => new Set<number>());
  for (let later = 0; later < items.length; later++) {
    for (let earlier = 0; earlier < later; earlier++) {
      if (lowestAfter[later] < items[earlier] && items[earlier] < items[later]) {
        conflicts[earlier].add(later);
        conflicts[later].add(earlier);
      }
    }
  }
  const stackOf = items.map(() => -1);
  const clashes: number[][] = [];
  for (const first of items.keys()) {
    if (stackOf[first] >= 0) continue;
    stackOf[first] = 0;
    const queue = [first];
    for (const item of queue) {
      for (const other of conflicts[item]) {
        if (stackOf[other] === stackOf[item]) clashes.push([item, other]);
        if (stackOf[other] >= 0) continue;
        stackOf[other] = 1 - stackOf[item];
        queue.push(other);
      }
    }
  }
  const hasTriangle = clashes.some(([a, b]) => [...conflicts[a]].some((third) => conflicts[b].has(third)));
  // A depth-first search that drops the results of its recursive calls sees a clash only at the item where it began.
  const sides = items.map(() => -1);
  const paint = (item: number, side: number) => {
    sides[item] = side;
    for (const other of conflicts[item]) if (sides[other] < 0) paint(other, 1 - side);
    return [...conflicts[item]].some((other) => sides[other] === side);
  };
  const hasClashAtARoot = items.some((_, item) => sides[item] < 0 && paint(item, 0));
  return { stackOf, hasClash: clashes.length > 0, hasTriangle, hasClashAtARoot };
}

/** Pops as early as it can, then lets `tidy` move each `a` ahead of the `d`s before it. */
function twostack(unsortable: "hasClash" | "hasTriangle" | "hasClashAtARoot", tidy: (operations: string) => string) {
  return (input: string) => {
    const items = numbers(input).slice(1);
    const colouring = colourItems(items);
    if (colouring[unsortable]) return "0\n";
    const stacks: number[][] = [[], []];
    let operations = "";
    let wanted = 1;
    items.forEach((item, index) => {
      stacks[colouring.stackOf[index]].push(item);
      operations += "ac"[colouring.stackOf[index]];
      for (; ; wanted++) {
        const ready = stacks.findIndex((stack) => stack.at(-1) === wanted);
        if (ready < 0) break;
        stacks[ready].pop();
        operations += "bd"[ready];
      }
    });
    return `${[...tidy(operations)].join(" ")}\n`;
  };
}

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "only-triangles-are-unsortable",
    witness: "7\n5 2 7 4 1 6 3\n",
    run: twostack("hasTriangle", (operations) => operations.replace(/(d+)(a+)/g, "$2$1")),
  },
  {
    id: "push-overtakes-one-pop-only",
    witness: "5\n2 4 3 1 5\n",
    run: twostack("hasClash", (operations) => operations.replace(/d(a+)/g, "$1d")),
  },
  {
    id: "recursive-result-dropped",
    witness: "5\n4 2 3 5 1\n",
    run: twostack("hasClashAtARoot", (operations) => operations.replace(/(d+)(a+)/g, "$2$1")),
  },
];
