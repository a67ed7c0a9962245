import type { Translated, Wording } from "../../kit.ts";

export const statement: Translated<Wording> = {
  en: {
    task: [
      "A ten-character ISBN is nine digits followed by a check character. Multiply the first digit by 1, the second by 2, and so on up to the ninth by 9, and add the products. The check character is the remainder of that sum divided by 11, with `X` standing for 10.",
      "Say whether an ISBN has the right check character, and mend it if not.",
    ],
    input: "One line with the ISBN.",
    output:
      "`Right` if the check character is right. Otherwise the same ISBN, hyphens included, with the right check character.",
    rules: [
      "The ISBN has the form `x-xxx-xxxxx-x`. Each `x` is a digit, except that the last may be an upper-case `X`.",
    ],
  },
  es: {
    title: "Número ISBN",
    task: [
      "Un ISBN de diez caracteres consta de nueve dígitos y un carácter de control. Multiplica el primer dígito por 1, el segundo por 2, y así hasta el noveno por 9, y suma los productos. El carácter de control es el resto de dividir esa suma entre 11; el 10 se escribe `X`.",
      "Indica si un ISBN tiene el carácter de control correcto y, si no, corrígelo.",
    ],
    input: "Una línea con el ISBN.",
    output:
      "`Right` si el carácter de control es correcto. Si no, el mismo ISBN, guiones incluidos, con el carácter de control correcto.",
    rules: [
      "El ISBN tiene la forma `x-xxx-xxxxx-x`. Cada `x` es un dígito, salvo la última, que también puede ser una `X` mayúscula.",
    ],
  },
  ca: {
    title: "Número ISBN",
    task: [
      "Un ISBN de deu caràcters consta de nou dígits i un caràcter de control. Multiplica el primer dígit per 1, el segon per 2, i així fins al novè per 9, i suma els productes. El caràcter de control és el residu de dividir aquesta suma per 11; el 10 s'escriu `X`.",
      "Digues si un ISBN té el caràcter de control correcte i, si no, corregeix-lo.",
    ],
    input: "Una línia amb l'ISBN.",
    output:
      "`Right` si el caràcter de control és correcte. Si no, el mateix ISBN, guionets inclosos, amb el caràcter de control correcte.",
    rules: [
      "L'ISBN té la forma `x-xxx-xxxxx-x`. Cada `x` és un dígit, llevat de l'última, que també pot ser una `X` majúscula.",
    ],
  },
  zh: {
    title: "ISBN 号码",
    task: [
      "十位的 ISBN 由九个数字和一个校验字符组成。把第一个数字乘 1，第二个乘 2，依此类推，第九个乘 9，再把这些乘积相加。所得的和除以 11 的余数就是校验字符，余数为 10 时写作 `X`。",
      "请判断给定 ISBN 的校验字符是否正确；如果不正确，请改正它。",
    ],
    input: "一行，即 ISBN。",
    output: "如果校验字符正确，输出 `Right`。否则输出换上正确校验字符后的 ISBN，连字符保持不变。",
    rules: ["ISBN 的格式为 `x-xxx-xxxxx-x`。每个 `x` 都是数字，但最后一个也可以是大写的 `X`。"],
  },
};
