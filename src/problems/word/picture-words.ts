import { type Language, plural, type Translated } from "../../kit.ts";

/** How often a letter occurs. */
export type Tally = readonly [count: number, letter: string];

function times(language: Language, [count, letter]: Tally, one: string, other: string): string {
  return `${plural(language, count, one, other)} (${letter})`;
}

const en = {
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
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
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
  ca: {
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
  zh: {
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
