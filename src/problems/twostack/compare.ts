import { nameCharacter, type Phrase } from "../../kit.ts";
import type { Input, Operations } from "./solve.ts";
import { say } from "./words.ts";

const WHITE_SPACE = /[ \t\n\u00a0\u2007\u202f\u3000]/g;

/** Runs the operations, and says where they first fail to sort, if they do. */
function replay(permutation: readonly number[], operations: string): Phrase | undefined {
  const stacks: number[][] = [[], []];
  let item = 0;
  let wanted = 1;
  for (let step = 0; step < operations.length; step++) {
    const operation = operations[step];
    const stack = operation < "c" ? 0 : 1;
    let fault: Phrase | undefined;
    if (operation === "a" || operation === "c") {
      if (item === permutation.length) fault = say.usedUp;
      else stacks[stack].push(permutation[item++]);
    } else if (operation === "b" || operation === "d") {
      const top = stacks[stack].pop();
      if (top === undefined) fault = say.emptyStack(stack + 1);
      else if (top !== wanted++) fault = say.outOfTurn(top, wanted - 1);
    } else {
      fault = say.notAnOperation(nameCharacter(operations, step));
    }
    if (fault) return say.doesNotSort(step + 1, fault);
  }
  return wanted > permutation.length ? undefined : say.doesNotSort(operations.length + 1, say.endsEarly(wanted));
}

export function diagnose(output: string, { permutation }: Input, answer: Operations): Phrase | undefined {
  const given = output.replace(WHITE_SPACE, "");
  if (given === "0" && answer.length > 0) return say.sortable;
  if (!/^[a-d]/.test(given)) return undefined;
  return replay(permutation, given) ?? say.notSmallest;
}

export function respace(output: string): string {
  return output.replace(WHITE_SPACE, "").split("").join(" ");
}
