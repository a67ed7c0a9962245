import type { KnownMistake } from "../shared.ts";
import type { Input } from "./index.ts";
import { DIGIT_STICKS, SIGN_STICKS } from "./solve.ts";
import { sticksOf } from "./sticks.ts";

/** Where a program departs from the usual pair of loops, which is right within the contest limits. */
interface Departure {
  largestOperand?: number;
  signSticks?: number;
  zeroSticks?: number;
  timesCounted?(a: number, b: number): number;
}

const MOST_STICKS = 24;
const LARGEST_OPERAND = 1000;

/** `sticks` leaves out the signs, and each of the three numbers that is 0. */
type Sum = { a: number; b: number; sticks: number; zeros: number };

/** Every sum that some mistake counts, with A ≤ B in cost. Cheap operands come first, so each loop ends early. */
function affordableSums(): Sum[] {
  const costs = new Uint8Array(2 * LARGEST_OPERAND + 1);
  for (let value = 1; value < costs.length; value++) costs[value] = DIGIT_STICKS[value % 10] + costs[(value / 10) | 0];
  const operands = Array.from({ length: LARGEST_OPERAND + 1 }, (_, value) => value).sort((a, b) => costs[a] - costs[b]);
  const found: Sum[] = [];
  for (const [place, a] of operands.entries()) {
    for (let next = place; next < operands.length && costs[a] + costs[operands[next]] < MOST_STICKS; next++) {
      const b = operands[next];
      const sticks = costs[a] + costs[b] + costs[a + b];
      if (sticks <= MOST_STICKS) found.push({ a, b, sticks, zeros: b === 0 ? 3 : a === 0 ? 1 : 0 });
    }
  }
  return found;
}

let sums: Sum[] | undefined;

/** The count for every contest input at once. */
function countsWith(departure: Departure): number[] {
  const { largestOperand = LARGEST_OPERAND, signSticks = SIGN_STICKS, zeroSticks = DIGIT_STICKS[0] } = departure;
  const { timesCounted = () => 1 } = departure;
  const counts = new Array<number>(MOST_STICKS + 1).fill(0);
  sums ??= affordableSums();
  for (const { a, b, sticks, zeros } of sums) {
    const total = sticks + signSticks + zeros * zeroSticks;
    if (total > MOST_STICKS || Math.max(a, b) > largestOperand) continue;
    counts[total] += timesCounted(a, b) + (a === b ? 0 : timesCounted(b, a));
  }
  return counts;
}

function loopsWith(departure: Departure): KnownMistake<Input>["print"] {
  let counts: number[] | undefined;
  return ({ sticks }) => {
    counts ??= countsWith(departure);
    return `${counts[sticks]}\n`;
  };
}

const withFreeZero = loopsWith({ zeroSticks: 0 });

/** Where 0 is free, 0 + B = B and its mirror image are affordable past the usual bound, so the program's own shows. */
function withFreeZeroUpTo(largestOperand: number): KnownMistake<Input>["print"] {
  return (input, options) => {
    let count = Number(withFreeZero(input, options));
    for (let b = LARGEST_OPERAND + 1; b <= largestOperand; b++) {
      if (SIGN_STICKS + 2 * sticksOf(b) === input.sticks) count += 2;
    }
    return `${count}\n`;
  };
}

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "order-ignored",
    hint: {
      en: "You may be counting A+B=C and B+A=C as one equation. Read when the statement calls two equations different.",
      es: "Puede que cuentes A+B=C y B+A=C como una sola igualdad. Lee cuándo considera el enunciado que dos son distintas.",
      ca: "Potser comptes A+B=C i B+A=C com una sola igualtat. Llegeix quan considera l'enunciat que dues són diferents.",
      zh: "你可能把 A+B=C 和 B+A=C 算成了同一个等式。读一读题目中两个等式何时算作不同。",
    },
    print: loopsWith({ timesCounted: (a, b) => (a <= b ? 1 : 0) }),
  },
  {
    id: "equal-operands-twice",
    hint: {
      en: "You may be counting each equation along with its mirror image. Is the mirror image always a new equation?",
      es: "Puede que cuentes cada igualdad junto con su simétrica. ¿Es siempre la simétrica una igualdad nueva?",
      ca: "Potser comptes cada igualtat juntament amb la seva simètrica. La simètrica és sempre una igualtat nova?",
      zh: "你可能把每个等式连同交换加数后的等式一起计数了。交换后一定是新的等式吗？",
    },
    print: loopsWith({ timesCounted: (a, b) => (a === b ? 2 : 1) }),
  },
  {
    id: "signs-not-counted",
    hint: {
      en: "You may be spending every matchstick on digits. What else does an equation need?",
      es: "Puede que gastes todas las cerillas en cifras. ¿Qué más necesita una igualdad?",
      ca: "Potser gastes tots els llumins en xifres. Què més necessita una igualtat?",
      zh: "你可能把所有火柴都用在了数字上。等式还需要什么？",
    },
    print: loopsWith({ signSticks: 0 }),
  },
  {
    id: "zero-costs-nothing",
    hint: {
      en: "Your count of a number's matchsticks may miss a case. Is there a number for which its loop never runs?",
      es: "Puede que a tu cuenta de las cerillas de un número le falte un caso. ¿Hay algún número para el que su bucle no se ejecute?",
      ca: "Potser al teu recompte dels llumins d'un nombre li falta un cas. Hi ha cap nombre per al qual el bucle no s'executi?",
      zh: "你计算一个数所需火柴时可能漏了一种情况。有没有哪个数会让循环一次也不执行？",
    },
    print: withFreeZero,
    variants: [1111, 2000].map(withFreeZeroUpTo),
  },
  {
    id: "operands-up-to-99",
    hint: {
      en: "You may be trying only short numbers for A and B. How long can a number be when its digits are cheap?",
      es: "Puede que solo pruebes números cortos para A y B. ¿Cuánto puede medir un número si sus cifras son baratas?",
      ca: "Potser només proves nombres curts per a A i B. Quina llargada pot tenir un nombre si les seves xifres són barates?",
      zh: "你可能只枚举了位数较少的 A 和 B。如果每位数字都很省火柴，一个数能有多少位？",
    },
    print: loopsWith({ largestOperand: 99 }),
  },
  {
    id: "operands-up-to-500",
    hint: {
      en: "Your loops over A and B may stop too soon. A larger number can take fewer matchsticks: can you justify your bound?",
      es: "Puede que tus bucles de A y B paren demasiado pronto. Un número mayor puede usar menos cerillas: ¿puedes justificar tu límite?",
      ca: "Potser els teus bucles d'A i B s'aturen massa aviat. Un nombre més gran pot fer servir menys llumins: pots justificar el teu límit?",
      zh: "你枚举 A 和 B 的循环可能结束得太早。更大的数可能用更少的火柴：你能证明你的上界吗？",
    },
    print: loopsWith({ largestOperand: 500 }),
  },
  {
    id: "zero-left-out",
    hint: {
      en: "Your loops over A and B may start too late. What is the smallest number that the statement allows?",
      es: "Puede que tus bucles de A y B empiecen demasiado tarde. ¿Cuál es el menor número que permite el enunciado?",
      ca: "Potser els teus bucles d'A i B comencen massa tard. Quin és el nombre més petit que permet l'enunciat?",
      zh: "你枚举 A 和 B 的起点可能太大了。题目允许的最小的数是几？",
    },
    print: loopsWith({ timesCounted: (a, b) => (a > 0 && b > 0 ? 1 : 0) }),
  },
  {
    id: "equal-operands-left-out",
    hint: {
      en: "You may be skipping the equations in which A equals B. Does the statement forbid them?",
      es: "Puede que te saltes las igualdades en las que A es igual a B. ¿Las prohíbe el enunciado?",
      ca: "Potser et saltes les igualtats en què A és igual a B. L'enunciat les prohibeix?",
      zh: "你可能跳过了 A 等于 B 的等式。题目禁止这样的等式吗？",
    },
    print: loopsWith({ timesCounted: (a, b) => (a === b ? 0 : 1) }),
  },
  {
    id: "signs-take-two",
    hint: {
      en: "You may be setting too few matchsticks aside for the signs. How many does each sign take, and how many signs are there?",
      es: "Puede que apartes pocas cerillas para los signos. ¿Cuántas usa cada signo y cuántos signos hay?",
      ca: "Potser reserves massa pocs llumins per als signes. Quants en fa servir cada signe i quants signes hi ha?",
      zh: "你留给符号的火柴可能太少了。每个符号要几根？一共有几个符号？",
    },
    print: loopsWith({ signSticks: 2 }),
  },
  {
    id: "operands-up-to-9",
    hint: {
      en: "You may be trying only single digits for A and B. Does the statement limit their length?",
      es: "Puede que solo pruebes números de una cifra para A y B. ¿Limita el enunciado su longitud?",
      ca: "Potser només proves nombres d'una xifra per a A i B. L'enunciat en limita la llargada?",
      zh: "你可能只枚举了一位数的 A 和 B。题目限制了它们的位数吗？",
    },
    print: loopsWith({ largestOperand: 9 }),
  },
];
