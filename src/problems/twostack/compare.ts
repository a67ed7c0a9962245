import { nameCharacter } from "../../text/faults.ts";
import type { Input } from "./index.ts";
import type { Operations } from "./solve.ts";

const WHITE_SPACE = /[ \t\n\u00a0\u2007\u202f\u3000]/g;

/** Runs the operations, and says where they first fail to sort, if they do. */
function replay(permutation: readonly number[], operations: string): string | undefined {
  const stacks: number[][] = [[], []];
  let item = 0;
  let wanted = 1;
  for (let step = 0; step < operations.length; step++) {
    const operation = operations[step];
    const stack = operation < "c" ? 0 : 1;
    let fault: string | undefined;
    if (operation === "a" || operation === "c") {
      if (item === permutation.length) fault = "it pushes, but the input is used up";
      else stacks[stack].push(permutation[item++]);
    } else if (operation === "b" || operation === "d") {
      const top = stacks[stack].pop();
      if (top === undefined) fault = `it pops stack ${stack + 1}, which is empty`;
      else if (top !== wanted++) fault = `it outputs ${top} where ${wanted - 1} is due`;
    } else {
      fault = `${nameCharacter(operations, step)} is not an operation`;
    }
    if (fault) return `at step ${step + 1}: ${fault}`;
  }
  return wanted > permutation.length
    ? undefined
    : `at step ${operations.length + 1}: it ends before ${wanted} is output`;
}

export function diagnose(output: string, { permutation }: Input, answer: Operations): string | undefined {
  const given = output.replace(WHITE_SPACE, "");
  if (given === "0" && answer.length > 0) return "The output says that the permutation can't be sorted, but it can.";
  if (!/^[a-d]/.test(given)) return undefined;
  const failure = replay(permutation, given);
  return failure ? `The sequence does not sort, ${failure}.` : "The sequence sorts, but is not the smallest that does.";
}

export function respace(output: string): string {
  return output.replace(WHITE_SPACE, "").split("").join(" ");
}
