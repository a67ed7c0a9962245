import { plural, type Translated } from "../../kit.ts";

const en = {
  rule: (diagonals: boolean, borders: boolean): string =>
    `A valley is lower than all its ${diagonals ? "neighbours, diagonal ones included" : "neighbours above, below, left and right"}${borders ? "" : ", and is not on the border"}.`,

  valleys: (count: number): string => plural("en", count, "# valley", "# valleys"),
  found: (cells: string[], more: number): string =>
    `This matrix has ${cells.join(", ")}${more > 0 ? ` and ${more} more` : ""}.`,
  noneFound: "This matrix has none.",
  valley: "valley",
  interior: "inside the border",

  verdict: (cell: string, isValley: boolean): string => `${cell} is ${isValley ? "a" : "not a"} valley`,
  /** The next four are its reasons. */
  because: (value: number, reasons: string[]): string => `This cell, which holds ${value}, ${reasons.join(" and ")}.`,
  onBorder: "is on the border",
  notLower: (cells: string[]): string => `is not lower than ${cells.join(", ")}`,
  lower: (count: number): string =>
    plural("en", count, "is lower than its # neighbour", "is lower than its # neighbours"),
  alone: "has no neighbours",
  closeUp: "Above, a close-up. Below, the whole matrix.",
  cell: "the cell",
  higher: "higher neighbour",
  blocker: "lower or equal neighbour",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    rule: (diagonals, borders) =>
      `Un valle es menor que todas sus ${diagonals ? "vecinas, incluidas las diagonales" : "vecinas de arriba, abajo, izquierda y derecha"}${borders ? "" : ", y no está en el borde"}.`,

    valleys: (count) => plural("es", count, "# valle", "# valles"),
    found: (cells, more) => `Esta matriz tiene ${cells.join(", ")}${more > 0 ? ` y ${more} más` : ""}.`,
    noneFound: "Esta matriz no tiene ninguno.",
    valley: "valle",
    interior: "interior, sin el borde",

    verdict: (cell, isValley) => `${cell} ${isValley ? "es" : "no es"} un valle`,
    because: (value, reasons) => `Esta casilla, que vale ${value}, ${reasons.join(" y ")}.`,
    onBorder: "está en el borde",
    notLower: (cells) => `no es menor que ${cells.join(", ")}`,
    lower: (count) => plural("es", count, "es menor que su única vecina", "es menor que sus # vecinas"),
    alone: "no tiene vecinas",
    closeUp: "Arriba, un detalle. Abajo, la matriz entera.",
    cell: "la casilla",
    higher: "vecina mayor",
    blocker: "vecina menor o igual",
  },
  ca: {
    rule: (diagonals, borders) =>
      `Una vall és més petita que totes les seves ${diagonals ? "veïnes, incloses les diagonals" : "veïnes de dalt, de baix, de l'esquerra i de la dreta"}${borders ? "" : ", i no és a la vora"}.`,

    valleys: (count) => plural("ca", count, "# vall", "# valls"),
    found: (cells, more) => `Aquesta matriu té ${cells.join(", ")}${more > 0 ? ` i ${more} més` : ""}.`,
    noneFound: "Aquesta matriu no en té cap.",
    valley: "vall",
    interior: "interior, sense la vora",

    verdict: (cell, isValley) => `${cell} ${isValley ? "és" : "no és"} una vall`,
    because: (value, reasons) => `Aquesta casella, que val ${value}, ${reasons.join(" i ")}.`,
    onBorder: "és a la vora",
    notLower: (cells) => `no és més petita que ${cells.join(", ")}`,
    lower: (count) =>
      plural("ca", count, "és més petita que la seva única veïna", "és més petita que les seves # veïnes"),
    alone: "no té veïnes",
    closeUp: "A dalt, un detall. A baix, la matriu sencera.",
    cell: "la casella",
    higher: "veïna més gran",
    blocker: "veïna més petita o igual",
  },
  zh: {
    rule: (diagonals, borders) =>
      `谷小于它${diagonals ? "所有的相邻格子（包括斜向的）" : "上下左右所有的相邻格子"}${borders ? "" : "，且不在边界上"}。`,

    valleys: (count) => `${count} 个谷`,
    found: (cells, more) => `这个矩阵的谷有 ${cells.join("、")}${more > 0 ? `，以及另外 ${more} 个` : ""}。`,
    noneFound: "这个矩阵没有谷。",
    valley: "谷",
    interior: "边界以内",

    verdict: (cell, isValley) => `${cell} ${isValley ? "是" : "不是"}谷`,
    because: (value, reasons) => `这个格子的值为 ${value}，它${reasons.join("，而且")}。`,
    onBorder: "在边界上",
    notLower: (cells) => `不小于 ${cells.join("、")}`,
    lower: (count) => `小于相邻的 ${count} 个格子`,
    alone: "没有相邻格子",
    closeUp: "上图是局部放大，下图是整个矩阵。",
    cell: "给定的格子",
    higher: "更大的相邻格子",
    blocker: "更小或相等的相邻格子",
  },
};
