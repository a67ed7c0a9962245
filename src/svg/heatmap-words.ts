import type { Translated } from "../text/language.ts";

const en = {
  flat: (value: number): string => `every cell is ${value}`,
  range: (lowest: number, highest: number): string => `darker is higher: ${lowest} to ${highest}`,
  noNumbers: "The numbers are left out of the grid, as they would be too small to read.",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    flat: (value) => `todas las casillas valen ${value}`,
    range: (lowest, highest) => `más oscuro, mayor: ${lowest} a ${highest}`,
    noNumbers: "Se omiten los números de la cuadrícula, porque serían demasiado pequeños para leerlos.",
  },
  ca: {
    flat: (value) => `totes les caselles valen ${value}`,
    range: (lowest, highest) => `més fosc, més gran: ${lowest} a ${highest}`,
    noNumbers: "S'ometen els nombres de la graella, perquè serien massa petits per llegir-los.",
  },
  zh: {
    flat: (value) => `每个格子都是 ${value}`,
    range: (lowest, highest) => `颜色越深，值越大：${lowest} 到 ${highest}`,
    noNumbers: "格子里的数字太小，无法看清，因此省略。",
  },
};
