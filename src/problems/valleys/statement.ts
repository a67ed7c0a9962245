import type { Translated, Wording } from "../../kit.ts";
import { bullets, retold } from "../shared.ts";
import { type Options, toRules } from "./solve.ts";

/** What both problems say, with a sentence for each value of each option. */
const SHARED = {
  en: {
    valley:
      "A cell of a matrix of integers is a valley when its value is strictly smaller than that of each of its neighbours. Rows are numbered from 1, top to bottom, and columns from 1, left to right.",
    eight: "The neighbours of a cell are the up to eight cells that touch it at a side or a corner.",
    four: "The neighbours of a cell are the up to four cells that touch it at a side. Diagonal cells do not count.",
    withBorders:
      "A cell on the border can be a valley too: it just has fewer neighbours. The only cell of a 1×1 matrix is a valley.",
    withoutBorders:
      "A cell in the first or last row, or in the first or last column, is never a valley, but it does count as a neighbour.",
    matrix:
      "The first line holds the number of rows `R` and the number of columns `C`. Then come `R` lines of `C` integers each: the value `v` of each cell.",
  },
  es: {
    valley:
      "Una casilla de una matriz de enteros es un valle cuando su valor es estrictamente menor que el de cada una de sus vecinas. Las filas se numeran desde 1, de arriba abajo, y las columnas desde 1, de izquierda a derecha.",
    eight: "Las vecinas de una casilla son las que la tocan por un lado o por una esquina: ocho como mucho.",
    four: "Las vecinas de una casilla son las que la tocan por un lado: cuatro como mucho. Las diagonales no cuentan.",
    withBorders:
      "Una casilla del borde también puede ser un valle: solo tiene menos vecinas. La única casilla de una matriz de 1×1 es un valle.",
    withoutBorders:
      "Una casilla de la primera o la última fila, o de la primera o la última columna, nunca es un valle, pero sí cuenta como vecina.",
    matrix:
      "La primera línea contiene el número de filas `R` y el de columnas `C`. Siguen `R` líneas de `C` enteros cada una: el valor `v` de cada casilla.",
  },
  ca: {
    valley:
      "Una casella d'una matriu d'enters és una vall quan el seu valor és estrictament més petit que el de cadascuna de les seves veïnes. Les files es numeren des d'1, de dalt a baix, i les columnes des d'1, d'esquerra a dreta.",
    eight: "Les veïnes d'una casella són les que la toquen per un costat o per una cantonada: vuit com a molt.",
    four: "Les veïnes d'una casella són les que la toquen per un costat: quatre com a molt. Les diagonals no compten.",
    withBorders:
      "Una casella de la vora també pot ser una vall: només té menys veïnes. L'única casella d'una matriu d'1×1 és una vall.",
    withoutBorders:
      "Una casella de la primera o l'última fila, o de la primera o l'última columna, no és mai una vall, però sí que compta com a veïna.",
    matrix:
      "La primera línia conté el nombre de files `R` i el de columnes `C`. Segueixen `R` línies de `C` enters cadascuna: el valor `v` de cada casella.",
  },
  zh: {
    valley:
      "在一个整数矩阵中，如果某个格子的值严格小于它的每一个相邻格子的值，就称它为谷。行从上到下、列从左到右，均从 1 开始编号。",
    eight: "相邻格子是指与它有公共边或公共顶点的格子，最多八个。",
    four: "相邻格子是指与它有公共边的格子，最多四个，斜向的格子不算。",
    withBorders: "边界上的格子也可以是谷，只是相邻格子较少。1×1 矩阵中唯一的格子是谷。",
    withoutBorders: "位于第一行、最后一行、第一列或最后一列的格子一定不是谷，但仍算作其他格子的相邻格子。",
    matrix: "第一行是行数 `R` 和列数 `C`。接下来 `R` 行，每行 `C` 个整数，即各个格子的值 `v`。",
  },
};

export const credit = retold({
  en: "a traditional exercise of Spanish programming textbooks",
  es: "un ejercicio tradicional de los libros de programación en español",
  ca: "un exercici tradicional dels llibres de programació en castellà",
  zh: "西班牙语程序设计教材中的传统练习题",
});

/** Puts the definition in force, and the format of the matrix, before a problem's own words. */
function valleyStatement(own: Translated<Wording>): (options: Options) => Translated<Wording> {
  return (options) => {
    const { diagonals, borders } = toRules(options);
    const inLanguage = (language: keyof typeof SHARED): Wording => {
      const shared = SHARED[language];
      const rules = bullets(
        diagonals ? shared.eight : shared.four,
        borders ? shared.withBorders : shared.withoutBorders,
      );
      const { task, input = [], ...rest } = own[language];
      return { ...rest, task: [shared.valley, rules, task].flat(), input: [shared.matrix, input].flat() };
    };
    return { en: inLanguage("en"), es: inLanguage("es"), ca: inLanguage("ca"), zh: inLanguage("zh") };
  };
}

export const isValleyStatement = valleyStatement({
  en: {
    task: "Say whether a given cell is a valley.",
    input: "The last line holds the row `r` and the column `c` of the cell.",
    output: "`YES` if the cell is a valley, and `NO` if it is not.",
    rules: ["1 ≤ `r` ≤ `R` and 1 ≤ `c` ≤ `C`"],
  },
  es: {
    title: "¿Es un valle?",
    task: "Indica si una casilla dada es un valle.",
    input: "La última línea contiene la fila `r` y la columna `c` de la casilla.",
    output: "`YES` si la casilla es un valle y `NO` si no lo es.",
    rules: ["1 ≤ `r` ≤ `R` y 1 ≤ `c` ≤ `C`"],
  },
  ca: {
    title: "És una vall?",
    task: "Digues si una casella donada és una vall.",
    input: "L'última línia conté la fila `r` i la columna `c` de la casella.",
    output: "`YES` si la casella és una vall i `NO` si no ho és.",
    rules: ["1 ≤ `r` ≤ `R` i 1 ≤ `c` ≤ `C`"],
  },
  zh: {
    title: "它是谷吗？",
    task: "请判断给定的格子是不是谷。",
    input: "最后一行是该格子的行号 `r` 和列号 `c`。",
    output: "如果该格子是谷，输出 `YES`，否则输出 `NO`。",
    rules: ["1 ≤ `r` ≤ `R`，1 ≤ `c` ≤ `C`"],
  },
});

export const valleysStatement = valleyStatement({
  en: {
    task: "List all the valleys of a matrix.",
    output:
      "One line for each valley, with its row and its column separated by a space. The lines may come in any order. If there is no valley, print nothing.",
  },
  es: {
    title: "Todos los valles",
    task: "Enumera todos los valles de una matriz.",
    output:
      "Una línea por cada valle, con su fila y su columna separadas por un espacio. Las líneas pueden ir en cualquier orden. Si no hay ningún valle, no escribas nada.",
  },
  ca: {
    title: "Totes les valls",
    task: "Enumera totes les valls d'una matriu.",
    output:
      "Una línia per cada vall, amb la fila i la columna separades per un espai. Les línies poden anar en qualsevol ordre. Si no hi ha cap vall, no escriguis res.",
  },
  zh: {
    title: "所有的谷",
    task: "请列出矩阵中所有的谷。",
    output: "每个谷输出一行，包含行号和列号，用一个空格隔开。各行的顺序不限。如果没有谷，则不输出任何内容。",
  },
});
