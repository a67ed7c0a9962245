import type { Translated, Wording } from "../../kit.ts";

export const statement: Translated<Wording> = {
  en: {
    task: "Count how many times each letter occurs in a word. Among the letters that occur at least once, take the highest count minus the lowest. The word is lucky if that difference is a prime number.",
    input: "One line with a word of `n` letters.",
    output:
      "Two lines. For a lucky word, `Lucky Word` and then the difference. For any other, `No Answer` and then `0`.",
    rules: ["The letters are lower case, from `a` to `z`."],
  },
  es: {
    title: "Palabra de la suerte",
    task: "Cuenta cuántas veces aparece cada letra en una palabra. Entre las letras que aparecen al menos una vez, resta el menor recuento del mayor. La palabra da suerte si esa diferencia es un número primo.",
    input: "Una línea con una palabra de `n` letras.",
    output:
      "Dos líneas. Si la palabra da suerte, `Lucky Word` y después la diferencia. Si no, `No Answer` y después `0`.",
    rules: ["Las letras son minúsculas, de la `a` a la `z`, sin tildes ni eñes."],
  },
  ca: {
    title: "Paraula de la sort",
    task: "Compta quantes vegades apareix cada lletra en una paraula. Entre les lletres que hi apareixen almenys una vegada, resta el recompte més baix del més alt. La paraula porta sort si aquesta diferència és un nombre primer.",
    input: "Una línia amb una paraula de `n` lletres.",
    output:
      "Dues línies. Si la paraula porta sort, `Lucky Word` i després la diferència. Si no, `No Answer` i després `0`.",
    rules: ["Les lletres són minúscules, de la `a` a la `z`, sense accents ni ce trencada."],
  },
  zh: {
    title: "幸运单词",
    task: "统计一个单词中每个字母出现的次数。只考虑至少出现一次的字母，用最多的次数减去最少的次数。如果这个差是质数，就称该单词为幸运单词。",
    input: "一行，一个由 `n` 个字母组成的单词。",
    output:
      "共两行。如果是幸运单词，第一行输出 `Lucky Word`，第二行输出这个差；否则第一行输出 `No Answer`，第二行输出 `0`。",
    rules: ["单词只含 `a` 到 `z` 的小写字母。"],
  },
};
