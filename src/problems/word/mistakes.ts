import type { KnownMistake } from "../shared.ts";
import type { Input } from "./index.ts";
import { countLetters, isPrime, judgeWord } from "./solve.ts";
import { writeText } from "./text.ts";

/** `differenceOf` gets the counts of a to z, zeros included. */
function printWithCounts(word: string, differenceOf: (counts: number[]) => number): string {
  const difference = differenceOf(countLetters(word));
  return writeText({ lucky: isPrime(difference), difference });
}

function spreadOf(counts: number[]): number {
  return Math.max(...counts) - Math.min(...counts.filter((count) => count > 0));
}

function spreadWithElse(counts: number[]): number {
  let [highest, lowest] = [0, Number.POSITIVE_INFINITY];
  for (const count of counts) {
    if (count > highest) highest = count;
    else if (count > 0 && count < lowest) lowest = count;
  }
  return highest - lowest;
}

function printWithPrimeTest(word: string, passes: (value: number) => boolean): string {
  const { difference } = judgeWord(word);
  return writeText({ lucky: passes(difference), difference });
}

function hasNoDivisorBelowRoot(value: number): boolean {
  for (let divisor = 2; divisor * divisor < value; divisor++) if (value % divisor === 0) return false;
  return value >= 2;
}

function hasNoOddDivisor(value: number): boolean {
  for (let divisor = 3; divisor * divisor <= value; divisor += 2) if (value % divisor === 0) return false;
  return value >= 2;
}

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "absent-letters-counted",
    hint: {
      en: "Your lowest count may come from a letter that is not in the word. Which letters should take part?",
      es: "Puede que tu recuento mínimo venga de una letra que no está en la palabra. ¿Qué letras deben participar?",
      ca: "Potser el teu recompte mínim ve d'una lletra que no és a la paraula. Quines lletres hi han de participar?",
      zh: "你的最小次数可能来自单词中没有出现的字母。哪些字母应该参与比较？",
    },
    print: ({ word }) => printWithCounts(word, (counts) => Math.max(...counts) - Math.min(...counts)),
  },
  {
    id: "zero-or-one-prime",
    hint: {
      en: "Your prime test may accept a number just because its loop never runs. Try it on the smallest values it can get.",
      es: "Puede que tu test de primalidad acepte un número solo porque su bucle no se ejecuta. Pruébalo con los valores más pequeños que puede recibir.",
      ca: "Potser el teu test de primalitat accepta un nombre només perquè el bucle no s'executa. Prova'l amb els valors més petits que pot rebre.",
      zh: "你的质数判断可能仅仅因为循环没有执行就认定一个数是质数。用它可能收到的最小的几个值试试。",
    },
    print: ({ word }) => printWithPrimeTest(word, (value) => value < 2 || isPrime(value)),
  },
  {
    id: "square-root-skipped",
    hint: {
      en: "Your prime test may stop one divisor too soon. Check the condition that ends its loop.",
      es: "Puede que tu test de primalidad pare un divisor antes de tiempo. Revisa la condición que termina su bucle.",
      ca: "Potser el teu test de primalitat s'atura un divisor abans d'hora. Revisa la condició que acaba el bucle.",
      zh: "你的质数判断可能少试了一个除数。检查一下循环的结束条件。",
    },
    print: ({ word }) => printWithPrimeTest(word, hasNoDivisorBelowRoot),
  },
  {
    id: "two-not-prime",
    hint: {
      en: "Your prime test may have a shortcut that rules out too much. Compare what it says of 0 to 20 with a list of primes.",
      es: "Puede que tu test de primalidad tenga un atajo que descarta demasiado. Compara lo que dice de 0 a 20 con una lista de primos.",
      ca: "Potser el teu test de primalitat té una drecera que descarta massa. Compara el que diu de 0 a 20 amb una llista de primers.",
      zh: "你的质数判断中可能有一步排除得太多。把它对 0 到 20 的结果和质数表比一比。",
    },
    print: ({ word }) => printWithPrimeTest(word, (value) => value !== 2 && isPrime(value)),
  },
  {
    id: "minimum-taken-while-counting",
    hint: {
      en: "You may be updating the lowest count while you are still counting. When is a letter's count final?",
      es: "Puede que actualices el recuento mínimo mientras aún estás contando. ¿Cuándo es definitivo el recuento de una letra?",
      ca: "Potser actualitzes el recompte mínim mentre encara estàs comptant. Quan és definitiu el recompte d'una lletra?",
      zh: "你可能还没数完就更新了最小次数。一个字母的次数什么时候才确定？",
    },
    print: ({ word }) => printWithCounts(word, (counts) => Math.max(...counts) - 1),
  },
  {
    id: "difference-always-printed",
    hint: {
      en: "You may be printing the same second line for both verdicts. Read what the statement asks for in each case.",
      es: "Puede que escribas la misma segunda línea en los dos veredictos. Lee qué pide el enunciado en cada caso.",
      ca: "Potser escrius la mateixa segona línia en tots dos veredictes. Llegeix què demana l'enunciat en cada cas.",
      zh: "你可能在两种结果下输出了同样的第二行。读一读题目对每种情况的要求。",
    },
    print({ word }): string {
      const luck = judgeWord(word);
      return luck.lucky ? writeText(luck) : `No Answer\n${luck.difference}\n`;
    },
  },
  {
    id: "a-skipped",
    hint: {
      en: "Your loop over the counts may start one letter late. At which index do you keep the count of a?",
      es: "Puede que tu bucle sobre los recuentos empiece una letra tarde. ¿En qué índice guardas el recuento de la a?",
      ca: "Potser el teu bucle sobre els recomptes comença una lletra tard. En quin índex guardes el recompte de la a?",
      zh: "你遍历次数的循环可能漏掉了第一个字母。字母 a 的次数存在哪个下标？",
    },
    print: ({ word }) => printWithCounts(word, (counts) => spreadOf(counts.slice(1))),
  },
  {
    id: "z-skipped",
    hint: {
      en: "Your loop over the counts may end one letter early. At which index do you keep the count of z?",
      es: "Puede que tu bucle sobre los recuentos acabe una letra antes. ¿En qué índice guardas el recuento de la z?",
      ca: "Potser el teu bucle sobre els recomptes acaba una lletra abans. En quin índex guardes el recompte de la z?",
      zh: "你遍历次数的循环可能漏掉了最后一个字母。字母 z 的次数存在哪个下标？",
    },
    print: ({ word }) => printWithCounts(word, (counts) => spreadOf(counts.slice(0, -1))),
  },
  {
    id: "minimum-in-else",
    hint: {
      en: "You may be updating the lowest count only when the highest does not change. Can one count be both, so far?",
      es: "Puede que actualices el mínimo solo cuando el máximo no cambia. ¿Puede un recuento ser las dos cosas hasta ese momento?",
      ca: "Potser només actualitzes el mínim quan el màxim no canvia. Un recompte pot ser totes dues coses fins aquell moment?",
      zh: "你可能只在最大值不变时才更新最小值。一个次数能不能同时是目前的最大值和最小值？",
    },
    print: ({ word }) => printWithCounts(word, spreadWithElse),
  },
  {
    id: "two-never-tried",
    hint: {
      en: "Your prime test may accept some even numbers. Which divisor does it try first?",
      es: "Puede que tu test de primalidad acepte algunos números pares. ¿Qué divisor prueba primero?",
      ca: "Potser el teu test de primalitat accepta alguns nombres parells. Quin divisor prova primer?",
      zh: "你的质数判断可能把某些偶数当成了质数。它最先尝试的除数是几？",
    },
    print: ({ word }) => printWithPrimeTest(word, hasNoOddDivisor),
  },
  {
    id: "only-two-tried",
    hint: {
      en: "Your prime test may decide after its first divisor. How many must fail before you know that a number is prime?",
      es: "Puede que tu test de primalidad decida tras el primer divisor. ¿Cuántos deben fallar para saber que un número es primo?",
      ca: "Potser el teu test de primalitat decideix després del primer divisor. Quants n'han de fallar per saber que un nombre és primer?",
      zh: "你的质数判断可能只试了第一个除数就下了结论。要排除多少个除数才能确定一个数是质数？",
    },
    print: ({ word }) => printWithPrimeTest(word, (value) => value === 2 || (value > 2 && value % 2 === 1)),
  },
  {
    id: "zero-prime",
    hint: {
      en: "Your prime test may accept 0. What is the difference when all the letters are equally common?",
      es: "Puede que tu test de primalidad acepte el 0. ¿Cuál es la diferencia cuando todas las letras aparecen las mismas veces?",
      ca: "Potser el teu test de primalitat accepta el 0. Quina és la diferència quan totes les lletres apareixen les mateixes vegades?",
      zh: "你的质数判断可能把 0 当成了质数。所有字母出现次数相同时，差是多少？",
    },
    print: ({ word }) => printWithPrimeTest(word, (value) => value === 0 || isPrime(value)),
  },
  {
    id: "one-prime",
    hint: {
      en: "Your prime test may accept 1. Which is the smallest prime?",
      es: "Puede que tu test de primalidad acepte el 1. ¿Cuál es el menor primo?",
      ca: "Potser el teu test de primalitat accepta l'1. Quin és el primer més petit?",
      zh: "你的质数判断可能把 1 当成了质数。最小的质数是几？",
    },
    print: ({ word }) => printWithPrimeTest(word, (value) => value === 1 || isPrime(value)),
  },
  {
    id: "zero-not-printed",
    hint: {
      en: "You may be printing only one line for a word that is not lucky. How many does the statement ask for?",
      es: "Puede que escribas una sola línea cuando la palabra no es de la suerte. ¿Cuántas pide el enunciado?",
      ca: "Potser escrius una sola línia quan la paraula no és de la sort. Quantes en demana l'enunciat?",
      zh: "单词不是幸运单词时，你可能只输出了一行。题目要求输出几行？",
    },
    print: ({ word }) => writeText(judgeWord(word)).replace("\n0\n", "\n"),
  },
];
