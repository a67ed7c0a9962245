import { plural, type Translated } from "../../kit.ts";

const en = {
  title: (separated: number, pairs: number): string =>
    `${separated} of ${plural("en", pairs, "# pair", "# pairs")} separated`,
  caption: (size: string, byRows: string, byCols: string): string =>
    `The ${size} room gets ${byRows} and ${byCols}. The right and bottom edges show how many pairs each gap would separate, and the aisles take the highest.`,
  noAisle: (ofRows: boolean): string => `no aisle between ${ofRows ? "rows" : "columns"}`,
  oneAisle: (ofRows: boolean, after: number): string => `an aisle after ${ofRows ? "row" : "column"} ${after}`,
  fewAisles: (ofRows: boolean, after: readonly number[]): string =>
    `aisles after ${ofRows ? "rows" : "columns"} ${after.join(", ")}`,
  manyAisles: (ofRows: boolean, count: number): string => `${count} aisles between ${ofRows ? "rows" : "columns"}`,
  aisle: "aisle",
  separated: "separated pair",
  chatting: "still chatting",
  noDesks: "The desks are left out, and each pair is one mark.",
  repeats: "A repeated pair counts each time, but shows once.",
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
    title: (separated, pairs) => `Parejas separadas: ${separated} de ${pairs}`,
    caption: (size, byRows, byCols) =>
      `El aula de ${size} queda ${byRows} y ${byCols}. Los bordes derecho e inferior indican cuántas parejas separaría cada hueco, y los pasillos ocupan los que más separan.`,
    noAisle: (ofRows) => `sin pasillos entre ${ofRows ? "filas" : "columnas"}`,
    oneAisle: (ofRows, after) => `con un pasillo tras la ${ofRows ? "fila" : "columna"} ${after}`,
    fewAisles: (ofRows, after) => `con pasillos tras las ${ofRows ? "filas" : "columnas"} ${after.join(", ")}`,
    manyAisles: (ofRows, count) => `con ${count} pasillos entre ${ofRows ? "filas" : "columnas"}`,
    aisle: "pasillo",
    separated: "pareja separada",
    chatting: "siguen charlando",
    noDesks: "Se omiten los pupitres, y cada pareja es una sola marca.",
    repeats: "Una pareja repetida cuenta cada vez, pero se dibuja solo una.",
  },
  ca: {
    title: (separated, pairs) => `Parelles separades: ${separated} sobre ${pairs}`,
    caption: (size, byRows, byCols) =>
      `L'aula ${size} queda ${byRows} i ${byCols}. Les vores dreta i inferior indiquen quantes parelles separaria cada espai, i els passadissos ocupen els que en separen més.`,
    noAisle: (ofRows) => `sense passadissos entre ${ofRows ? "files" : "columnes"}`,
    oneAisle: (ofRows, after) => `amb un passadís després de la ${ofRows ? "fila" : "columna"} ${after}`,
    fewAisles: (ofRows, after) => `amb passadissos després de les ${ofRows ? "files" : "columnes"} ${after.join(", ")}`,
    manyAisles: (ofRows, count) => `amb ${count} passadissos entre ${ofRows ? "files" : "columnes"}`,
    aisle: "passadís",
    separated: "parella separada",
    chatting: "encara xerren",
    noDesks: "S'ometen els pupitres, i cada parella és una sola marca.",
    repeats: "Una parella repetida compta cada vegada, però només es dibuixa un cop.",
  },
  zh: {
    title: (separated, pairs) => `${pairs} 对同学中隔开了 ${separated} 对`,
    caption: (size, byRows, byCols) =>
      `在 ${size} 的教室里，${byRows}，${byCols}。右侧和下方标出了每个空隙能隔开的对数，过道选在对数最多的位置。`,
    noAisle: (ofRows) => `${ofRows ? "行" : "列"}间没有过道`,
    oneAisle: (ofRows, after) => `第 ${after} ${ofRows ? "行" : "列"}之后有一条过道`,
    fewAisles: (ofRows, after) => `第 ${after.join("、")} ${ofRows ? "行" : "列"}之后各有一条过道`,
    manyAisles: (ofRows, count) => `${ofRows ? "行" : "列"}间有 ${count} 条过道`,
    aisle: "过道",
    separated: "被隔开的一对",
    chatting: "仍在讲话",
    noDesks: "图中省略了课桌，每一对同学只画一个标记。",
    repeats: "重复的一对每次都计数，但只画一次。",
  },
};
