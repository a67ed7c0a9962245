import type { Body } from "../../kit.ts";
import type { KnownMistake } from "../shared.ts";
import { assignStacks } from "./colour.ts";
import type { Input } from "./index.ts";
import { type Operations, POP_FIRST, POP_SECOND, PUSH_SECOND } from "./solve.ts";
import { writeText } from "./text.ts";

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

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "every-rise-conflicts",
    hint: {
      en: "You may be keeping an item apart from every larger one after it. Is it always still on its stack when they arrive?",
      es: "Puede que separes cada elemento de todos los mayores que llegan después. ¿Sigue siempre en su pila cuando llegan?",
      ca: "Potser separes cada element de tots els més grans que arriben després. Encara és sempre a la seva pila quan arriben?",
      zh: "你可能让每个数都与它之后所有更大的数分开。那些数到来时，它一定还在栈里吗？",
    },
    print({ permutation }): Body {
      // With a smallest item still to come, every rise is a conflict.
      return printWithStacks(permutation, "abcd", assignStacks([...permutation.map((value) => value + 1), 1]));
    },
  },
  {
    id: "pops-too-early",
    hint: {
      en: "You may be popping as soon as you can. When a pop and a push are both safe, is the pop always the smaller letter?",
      es: "Puede que desapiles en cuanto puedes. Si desapilar y apilar son ambas seguras, ¿tiene siempre desapilar la letra menor?",
      ca: "Potser desempiles tan aviat com pots. Si desempilar i empilar són totes dues segures, desempilar té sempre la lletra més petita?",
      zh: "你可能一能出栈就出栈。当出栈和入栈都可行时，出栈的字母一定更小吗？",
    },
    print: ({ permutation }) => printWithStacks(permutation, "bdac", assignStacks(permutation)),
  },
  {
    id: "pops-too-late",
    hint: {
      en: "You may be pushing for as long as you can. When a push and a pop are both safe, is the push always the smaller letter?",
      es: "Puede que apiles mientras puedes. Si apilar y desapilar son ambas seguras, ¿tiene siempre apilar la letra menor?",
      ca: "Potser empiles mentre pots. Si empilar i desempilar són totes dues segures, empilar té sempre la lletra més petita?",
      zh: "你可能只要能入栈就一直入栈。当入栈和出栈都可行时，入栈的字母一定更小吗？",
    },
    print: ({ permutation }) => printWithStacks(permutation, "acbd", assignStacks(permutation)),
  },
  {
    id: "first-stack-that-fits",
    hint: {
      en: "You may be putting each item on the first stack that takes it. Can a push that is safe now block a later item?",
      es: "Puede que pongas cada elemento en la primera pila que lo admite. ¿Puede una operación segura ahora bloquear un elemento posterior?",
      ca: "Potser poses cada element a la primera pila que l'admet. Una operació que ara és segura pot bloquejar un element posterior?",
      zh: "你可能把每个数都压入第一个放得下的栈。眼下可行的入栈会不会挡住后面的数？",
    },
    print({ permutation }): Body {
      const operations = simulate(permutation, "abcd", (_item, _stack, isBelowTop) => isBelowTop);
      return writeText(operations.length === 2 * permutation.length ? operations : UNSORTABLE);
    },
  },
  {
    id: "coloured-from-the-end",
    hint: {
      en: "You may be choosing stacks from the last item backwards. Whose choice matters most to the order of sequences?",
      es: "Puede que elijas las pilas desde el último elemento hacia atrás. ¿Qué elección influye más en el orden de las secuencias?",
      ca: "Potser tries les piles des de l'últim element cap enrere. Quina tria influeix més en l'ordre de les seqüències?",
      zh: "你可能是从最后一个数开始倒着分配栈的。哪个数的选择对字典序影响最大？",
    },
    print: ({ permutation }) => printWithStacks(permutation, "abcd", assignStacks(permutation, "latest")),
  },
  {
    id: "clash-not-checked",
    hint: {
      en: "You may be printing operations without checking that they sort. How would your program notice a dead end?",
      es: "Puede que escribas operaciones sin comprobar que ordenan. ¿Cómo notaría tu programa un callejón sin salida?",
      ca: "Potser escrius operacions sense comprovar que ordenen. Com s'adonaria el teu programa d'un atzucac?",
      zh: "你可能没有检查操作能否完成排序就输出了。你的程序怎样发现无解？",
    },
    print({ permutation }): Body {
      const right = assignStacks(permutation);
      if (right) return printWithStacks(permutation, "abcd", right);
      const stacks = colourRegardless(permutation);
      return writeText(simulate(permutation, "bdac", (item, stack) => stacks[item] === stack));
    },
  },
  {
    id: "one-stack-only",
    hint: {
      en: "You may be giving up as soon as two items can't share a stack. What is the second stack for?",
      es: "Puede que te rindas en cuanto dos elementos no pueden compartir pila. ¿Para qué sirve la segunda pila?",
      ca: "Potser et rendeixes tan bon punt dos elements no poden compartir pila. Per a què serveix la segona pila?",
      zh: "你可能一发现两个数不能进同一个栈就放弃了。第二个栈是做什么用的？",
    },
    print({ permutation }): Body {
      const stacks = assignStacks(permutation);
      return printWithStacks(permutation, "abcd", stacks?.includes(1) ? undefined : stacks);
    },
  },
];
