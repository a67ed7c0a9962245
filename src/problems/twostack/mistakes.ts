import type { Body, Mistake } from "../../kit.ts";
import { withHints } from "../shared.ts";
import { assignStacks, type Input, type Operations, POP_FIRST, POP_SECOND, PUSH_SECOND, writeText } from "./solve.ts";
import { hints } from "./words.ts";

const UNSORTABLE: Operations = new Uint8Array(0);

type MayPush = (item: number, stack: number, isBelowTop: boolean) => boolean;

/** Takes the first possible operation of `preference`, again and again, until there is none. */
function simulate(permutation: readonly number[], preference: string, mayPush: MayPush): Operations {
  const count = permutation.length;
  const operations = new TextEncoder().encode(preference);
  const done = new Uint8Array(2 * count);
  const below = new Int32Array(count + 1);
  const tops = [count + 1, count + 1];
  let item = 0;
  let popped = 0;
  for (let choice = 0; choice < operations.length && popped < count; choice++) {
    const operation = operations[choice];
    const side = operation < PUSH_SECOND ? 0 : 1;
    if (operation === POP_FIRST || operation === POP_SECOND) {
      if (tops[side] !== popped + 1) continue;
      tops[side] = below[++popped];
    } else {
      if (item === count || !mayPush(item, side, permutation[item] < tops[side])) continue;
      below[permutation[item]] = tops[side];
      tops[side] = permutation[item++];
    }
    done[item + popped - 1] = operation;
    choice = -1;
  }
  return done.subarray(0, item + popped);
}

function printWithStacks(permutation: readonly number[], preference: string, stacks?: ArrayLike<number>): Body {
  if (!stacks) return writeText(UNSORTABLE);
  return writeText(
    simulate(permutation, preference, (item, stack, isBelowTop) => isBelowTop && stacks[item] === stack),
  );
}

/**
 * Colours the conflicts breadth first, blind to clashes. An item is tried only against uncoloured ones that arrive before
 * it can leave. Dense conflicts soon leave few of the former, and sparse ones have few of the latter.
 */
function colourRegardless(permutation: readonly number[]): Uint8Array {
  const count = permutation.length;
  // For each value, the last item that is no greater.
  const leavesAt = new Int32Array(count + 1);
  for (let item = 0; item < count; item++) leavesAt[permutation[item]] = item;
  for (let value = 1; value <= count; value++) leavesAt[value] = Math.max(leavesAt[value], leavesAt[value - 1]);
  // The uncoloured items, as a ring that starts and ends at `count`.
  const next = new Int32Array(count + 1).map((_, item) => (item + 1) % (count + 1));
  const stacks = new Uint8Array(count);
  while (next[count] < count) {
    const queue = [next[count]];
    next[count] = next[queue[0]];
    for (const item of queue) {
      const value = permutation[item];
      for (let before = count, other = next[count], end = leavesAt[value]; other < end; other = next[other]) {
        const rival = permutation[other];
        if (other > item ? rival > value : rival < value && leavesAt[rival] > item) {
          stacks[other] = 1 - stacks[item];
          next[before] = next[other];
          queue.push(other);
        } else before = other;
      }
    }
  }
  return stacks;
}

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "every-rise-conflicts": ({ permutation }): Body => {
    // With a smallest item still to come, every rise is a conflict.
    return printWithStacks(permutation, "abcd", assignStacks([...permutation.map((value) => value + 1), 1]));
  },
  "pops-too-early": ({ permutation }) => printWithStacks(permutation, "bdac", assignStacks(permutation)),
  "pops-too-late": ({ permutation }) => printWithStacks(permutation, "acbd", assignStacks(permutation)),
  "first-stack-that-fits": ({ permutation }): Body => {
    const operations = simulate(permutation, "abcd", (_item, _stack, isBelowTop) => isBelowTop);
    return writeText(operations.length === 2 * permutation.length ? operations : UNSORTABLE);
  },
  "coloured-from-the-end": ({ permutation }) =>
    printWithStacks(permutation, "abcd", assignStacks(permutation, "latest")),
  "clash-not-checked": ({ permutation }): Body => {
    const right = assignStacks(permutation);
    if (right) return printWithStacks(permutation, "abcd", right);
    const stacks = colourRegardless(permutation);
    return writeText(simulate(permutation, "bdac", (item, stack) => stacks[item] === stack));
  },
  "one-stack-only": ({ permutation }): Body => {
    const stacks = assignStacks(permutation);
    return printWithStacks(permutation, "abcd", stacks?.includes(1) ? undefined : stacks);
  },
});
