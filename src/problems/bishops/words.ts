import { plural } from "../../kit.ts";
import { bySection } from "../shared.ts";

const en = {
  statement: {
    title: "Threatening bishops",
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
  messages: {
    source: "Jutge.org, problem P67340",
  },
  hints: {
    "sees-through-bishops":
      "Your bishops may be seeing through one another. What should happen when three stand on one diagonal?",
    "one-direction-only": "You may be listing each pair only once. A threat is mutual: see how the samples show that.",
    "one-diagonal-only":
      "You may be following only one of the diagonals through a square. In how many directions can a bishop move?",
    "adjacent-squares-only": "You may be looking only one square away. Does an empty square stop a bishop?",
    "counts-from-zero":
      "You may be printing array indices. Check which number the statement gives the first row and column.",
    "column-before-row":
      "You may be printing positions as (x,y). Check which comes first in the statement, the row or the column.",
    "first-line-unseen":
      "Your bishops may never see into the first row or column. Look at the lower bound that ends a walk.",
    "last-line-unseen":
      "Your bishops may never see into the last row or column. Look at the upper bound that ends a walk.",
    "threats-twice":
      "You may be printing each line twice. If you print both directions of a pair at once, how often do you find that pair?",
  },
  picture: {
    title: (threats: number): string => plural("en", threats, "# threat", "# threats"),
    caption: (size: string, bishops: number, pairs: number): string =>
      `The ${size} board has ${plural("en", bishops, "# bishop", "# bishops")}, with ${plural("en", pairs, "# pair", "# pairs")} on a diagonal and no bishop in between. Each such pair makes two threats, one each way.`,
    threatened: "threatened bishop",
    safe: "safe bishop",
    threat: "a threat each way",
  },
};

const es: typeof en = {
  statement: {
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
  messages: {
    source: "Jutge.org, problema P67340",
  },
  hints: {
    "sees-through-bishops":
      "Puede que tus alfiles vean unos a través de otros. ¿Qué debe pasar cuando hay tres en una diagonal?",
    "one-direction-only":
      "Puede que escribas cada pareja una sola vez. Una amenaza es mutua: mira cómo lo muestran los ejemplos.",
    "one-diagonal-only":
      "Puede que sigas solo una de las diagonales de cada casilla. ¿En cuántas direcciones se mueve un alfil?",
    "adjacent-squares-only": "Puede que mires solo a una casilla de distancia. ¿Detiene a un alfil una casilla vacía?",
    "counts-from-zero":
      "Puede que escribas índices de un array. Mira qué número da el enunciado a la primera fila y a la primera columna.",
    "column-before-row":
      "Puede que escribas las posiciones como (x,y). Mira qué va primero en el enunciado, la fila o la columna.",
    "first-line-unseen":
      "Puede que tus alfiles nunca vean la primera fila ni la primera columna. Revisa el límite inferior que termina un recorrido.",
    "last-line-unseen":
      "Puede que tus alfiles nunca vean la última fila ni la última columna. Revisa el límite superior que termina un recorrido.",
    "threats-twice":
      "Puede que escribas cada línea dos veces. Si escribes a la vez los dos sentidos de una pareja, ¿cuántas veces encuentras esa pareja?",
  },
  picture: {
    title: (threats) => plural("es", threats, "# amenaza", "# amenazas"),
    caption: (size, bishops, pairs) =>
      `El tablero de ${size} tiene ${plural("es", bishops, "# alfil", "# alfiles")}, con ${plural("es", pairs, "# pareja", "# parejas")} en una misma diagonal y sin otro alfil en medio. Cada pareja así da dos amenazas, una en cada sentido.`,
    threatened: "alfil amenazado",
    safe: "alfil a salvo",
    threat: "una amenaza en cada sentido",
  },
};

const ca: typeof en = {
  statement: {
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
  messages: {
    source: "Jutge.org, problema P67340",
  },
  hints: {
    "sees-through-bishops":
      "Potser els teus alfils veuen els uns a través dels altres. Què ha de passar quan n'hi ha tres en una diagonal?",
    "one-direction-only":
      "Potser escrius cada parella una sola vegada. Una amenaça és mútua: mira com ho mostren els exemples.",
    "one-diagonal-only":
      "Potser només segueixes una de les diagonals de cada casella. En quantes direccions es mou un alfil?",
    "adjacent-squares-only": "Potser només mires a una casella de distància. Una casella buida atura un alfil?",
    "counts-from-zero":
      "Potser escrius índexs d'un vector. Mira quin número dona l'enunciat a la primera fila i a la primera columna.",
    "column-before-row":
      "Potser escrius les posicions com a (x,y). Mira què va primer a l'enunciat, la fila o la columna.",
    "first-line-unseen":
      "Potser els teus alfils no veuen mai la primera fila ni la primera columna. Revisa el límit inferior que acaba un recorregut.",
    "last-line-unseen":
      "Potser els teus alfils no veuen mai l'última fila ni l'última columna. Revisa el límit superior que acaba un recorregut.",
    "threats-twice":
      "Potser escrius cada línia dues vegades. Si escrius alhora els dos sentits d'una parella, quantes vegades trobes aquesta parella?",
  },
  picture: {
    title: (threats) => plural("ca", threats, "# amenaça", "# amenaces"),
    caption: (size, bishops, pairs) =>
      `El tauler ${size} té ${plural("ca", bishops, "# alfil", "# alfils")}, amb ${plural("ca", pairs, "# parella", "# parelles")} en una mateixa diagonal i sense cap alfil entremig. Cada parella així fa dues amenaces, una en cada sentit.`,
    threatened: "alfil amenaçat",
    safe: "alfil fora de perill",
    threat: "una amenaça en cada sentit",
  },
};

const zh: typeof en = {
  statement: {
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
  messages: {
    source: "Jutge.org 题目 P67340",
  },
  hints: {
    "sees-through-bishops": "你的象可能看穿了别的象。同一条斜线上有三个象时，应该怎样？",
    "one-direction-only": "你可能每一对只输出了一次。威胁是相互的：看看样例是怎样表示的。",
    "one-diagonal-only": "你可能只检查了经过格子的一条斜线。象可以朝几个方向走？",
    "adjacent-squares-only": "你可能只看了相邻的一格。空格子会挡住象吗？",
    "counts-from-zero": "你输出的可能是数组下标。看看题目中第一行和第一列的编号是几。",
    "column-before-row": "你可能按 (x,y) 输出了位置。看看题目中行和列哪个在前。",
    "first-line-unseen": "你的象可能看不到第一行和第一列。检查一下结束搜索的下界。",
    "last-line-unseen": "你的象可能看不到最后一行和最后一列。检查一下结束搜索的上界。",
    "threats-twice": "你可能把每一行输出了两遍。如果一次输出一对象的两个方向，这一对会被找到几次？",
  },
  picture: {
    title: (threats) => `${threats} 个威胁关系`,
    caption: (size, bishops, pairs) =>
      `${size} 的棋盘上有 ${bishops} 个象，其中 ${pairs} 对位于同一条斜线上，且中间没有别的象。每一对产生两个威胁关系，两个方向各一个。`,
    threatened: "受威胁的象",
    safe: "安全的象",
    threat: "互相威胁",
  },
};

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
