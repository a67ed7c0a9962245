import { plural } from "../../kit.ts";
import { bySection } from "../shared.ts";

const en = {
  statement: {
    valley:
      "A cell of a matrix of integers is a valley when its value is strictly smaller than that of each of its neighbours.",
    numbering: "Rows are numbered from 1, top to bottom, and columns from 1, left to right.",
    eight: "The neighbours of a cell are the up to eight cells that touch it at a side or a corner.",
    four: "The neighbours of a cell are the up to four cells that touch it at a side. Diagonal cells do not count.",
    withBorders:
      "A cell on the border can be a valley too: it just has fewer neighbours. The only cell of a 1×1 matrix is a valley.",
    withoutBorders:
      "A cell in the first or last row, or in the first or last column, is never a valley, but it does count as a neighbour.",
    matrix:
      "The first line holds the number of rows `R` and the number of columns `C`. Then come `R` lines of `C` integers each: the value `v` of each cell.",
    isValley: {
      title: "Is it a valley?",
      task: "Say whether a given cell is a valley.",
      input: "The last line holds the row `r` and the column `c` of the cell.",
      output: "`YES` if the cell is a valley, and `NO` if it is not.",
      rules: ["1 ≤ `r` ≤ `R` and 1 ≤ `c` ≤ `C`"],
    },
    valleys: {
      title: "All the valleys",
      task: "List all the valleys of a matrix.",
      output:
        "One line for each valley, with its row and its column separated by a space. The lines may come in any order. If there is no valley, print nothing.",
    },
    call: {
      matrix:
        "`a` is a list of `R` rows, each a list of `C` integers: the value `v` of each cell. Positions are indices, as in `a[i][j]`, so they count from 0.",
      isValley: {
        input: "`i` is the row of the cell, and `j` its column.",
        output: "`True` if the cell is a valley, and `False` if it is not.",
        rules: ["0 ≤ `i` < `R` and 0 ≤ `j` < `C`"],
      },
      valleys: { output: "A list of the valleys, each as `[i, j]`. If there is none, an empty list." },
    },
  },
  messages: {
    countsFromOne: "You may be counting positions from 1. In this function they are indices: which cell is a[0][0]?",
    outside: "It is outside the matrix.",
    row: "the cell's row",
    column: "the cell's column",
    neighbours: "Whether a cell has eight neighbours, or four with no diagonals.",
    borders: "Whether a cell on the border can be a valley.",
    source: "a traditional exercise of Spanish programming textbooks",
  },
  hints: {
    "counts-from-zero":
      "You may be treating positions as array indices. Check which number the statement gives the first row and column.",
    "allows-ties":
      "Your comparison may be too lenient. What does the statement ask for when two adjacent cells are equal?",
    "wrong-neighbours":
      "You may be comparing with a different set of neighbours. Check whether the statement counts diagonal cells.",
    "wrong-border-rule":
      "You may be treating the outer rows and columns differently from the statement. Check what it says about them.",
    "zeros-outside":
      "You may be reading cells outside the matrix, such as the zeros of a larger array. Are those neighbours?",
    "negative-index-wraps":
      "An index may be going below zero. In Python that raises no error: which cell does index -1 give you?",
    "row-and-column-swapped":
      "You may have the row and the column of a position the wrong way round. Which comes first in the statement?",
    "finds-peaks": "Your comparison may point the wrong way. Is a valley above its neighbours, or below them?",
    "first-line-unseen":
      "You may be skipping the neighbours in the first row and column. Look at the lower bound in your test of a position.",
    "last-line-unseen":
      "You may be skipping the neighbours in the last row and column. Look at the upper bound in your test of a position.",
  },
  picture: {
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
  },
};

const es: typeof en = {
  statement: {
    valley:
      "Una casilla de una matriz de enteros es un valle cuando su valor es estrictamente menor que el de cada una de sus vecinas.",
    numbering: "Las filas se numeran desde 1, de arriba abajo, y las columnas desde 1, de izquierda a derecha.",
    eight: "Las vecinas de una casilla son las que la tocan por un lado o por una esquina: ocho como mucho.",
    four: "Las vecinas de una casilla son las que la tocan por un lado: cuatro como mucho. Las diagonales no cuentan.",
    withBorders:
      "Una casilla del borde también puede ser un valle: solo tiene menos vecinas. La única casilla de una matriz de 1×1 es un valle.",
    withoutBorders:
      "Una casilla de la primera o la última fila, o de la primera o la última columna, nunca es un valle, pero sí cuenta como vecina.",
    matrix:
      "La primera línea contiene el número de filas `R` y el de columnas `C`. Siguen `R` líneas de `C` enteros cada una: el valor `v` de cada casilla.",
    isValley: {
      title: "¿Es un valle?",
      task: "Indica si una casilla dada es un valle.",
      input: "La última línea contiene la fila `r` y la columna `c` de la casilla.",
      output: "`YES` si la casilla es un valle y `NO` si no lo es.",
      rules: ["1 ≤ `r` ≤ `R` y 1 ≤ `c` ≤ `C`"],
    },
    valleys: {
      title: "Todos los valles",
      task: "Enumera todos los valles de una matriz.",
      output:
        "Una línea por cada valle, con su fila y su columna separadas por un espacio. Las líneas pueden ir en cualquier orden. Si no hay ningún valle, no escribas nada.",
    },
    call: {
      matrix:
        "`a` es una lista de `R` filas, cada una de ellas una lista de `C` enteros: el valor `v` de cada casilla. Las posiciones son índices, como en `a[i][j]`, así que empiezan en 0.",
      isValley: {
        input: "`i` es la fila de la casilla, y `j` su columna.",
        output: "`True` si la casilla es un valle y `False` si no lo es.",
        rules: ["0 ≤ `i` < `R` y 0 ≤ `j` < `C`"],
      },
      valleys: { output: "Una lista con los valles, cada uno como `[i, j]`. Si no hay ninguno, una lista vacía." },
    },
  },
  messages: {
    countsFromOne:
      "Puede que estés contando las posiciones desde 1. En esta función son índices: ¿qué casilla es a[0][0]?",
    outside: "Queda fuera de la matriz.",
    row: "la fila de la casilla",
    column: "la columna de la casilla",
    neighbours: "Si una casilla tiene ocho vecinas, o cuatro sin las diagonales.",
    borders: "Si una casilla del borde puede ser un valle.",
    source: "un ejercicio tradicional de los libros de programación en español",
  },
  hints: {
    "counts-from-zero":
      "Puede que trates las posiciones como índices de un array. Mira qué número da el enunciado a la primera fila y a la primera columna.",
    "allows-ties":
      "Puede que tu comparación sea demasiado permisiva. ¿Qué pide el enunciado cuando dos casillas vecinas son iguales?",
    "wrong-neighbours":
      "Puede que compares con otro conjunto de vecinas. Mira si el enunciado cuenta las casillas en diagonal.",
    "wrong-border-rule":
      "Puede que trates las filas y columnas del borde de otro modo que el enunciado. Mira qué dice de ellas.",
    "zeros-outside":
      "Puede que leas casillas de fuera de la matriz, como los ceros de un array más grande. ¿Son vecinas?",
    "negative-index-wraps":
      "Puede que un índice baje de cero. En Python eso no da error: ¿qué casilla te da el índice -1?",
    "row-and-column-swapped":
      "Puede que tengas al revés la fila y la columna de una posición. ¿Cuál va primero en el enunciado?",
    "finds-peaks": "Puede que tu comparación esté al revés. ¿Está un valle por encima de sus vecinas o por debajo?",
    "first-line-unseen":
      "Puede que te saltes las vecinas de la primera fila y la primera columna. Revisa el límite inferior al comprobar una posición.",
    "last-line-unseen":
      "Puede que te saltes las vecinas de la última fila y la última columna. Revisa el límite superior al comprobar una posición.",
  },
  picture: {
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
};

const ca: typeof en = {
  statement: {
    valley:
      "Una casella d'una matriu d'enters és una vall quan el seu valor és estrictament més petit que el de cadascuna de les seves veïnes.",
    numbering: "Les files es numeren des d'1, de dalt a baix, i les columnes des d'1, d'esquerra a dreta.",
    eight: "Les veïnes d'una casella són les que la toquen per un costat o per una cantonada: vuit com a molt.",
    four: "Les veïnes d'una casella són les que la toquen per un costat: quatre com a molt. Les diagonals no compten.",
    withBorders:
      "Una casella de la vora també pot ser una vall: només té menys veïnes. L'única casella d'una matriu d'1×1 és una vall.",
    withoutBorders:
      "Una casella de la primera o l'última fila, o de la primera o l'última columna, no és mai una vall, però sí que compta com a veïna.",
    matrix:
      "La primera línia conté el nombre de files `R` i el de columnes `C`. Segueixen `R` línies de `C` enters cadascuna: el valor `v` de cada casella.",
    isValley: {
      title: "És una vall?",
      task: "Digues si una casella donada és una vall.",
      input: "L'última línia conté la fila `r` i la columna `c` de la casella.",
      output: "`YES` si la casella és una vall i `NO` si no ho és.",
      rules: ["1 ≤ `r` ≤ `R` i 1 ≤ `c` ≤ `C`"],
    },
    valleys: {
      title: "Totes les valls",
      task: "Enumera totes les valls d'una matriu.",
      output:
        "Una línia per cada vall, amb la fila i la columna separades per un espai. Les línies poden anar en qualsevol ordre. Si no hi ha cap vall, no escriguis res.",
    },
    call: {
      matrix:
        "`a` és una llista de `R` files, cadascuna una llista de `C` enters: el valor `v` de cada casella. Les posicions són índexs, com a `a[i][j]`, així que comencen per 0.",
      isValley: {
        input: "`i` és la fila de la casella, i `j` la seva columna.",
        output: "`True` si la casella és una vall i `False` si no ho és.",
        rules: ["0 ≤ `i` < `R` i 0 ≤ `j` < `C`"],
      },
      valleys: { output: "Una llista amb les valls, cadascuna com a `[i, j]`. Si no n'hi ha cap, una llista buida." },
    },
  },
  messages: {
    countsFromOne: "Potser comptes les posicions des d'1. En aquesta funció són índexs: quina casella és a[0][0]?",
    outside: "Queda fora de la matriu.",
    row: "la fila de la casella",
    column: "la columna de la casella",
    neighbours: "Si una casella té vuit veïnes, o quatre sense les diagonals.",
    borders: "Si una casella de la vora pot ser una vall.",
    source: "un exercici tradicional dels llibres de programació en castellà",
  },
  hints: {
    "counts-from-zero":
      "Potser tractes les posicions com a índexs d'un vector. Mira quin número dona l'enunciat a la primera fila i a la primera columna.",
    "allows-ties":
      "Potser la teva comparació és massa permissiva. Què demana l'enunciat quan dues caselles veïnes són iguals?",
    "wrong-neighbours":
      "Potser compares amb un altre conjunt de veïnes. Mira si l'enunciat compta les caselles en diagonal.",
    "wrong-border-rule":
      "Potser tractes les files i columnes de la vora d'una altra manera que l'enunciat. Mira què en diu.",
    "zeros-outside": "Potser llegeixes caselles de fora de la matriu, com els zeros d'un vector més gran. Són veïnes?",
    "negative-index-wraps":
      "Potser un índex baixa de zero. En Python això no dona cap error: quina casella et dona l'índex -1?",
    "row-and-column-swapped":
      "Potser tens a l'inrevés la fila i la columna d'una posició. Quina va primer a l'enunciat?",
    "finds-peaks": "Potser tens la comparació a l'inrevés. Una vall és per sobre de les seves veïnes o per sota?",
    "first-line-unseen":
      "Potser et saltes les veïnes de la primera fila i la primera columna. Revisa el límit inferior en comprovar una posició.",
    "last-line-unseen":
      "Potser et saltes les veïnes de l'última fila i l'última columna. Revisa el límit superior en comprovar una posició.",
  },
  picture: {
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
};

const zh: typeof en = {
  statement: {
    valley: "在一个整数矩阵中，如果某个格子的值严格小于它的每一个相邻格子的值，就称它为谷。",
    numbering: "行从上到下、列从左到右，均从 1 开始编号。",
    eight: "相邻格子是指与它有公共边或公共顶点的格子，最多八个。",
    four: "相邻格子是指与它有公共边的格子，最多四个，斜向的格子不算。",
    withBorders: "边界上的格子也可以是谷，只是相邻格子较少。1×1 矩阵中唯一的格子是谷。",
    withoutBorders: "位于第一行、最后一行、第一列或最后一列的格子一定不是谷，但仍算作其他格子的相邻格子。",
    matrix: "第一行是行数 `R` 和列数 `C`。接下来 `R` 行，每行 `C` 个整数，即各个格子的值 `v`。",
    isValley: {
      title: "它是谷吗？",
      task: "请判断给定的格子是不是谷。",
      input: "最后一行是该格子的行号 `r` 和列号 `c`。",
      output: "如果该格子是谷，输出 `YES`，否则输出 `NO`。",
      rules: ["1 ≤ `r` ≤ `R`，1 ≤ `c` ≤ `C`"],
    },
    valleys: {
      title: "所有的谷",
      task: "请列出矩阵中所有的谷。",
      output: "每个谷输出一行，包含行号和列号，用一个空格隔开。各行的顺序不限。如果没有谷，则不输出任何内容。",
    },
    call: {
      matrix:
        "`a` 是由 `R` 行组成的列表，每行是 `C` 个整数的列表，即各个格子的值 `v`。位置是下标，与 `a[i][j]` 相同，从 0 开始。",
      isValley: {
        input: "`i` 是该格子所在的行，`j` 是它所在的列。",
        output: "如果该格子是谷，返回 `True`，否则返回 `False`。",
        rules: ["0 ≤ `i` < `R`，0 ≤ `j` < `C`"],
      },
      valleys: { output: "所有谷组成的列表，每个谷写作 `[i, j]`。如果没有谷，返回空列表。" },
    },
  },
  messages: {
    countsFromOne: "你可能是从 1 开始计位置的。在这个函数中位置是下标：a[0][0] 是哪个格子？",
    outside: "它在矩阵之外。",
    row: "格子的行号",
    column: "格子的列号",
    neighbours: "一个格子有八个相邻格，还是不含对角的四个。",
    borders: "边界上的格子能否是谷。",
    source: "西班牙语程序设计教材中的传统练习题",
  },
  hints: {
    "counts-from-zero": "你可能把位置当成了数组下标。看看题目中第一行和第一列的编号是几。",
    "allows-ties": "你的比较可能太宽松了。两个相邻格子相等时，题目是怎样要求的？",
    "wrong-neighbours": "你比较的相邻格子可能和题目不同。看看题目是否把斜对角的格子算在内。",
    "wrong-border-rule": "你对最外圈行列的处理可能和题目不同。看看题目是怎么说的。",
    "zeros-outside": "你可能读到了矩阵之外的格子，比如大数组里的 0。它们算相邻格子吗？",
    "negative-index-wraps": "某个下标可能小于 0 了。在 Python 中这不会报错：下标 -1 取到的是哪个格子？",
    "row-and-column-swapped": "你可能把位置的行和列弄反了。题目中哪个在前？",
    "finds-peaks": "你的比较方向可能反了。谷比相邻格子高，还是低？",
    "first-line-unseen": "你可能跳过了位于第一行和第一列的相邻格子。检查一下判断位置时的下界。",
    "last-line-unseen": "你可能跳过了位于最后一行和最后一列的相邻格子。检查一下判断位置时的上界。",
  },
  picture: {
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

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
