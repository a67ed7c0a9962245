import { type Phrase, plural } from "../../kit.ts";

export const AN_ISBN = {
  en: "an ISBN",
  es: "un ISBN",
  ca: "un ISBN",
  zh: " ISBN 号码",
};

export const ISBN_CHARACTER = {
  en: "a digit, a hyphen or a final X",
  es: "un dígito, un guion o una X final",
  ca: "un dígit, un guionet o una X final",
  zh: "数字、连字符或末尾的 X",
};

export const CHECK_LAST = {
  en: "the check character to come last",
  es: "el carácter de control al final",
  ca: "el caràcter de control al final",
  zh: "位于末尾的识别码",
};

export const ONLY_LAST_X = {
  en: "a digit, since only the check character may be X",
  es: "un dígito, porque solo el carácter de control puede ser X",
  ca: "un dígit, perquè només el caràcter de control pot ser X",
  zh: "数字，因为只有识别码可以是 X",
};

export function wrongLength(digits: number): Phrase {
  return {
    en: `Found ${digits === 13 ? "13 digits, as in an ISBN-13" : plural("en", digits, "# digit", "# digits")}; this problem is about ISBN-10, which has 10.`,
    es: `Hay ${digits === 13 ? "13 dígitos, como en un ISBN-13" : plural("es", digits, "# dígito", "# dígitos")}; este problema trata del ISBN-10, que tiene 10.`,
    ca: `Hi ha ${digits === 13 ? "13 dígits, com en un ISBN-13" : plural("ca", digits, "# dígit", "# dígits")}; aquest problema tracta de l'ISBN-10, que en té 10.`,
    zh: `读到 ${digits} 位数字${digits === 13 ? "，像是 ISBN-13" : ""}；本题处理的是 10 位的 ISBN-10。`,
  };
}

export function notContestForm(found: string): Phrase {
  return {
    en: `Found ${found}; a contest input is written x-xxx-xxxxx-x, with an upper-case X.`,
    es: `Se ha encontrado ${found}; una entrada de concurso se escribe x-xxx-xxxxx-x, con la X mayúscula.`,
    ca: `S'ha trobat ${found}; una entrada de concurs s'escriu x-xxx-xxxxx-x, amb la X majúscula.`,
    zh: `读到 ${found}；比赛输入的格式为 x-xxx-xxxxx-x，且 X 为大写。`,
  };
}
