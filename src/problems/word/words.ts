import { type Language, plural } from "../../kit.ts";
import { bySection } from "../shared.ts";

/** How often a letter occurs. */
export type Tally = readonly [count: number, letter: string];

function times(language: Language, [count, letter]: Tally, one: string, other: string): string {
  return `${plural(language, count, one, other)} (${letter})`;
}

const en = {
  statement: {
    title: "Lucky word",
    task: "Count how many times each letter occurs in a word. Among the letters that occur at least once, take the highest count minus the lowest. The word is lucky if that difference is a prime number.",
    input: "One line with a word of `n` letters.",
    output:
      "Two lines. For a lucky word, `Lucky Word` and then the difference. For any other, `No Answer` and then `0`.",
    rules: ["The letters are lower case, from `a` to `z`."],
  },
  messages: {
    lowerCase: "The letters are lower case.",
    workUnit: "letters",
  },
  hints: {
    "absent-letters-counted":
      "Your lowest count may come from a letter that is not in the word. Which letters should take part?",
    "zero-or-one-prime":
      "Your prime test may accept a number just because its loop never runs. Try it on the smallest values it can get.",
    "square-root-skipped": "Your prime test may stop one divisor too soon. Check the condition that ends its loop.",
    "two-not-prime":
      "Your prime test may have a shortcut that rules out too much. Compare what it says of 0 to 20 with a list of primes.",
    "minimum-taken-while-counting":
      "You may be updating the lowest count while you are still counting. When is a letter's count final?",
    "difference-always-printed":
      "You may be printing the same second line for both verdicts. Read what the statement asks for in each case.",
    "a-skipped": "Your loop over the counts may start one letter late. At which index do you keep the count of a?",
    "z-skipped": "Your loop over the counts may end one letter early. At which index do you keep the count of z?",
    "minimum-in-else":
      "You may be updating the lowest count only when the highest does not change. Can one count be both, so far?",
    "two-never-tried": "Your prime test may accept some even numbers. Which divisor does it try first?",
    "only-two-tried":
      "Your prime test may decide after its first divisor. How many must fail before you know that a number is prime?",
    "zero-prime": "Your prime test may accept 0. What is the difference when all the letters are equally common?",
    "one-prime": "Your prime test may accept 1. Which is the smallest prime?",
    "zero-not-printed":
      "You may be printing only one line for a word that is not lucky. How many does the statement ask for?",
  },
  picture: {
    lucky: (difference: number): string => `Lucky word: ${difference} is prime`,
    unlucky: (difference: number): string => `No answer: ${difference} is not prime`,
    longWord: (length: number): string => `these ${length} letters`,
    counts: (word: string, most: Tally, fewest: Tally): string =>
      `In ${word}, a letter occurs at most ${times("en", most, "# time", "# times")} and at least ${times("en", fewest, "# time", "# times")}.`,
    prime: (difference: number): string => `The difference, ${difference}, is prime.`,
    belowTwo: (difference: number): string => `The difference, ${difference}, is not prime, as primes begin at 2.`,
    composite: (difference: number, product: string): string =>
      `The difference, ${difference}, is ${product}, so not prime.`,
    absent: "Letters that do not occur take no part.",
  },
};

const es: typeof en = {
  statement: {
    title: "Palabra de la suerte",
    task: "Cuenta cuántas veces aparece cada letra en una palabra. Entre las letras que aparecen al menos una vez, resta el menor recuento del mayor. La palabra da suerte si esa diferencia es un número primo.",
    input: "Una línea con una palabra de `n` letras.",
    output:
      "Dos líneas. Si la palabra da suerte, `Lucky Word` y después la diferencia. Si no, `No Answer` y después `0`.",
    rules: ["Las letras son minúsculas, de la `a` a la `z`, sin tildes ni eñes."],
  },
  messages: {
    lowerCase: "Las letras son minúsculas.",
    workUnit: "letras",
  },
  hints: {
    "absent-letters-counted":
      "Puede que tu recuento mínimo venga de una letra que no está en la palabra. ¿Qué letras deben participar?",
    "zero-or-one-prime":
      "Puede que tu test de primalidad acepte un número solo porque su bucle no se ejecuta. Pruébalo con los valores más pequeños que puede recibir.",
    "square-root-skipped":
      "Puede que tu test de primalidad pare un divisor antes de tiempo. Revisa la condición que termina su bucle.",
    "two-not-prime":
      "Puede que tu test de primalidad tenga un atajo que descarta demasiado. Compara lo que dice de 0 a 20 con una lista de primos.",
    "minimum-taken-while-counting":
      "Puede que actualices el recuento mínimo mientras aún estás contando. ¿Cuándo es definitivo el recuento de una letra?",
    "difference-always-printed":
      "Puede que escribas la misma segunda línea en los dos veredictos. Lee qué pide el enunciado en cada caso.",
    "a-skipped":
      "Puede que tu bucle sobre los recuentos empiece una letra tarde. ¿En qué índice guardas el recuento de la a?",
    "z-skipped":
      "Puede que tu bucle sobre los recuentos acabe una letra antes. ¿En qué índice guardas el recuento de la z?",
    "minimum-in-else":
      "Puede que actualices el mínimo solo cuando el máximo no cambia. ¿Puede un recuento ser las dos cosas hasta ese momento?",
    "two-never-tried": "Puede que tu test de primalidad acepte algunos números pares. ¿Qué divisor prueba primero?",
    "only-two-tried":
      "Puede que tu test de primalidad decida tras el primer divisor. ¿Cuántos deben fallar para saber que un número es primo?",
    "zero-prime":
      "Puede que tu test de primalidad acepte el 0. ¿Cuál es la diferencia cuando todas las letras aparecen las mismas veces?",
    "one-prime": "Puede que tu test de primalidad acepte el 1. ¿Cuál es el menor primo?",
    "zero-not-printed":
      "Puede que escribas una sola línea cuando la palabra no es de la suerte. ¿Cuántas pide el enunciado?",
  },
  picture: {
    lucky: (difference) => `Da suerte: ${difference} es primo`,
    unlucky: (difference) => `No da suerte: ${difference} no es primo`,
    longWord: (length) => `estas ${length} letras`,
    counts: (word, most, fewest) =>
      `En ${word}, una letra aparece como mucho ${times("es", most, "# vez", "# veces")} y como mínimo ${times("es", fewest, "# vez", "# veces")}.`,
    prime: (difference) => `La diferencia, ${difference}, es un número primo.`,
    belowTwo: (difference) => `La diferencia, ${difference}, no es un número primo: los primos empiezan en el 2.`,
    composite: (difference, product) => `La diferencia, ${difference}, es ${product}, así que no es un número primo.`,
    absent: "Las letras que no aparecen no cuentan.",
  },
};

const ca: typeof en = {
  statement: {
    title: "Paraula de la sort",
    task: "Compta quantes vegades apareix cada lletra en una paraula. Entre les lletres que hi apareixen almenys una vegada, resta el recompte més baix del més alt. La paraula porta sort si aquesta diferència és un nombre primer.",
    input: "Una línia amb una paraula de `n` lletres.",
    output:
      "Dues línies. Si la paraula porta sort, `Lucky Word` i després la diferència. Si no, `No Answer` i després `0`.",
    rules: ["Les lletres són minúscules, de la `a` a la `z`, sense accents ni ce trencada."],
  },
  messages: {
    lowerCase: "Les lletres són minúscules.",
    workUnit: "lletres",
  },
  hints: {
    "absent-letters-counted":
      "Potser el teu recompte mínim ve d'una lletra que no és a la paraula. Quines lletres hi han de participar?",
    "zero-or-one-prime":
      "Potser el teu test de primalitat accepta un nombre només perquè el bucle no s'executa. Prova'l amb els valors més petits que pot rebre.",
    "square-root-skipped":
      "Potser el teu test de primalitat s'atura un divisor abans d'hora. Revisa la condició que acaba el bucle.",
    "two-not-prime":
      "Potser el teu test de primalitat té una drecera que descarta massa. Compara el que diu de 0 a 20 amb una llista de primers.",
    "minimum-taken-while-counting":
      "Potser actualitzes el recompte mínim mentre encara estàs comptant. Quan és definitiu el recompte d'una lletra?",
    "difference-always-printed":
      "Potser escrius la mateixa segona línia en tots dos veredictes. Llegeix què demana l'enunciat en cada cas.",
    "a-skipped":
      "Potser el teu bucle sobre els recomptes comença una lletra tard. En quin índex guardes el recompte de la a?",
    "z-skipped":
      "Potser el teu bucle sobre els recomptes acaba una lletra abans. En quin índex guardes el recompte de la z?",
    "minimum-in-else":
      "Potser només actualitzes el mínim quan el màxim no canvia. Un recompte pot ser totes dues coses fins aquell moment?",
    "two-never-tried": "Potser el teu test de primalitat accepta alguns nombres parells. Quin divisor prova primer?",
    "only-two-tried":
      "Potser el teu test de primalitat decideix després del primer divisor. Quants n'han de fallar per saber que un nombre és primer?",
    "zero-prime":
      "Potser el teu test de primalitat accepta el 0. Quina és la diferència quan totes les lletres apareixen les mateixes vegades?",
    "one-prime": "Potser el teu test de primalitat accepta l'1. Quin és el primer més petit?",
    "zero-not-printed": "Potser escrius una sola línia quan la paraula no és de la sort. Quantes en demana l'enunciat?",
  },
  picture: {
    lucky: (difference) => `Porta sort: ${difference} és primer`,
    unlucky: (difference) => `No porta sort: ${difference} no és primer`,
    longWord: (length) => `aquestes ${length} lletres`,
    counts: (word, most, fewest) =>
      `En ${word}, una lletra apareix com a molt ${times("ca", most, "# vegada", "# vegades")} i com a mínim ${times("ca", fewest, "# vegada", "# vegades")}.`,
    prime: (difference) => `La diferència, ${difference}, és un nombre primer.`,
    belowTwo: (difference) => `La diferència, ${difference}, no és un nombre primer: els primers comencen pel 2.`,
    composite: (difference, product) =>
      `La diferència, ${difference}, és ${product}, de manera que no és un nombre primer.`,
    absent: "Les lletres que no hi apareixen no compten.",
  },
};

const zh: typeof en = {
  statement: {
    title: "幸运单词",
    task: "统计一个单词中每个字母出现的次数。只考虑至少出现一次的字母，用最多的次数减去最少的次数。如果这个差是质数，就称该单词为幸运单词。",
    input: "一行，一个由 `n` 个字母组成的单词。",
    output:
      "共两行。如果是幸运单词，第一行输出 `Lucky Word`，第二行输出这个差；否则第一行输出 `No Answer`，第二行输出 `0`。",
    rules: ["单词只含 `a` 到 `z` 的小写字母。"],
  },
  messages: {
    lowerCase: "字母均为小写。",
    workUnit: "字母",
  },
  hints: {
    "absent-letters-counted": "你的最小次数可能来自单词中没有出现的字母。哪些字母应该参与比较？",
    "zero-or-one-prime": "你的质数判断可能仅仅因为循环没有执行就认定一个数是质数。用它可能收到的最小的几个值试试。",
    "square-root-skipped": "你的质数判断可能少试了一个除数。检查一下循环的结束条件。",
    "two-not-prime": "你的质数判断中可能有一步排除得太多。把它对 0 到 20 的结果和质数表比一比。",
    "minimum-taken-while-counting": "你可能还没数完就更新了最小次数。一个字母的次数什么时候才确定？",
    "difference-always-printed": "你可能在两种结果下输出了同样的第二行。读一读题目对每种情况的要求。",
    "a-skipped": "你遍历次数的循环可能漏掉了第一个字母。字母 a 的次数存在哪个下标？",
    "z-skipped": "你遍历次数的循环可能漏掉了最后一个字母。字母 z 的次数存在哪个下标？",
    "minimum-in-else": "你可能只在最大值不变时才更新最小值。一个次数能不能同时是目前的最大值和最小值？",
    "two-never-tried": "你的质数判断可能把某些偶数当成了质数。它最先尝试的除数是几？",
    "only-two-tried": "你的质数判断可能只试了第一个除数就下了结论。要排除多少个除数才能确定一个数是质数？",
    "zero-prime": "你的质数判断可能把 0 当成了质数。所有字母出现次数相同时，差是多少？",
    "one-prime": "你的质数判断可能把 1 当成了质数。最小的质数是几？",
    "zero-not-printed": "单词不是幸运单词时，你可能只输出了一行。题目要求输出几行？",
  },
  picture: {
    lucky: (difference) => `幸运单词：${difference} 是质数`,
    unlucky: (difference) => `不是幸运单词：${difference} 不是质数`,
    longWord: (length) => `这 ${length} 个字母`,
    counts: (word, [most, commonest], [fewest, rarest]) =>
      `${word} 中，字母最多出现 ${most} 次（${commonest}），最少出现 ${fewest} 次（${rarest}）。`,
    prime: (difference) => `两者的差 ${difference} 是质数。`,
    belowTwo: (difference) => `两者的差 ${difference} 不是质数，因为质数从 2 开始。`,
    composite: (difference, product) => `两者的差 ${difference} 等于 ${product}，所以不是质数。`,
    absent: "没有出现的字母不参与比较。",
  },
};

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
