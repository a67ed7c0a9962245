import type { Translated } from "../../kit.ts";

const en = {
  right: (isbn: string): string => `${isbn} is right`,
  wrong: (isbn: string): string => `It should be ${isbn}`,
  caption: (sum: number, remainder: number, expected: string, given: string): string =>
    `The first nine digits, times 1 to 9, add up to ${sum}. Dividing by 11 leaves ${remainder}, so the check character is ${expected}, ${given === expected ? "as given" : `not ${given}`}.`,
  digit: "digit",
  weight: "weight",
  product: "product",
  sum: "sum",
  expected: "the right check character",
  given: "the one given",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    right: (isbn) => `${isbn} es correcto`,
    wrong: (isbn) => `Debería ser ${isbn}`,
    caption: (sum, remainder, expected, given) =>
      `Los nueve primeros dígitos, multiplicados por los pesos del 1 al 9, suman ${sum}. El resto de dividir entre 11 es ${remainder}, así que el carácter de control es ${expected}, ${given === expected ? "como en la entrada" : `no ${given}`}.`,
    digit: "dígito",
    weight: "peso",
    product: "producto",
    sum: "suma",
    expected: "el carácter de control correcto",
    given: "el de la entrada",
  },
  ca: {
    right: (isbn) => `${isbn} és correcte`,
    wrong: (isbn) => `Hauria de ser ${isbn}`,
    caption: (sum, remainder, expected, given) =>
      `Els nou primers dígits, multiplicats pels pesos de l'1 al 9, sumen ${sum}. El residu de dividir per 11 és ${remainder}, de manera que el caràcter de control és ${expected}, ${given === expected ? "com a l'entrada" : `no ${given}`}.`,
    digit: "dígit",
    weight: "pes",
    product: "producte",
    sum: "suma",
    expected: "el caràcter de control correcte",
    given: "el de l'entrada",
  },
  zh: {
    right: (isbn) => `${isbn} 正确`,
    wrong: (isbn) => `应为 ${isbn}`,
    caption: (sum, remainder, expected, given) =>
      `前九个数字分别乘 1 到 9，总和为 ${sum}。除以 11 余 ${remainder}，所以校验字符是 ${expected}，${given === expected ? "与输入一致" : `而不是 ${given}`}。`,
    digit: "数字",
    weight: "权重",
    product: "乘积",
    sum: "总和",
    expected: "正确的校验字符",
    given: "输入的校验字符",
  },
};
