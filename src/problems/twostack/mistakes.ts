import type { Mistake } from "../../kit.ts";
import { encode } from "../../text/encoding.ts";
import type { Body } from "../../text/types.ts";
import { assignStacks } from "./colour.ts";
import { colourConflicts, conflictsOf, risesAbove } from "./conflicts.ts";
import type { Input } from "./index.ts";
import { type Operations, POP_FIRST, POP_SECOND, PUSH_SECOND } from "./solve.ts";
import { writeText } from "./text.ts";

const UNSORTABLE: Operations = new Uint8Array(0);

type MayPush = (item: number, stack: number, isBelowTop: boolean) => boolean;

/** Takes the first possible operation of `preference`, again and again, until there is none. */
function simulate(permutation: readonly number[], preference: string, mayPush: MayPush): Operations {
  const stacks = [[Infinity], [Infinity]];
  const done: number[] = [];
  let item = 0;
  let wanted = 1;
  const attempt = (operation: number): boolean => {
    const side = operation < PUSH_SECOND ? 0 : 1;
    const stack = stacks[side];
    const top = stack[stack.length - 1];
    if (operation === POP_FIRST || operation === POP_SECOND) {
      if (top !== wanted) return false;
      stack.pop();
      wanted++;
    } else {
      if (item === permutation.length || !mayPush(item, side, permutation[item] < top)) return false;
      stack.push(permutation[item++]);
    }
    done.push(operation);
    return true;
  };
  const operations = [...encode(preference)];
  while (operations.some(attempt));
  return Uint8Array.from(done);
}

function printWithStacks(permutation: readonly number[], preference: string, stacks?: ArrayLike<number>): Body {
  if (!stacks) return writeText(UNSORTABLE);
  return writeText(
    simulate(permutation, preference, (item, stack, isBelowTop) => isBelowTop && stacks[item] === stack),
  );
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "every-rise-conflicts",
    hint: "You may be keeping an item apart from every larger one after it. Is it always still on its stack when they arrive?",
    print({ permutation }): Body {
      const rises = risesAbove(permutation, new Int32Array(permutation.length));
      const { stacks, clash } = colourConflicts([...permutation.keys()], rises);
      return printWithStacks(permutation, "abcd", clash ? undefined : stacks);
    },
  },
  {
    id: "pops-too-early",
    hint: "You may be popping as soon as you can. When a pop and a push are both safe, is the pop always the smaller letter?",
    print: ({ permutation }) => printWithStacks(permutation, "bdac", assignStacks(permutation)),
  },
  {
    id: "pops-too-late",
    hint: "You may be pushing for as long as you can. When a push and a pop are both safe, is the push always the smaller letter?",
    print: ({ permutation }) => printWithStacks(permutation, "acbd", assignStacks(permutation)),
  },
  {
    id: "first-stack-that-fits",
    hint: "You may be putting each item on the first stack that takes it. Can a push that is safe now block a later item?",
    print({ permutation }): Body {
      const operations = simulate(permutation, "abcd", (_item, _stack, isBelowTop) => isBelowTop);
      return writeText(operations.length === 2 * permutation.length ? operations : UNSORTABLE);
    },
  },
  {
    id: "coloured-from-the-end",
    hint: "You may be choosing stacks from the last item backwards. Whose choice matters most to the order of sequences?",
    print({ permutation }): Body {
      const { stacks, clash } = colourConflicts([...permutation.keys()].reverse(), conflictsOf(permutation));
      return printWithStacks(permutation, "abcd", clash ? undefined : stacks);
    },
  },
  {
    id: "clash-not-checked",
    hint: "You may be printing operations without checking that they sort. How would your program notice a dead end?",
    print({ permutation }): Body {
      const { stacks, clash } = colourConflicts([...permutation.keys()], conflictsOf(permutation));
      if (!clash) return printWithStacks(permutation, "abcd", stacks);
      return writeText(simulate(permutation, "bdac", (item, stack) => stacks[item] === stack));
    },
  },
];
