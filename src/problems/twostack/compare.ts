import type { Comparison, Difference } from "../../check/comparison.ts";
import { findLineDifference, isSameInOrder } from "../../check/in-order.ts";
import { respace } from "../../check/output.ts";
import { decode, encode, LF } from "../../text/encoding.ts";
import { nameCharacter } from "../../text/faults.ts";
import type { Input } from "./schema.ts";
import { type Operations, POP_FIRST, POP_SECOND, PUSH_FIRST, PUSH_SECOND } from "./solve.ts";

const UNSORTABLE = encode("0");

function withoutWhiteSpace(output: Uint8Array): Uint8Array {
  const joined = respace(output, () => "");
  return joined.at(-1) === LF ? joined.subarray(0, -1) : joined;
}

/** Runs the operations, and says where they first fail to sort, if they do. */
function replay(permutation: readonly number[], operations: Uint8Array): string | undefined {
  const stacks: number[][] = [[], []];
  let item = 0;
  let wanted = 1;
  for (let step = 0; step < operations.length; step++) {
    const operation = operations[step];
    const stack = operation < PUSH_SECOND ? 0 : 1;
    let fault: string | undefined;
    if (operation === PUSH_FIRST || operation === PUSH_SECOND) {
      if (item === permutation.length) fault = "it pushes, but the input is used up";
      else stacks[stack].push(permutation[item++]);
    } else if (operation === POP_FIRST || operation === POP_SECOND) {
      const top = stacks[stack].pop();
      if (top === undefined) fault = `it pops stack ${stack + 1}, which is empty`;
      else if (top !== wanted++) fault = `it outputs ${top} where ${wanted - 1} is due`;
    } else {
      fault = `${nameCharacter(decode(operations.subarray(step, step + 4)), 0)} is not an operation`;
    }
    if (fault) return `at step ${step + 1}: ${fault}`;
  }
  return wanted > permutation.length
    ? undefined
    : `at step ${operations.length + 1}: it ends before ${wanted} is output`;
}

function diagnose(permutation: readonly number[], given: Uint8Array): string {
  const failure = replay(permutation, given);
  return failure ? `The sequence does not sort, ${failure}.` : "The sequence sorts, but is not the smallest that does.";
}

export const comparison: Comparison<Input, Operations> = {
  isOrderFree: false,
  findDifference(output, key): Difference | undefined {
    const difference = findLineDifference(output, key.text());
    if (!difference) return undefined;
    const given = withoutWhiteSpace(output);
    const isSequence = given[0] >= PUSH_FIRST && given[0] <= POP_SECOND;
    const deniesSorting = key.answer.length > 0 && isSameInOrder(given, [UNSORTABLE]);
    if (deniesSorting)
      return { ...difference, message: "The output says that the permutation can't be sorted, but it can." };
    return isSequence ? { ...difference, message: diagnose(key.input.permutation, given) } : difference;
  },
  isRightButForSpacing: (output, { answer }) =>
    isSameInOrder(withoutWhiteSpace(output), [answer.length > 0 ? answer : UNSORTABLE]),
  isSame: isSameInOrder,
};
