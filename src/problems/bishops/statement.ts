import type { Translated, Wording } from "../../kit.ts";

export const statement: Translated<Wording> = {
  en: {
    task: [
      "Some bishops stand on a rectangular board. Two of them threaten each other when they are on the same diagonal and no other bishop stands between them. List all the threats.",
      "Rows are numbered from 1, top to bottom, and columns from 1, left to right.",
    ],
    input:
      "The first line holds the number of rows `R` and the number of columns `C`. Then come `R` lines of `C` characters each: `X` is a bishop, and `.` is an empty square.",
    output:
      "One line `(r1,c1)<->(r2,c2)`, with no spaces, for each bishop at row `r1` and column `c1` that threatens one at row `r2` and column `c2`. Each pair thus appears twice, once from each side. The lines may come in any order. If there is no threat, print nothing.",
    rules: [],
  },
  es: {
    title: "Alfiles que se amenazan",
    task: [
      "En un tablero rectangular hay algunos alfiles. Dos de ellos se amenazan cuando están en la misma diagonal y no hay ningún otro alfil entre ambos. Enumera todas las amenazas.",
      "Las filas se numeran desde 1, de arriba abajo, y las columnas desde 1, de izquierda a derecha.",
    ],
    input:
      "La primera línea contiene el número de filas `R` y el de columnas `C`. Siguen `R` líneas de `C` caracteres cada una: `X` es un alfil y `.` es una casilla vacía.",
    output:
      "Una línea `(r1,c1)<->(r2,c2)`, sin espacios, por cada alfil de la fila `r1` y la columna `c1` que amenaza a otro de la fila `r2` y la columna `c2`. Así, cada pareja aparece dos veces, una en cada sentido. Las líneas pueden ir en cualquier orden. Si no hay amenazas, no escribas nada.",
    rules: [],
  },
  ca: {
    title: "Alfils que s'amenacen",
    task: [
      "En un tauler rectangular hi ha uns quants alfils. Dos alfils s'amenacen quan són a la mateixa diagonal i no n'hi ha cap altre entremig. Enumera totes les amenaces.",
      "Les files es numeren des d'1, de dalt a baix, i les columnes des d'1, d'esquerra a dreta.",
    ],
    input:
      "La primera línia conté el nombre de files `R` i el de columnes `C`. Segueixen `R` línies de `C` caràcters cadascuna: `X` és un alfil i `.` és una casella buida.",
    output:
      "Una línia `(r1,c1)<->(r2,c2)`, sense espais, per cada alfil de la fila `r1` i la columna `c1` que n'amenaça un de la fila `r2` i la columna `c2`. Així, cada parella apareix dues vegades, una en cada sentit. Les línies poden anar en qualsevol ordre. Si no hi ha cap amenaça, no escriguis res.",
    rules: [],
  },
  zh: {
    title: "互相威胁的象",
    task: [
      "一张矩形棋盘上摆着若干个国际象棋的象。如果两个象位于同一条斜线上，且它们之间没有别的象，那么它们互相威胁。请列出所有的威胁关系。",
      "行从上到下、列从左到右，均从 1 开始编号。",
    ],
    input: "第一行是行数 `R` 和列数 `C`。接下来 `R` 行，每行 `C` 个字符：`X` 表示象，`.` 表示空格子。",
    output:
      "若第 `r1` 行第 `c1` 列的象威胁第 `r2` 行第 `c2` 列的象，则输出一行 `(r1,c1)<->(r2,c2)`，其中不含空格。因此每一对象会出现两次，两个方向各一次。各行的顺序不限。如果没有任何威胁，则不输出任何内容。",
    rules: [],
  },
};
