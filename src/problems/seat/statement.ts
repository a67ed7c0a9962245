import type { Translated, Wording } from "../../kit.ts";

export const statement: Translated<Wording> = {
  en: {
    task: [
      "The desks of a classroom form `M` rows and `N` columns, both numbered from 1. The teacher knows of `D` pairs of pupils who chat. The two pupils of a pair sit side by side, or one just behind the other.",
      "The teacher will open exactly `K` aisles between rows and `L` aisles between columns. Each aisle crosses the whole room, and aisle `i` runs between row (or column) `i` and `i+1`. A pair stops chatting when an aisle passes between its two pupils. Choose the aisles that stop the most pairs.",
    ],
    input:
      "The first line holds `M`, `N`, `K`, `L` and `D`. Each of the next `D` lines holds `r1 c1 r2 c2`: the row and column of one pupil of a pair, then those of the other. A pair that is listed several times counts each time.",
    output:
      "Two lines: first the `K` aisles between rows, then the `L` aisles between columns. Each line is in increasing order, with single spaces. A line with no aisles is empty.",
    rules: ["0 ≤ `K` \\< `M` and 0 ≤ `L` \\< `N`", "Exactly one choice of aisles is best."],
  },
  es: {
    title: "Pasillos en el aula",
    task: [
      "Los pupitres de un aula forman `M` filas y `N` columnas, numeradas desde 1. La profesora sabe de `D` parejas de alumnos que charlan. Los dos alumnos de una pareja se sientan uno al lado del otro, o uno justo detrás del otro.",
      "La profesora abrirá exactamente `K` pasillos entre filas y `L` pasillos entre columnas. Cada pasillo cruza toda el aula, y el pasillo `i` pasa entre la fila (o columna) `i` y la `i+1`. Una pareja deja de charlar cuando un pasillo pasa entre sus dos alumnos. Elige los pasillos que hacen callar a más parejas.",
    ],
    input:
      "La primera línea contiene `M`, `N`, `K`, `L` y `D`. Cada una de las `D` líneas siguientes contiene `r1 c1 r2 c2`: la fila y la columna de un alumno de una pareja, y luego las del otro. Una pareja que aparece varias veces cuenta cada vez.",
    output:
      "Dos líneas: primero los `K` pasillos entre filas y luego los `L` pasillos entre columnas. Cada línea va en orden creciente, con un espacio entre números. Una línea sin pasillos queda vacía.",
    rules: ["0 ≤ `K` \\< `M` y 0 ≤ `L` \\< `N`", "Hay una única elección óptima de pasillos."],
  },
  ca: {
    title: "Passadissos a l'aula",
    task: [
      "Els pupitres d'una aula formen `M` files i `N` columnes, numerades des d'1. La professora sap de `D` parelles d'alumnes que xerren. Els dos alumnes d'una parella seuen de costat, o l'un just darrere de l'altre.",
      "La professora obrirà exactament `K` passadissos entre files i `L` passadissos entre columnes. Cada passadís travessa tota l'aula, i el passadís `i` passa entre la fila (o columna) `i` i la `i+1`. Una parella deixa de xerrar quan un passadís passa entre els seus dos alumnes. Tria els passadissos que fan callar més parelles.",
    ],
    input:
      "La primera línia conté `M`, `N`, `K`, `L` i `D`. Cadascuna de les `D` línies següents conté `r1 c1 r2 c2`: la fila i la columna d'un alumne d'una parella, i després les de l'altre. Una parella que apareix diverses vegades compta cada vegada.",
    output:
      "Dues línies: primer els `K` passadissos entre files i després els `L` passadissos entre columnes. Cada línia va en ordre creixent, amb un espai entre nombres. Una línia sense passadissos queda buida.",
    rules: ["0 ≤ `K` \\< `M` i 0 ≤ `L` \\< `N`", "Hi ha una única tria òptima de passadissos."],
  },
  zh: {
    title: "排座椅",
    task: [
      "教室里的课桌排成 `M` 行 `N` 列，行列均从 1 开始编号。老师知道有 `D` 对同学爱讲话，每一对的两人或左右相邻，或前后相邻。",
      "老师要在行与行之间恰好留出 `K` 条过道，在列与列之间恰好留出 `L` 条过道。每条过道贯穿整个教室，过道 `i` 位于第 `i` 行（或列）与第 `i+1` 行（或列）之间。一对同学只要被过道隔开，就不再讲话。请选择过道的位置，使被隔开的对数最多。",
    ],
    input:
      "第一行是 `M`、`N`、`K`、`L` 和 `D`。接下来 `D` 行，每行是 `r1 c1 r2 c2`，依次为一对同学中两人的行号和列号。同一对若出现多次，则每次都计数。",
    output:
      "共两行：第一行是 `K` 条行间过道，第二行是 `L` 条列间过道。每行按从小到大的顺序输出，用一个空格隔开。没有过道的那一行留空。",
    rules: ["0 ≤ `K` \\< `M`，0 ≤ `L` \\< `N`", "最优方案唯一。"],
  },
};
