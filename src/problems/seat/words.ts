import { type Cell, plural } from "../../kit.ts";
import { bySection } from "../shared.ts";

const en = {
  statement: {
    title: "Classroom aisles",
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
  messages: {
    seatRow: "a seat's row",
    seatColumn: "a seat's column",
    seat: "a seat, like [4,2]",
    rows: "the number of rows (M)",
    columns: "the number of columns (N)",
    rowAisles: "the number of aisles between rows (K)",
    columnAisles: "the number of aisles between columns (L)",
    pairCount: "the number of pairs (D)",
    twoSeats: "two seats, like [[4,2],[4,3]]",
    pair: "pair",
    onePlanIsBest: "Exactly one plan is best.",
    workUnit: "rows, columns and pairs",
    spaceTooMany: (line: number): string => `Line ${line} has a space too many.`,
    notAnAisle: (line: number, found: string, ofRows: boolean): string =>
      `Line ${line} holds ${found}, which is not the number of an aisle between ${ofRows ? "rows" : "columns"}.`,
    wrongCount: (line: number, isShort: boolean, count: number, ofRows: boolean): string =>
      `Line ${line} holds too ${isShort ? "few" : "many"} aisles: the input asks for ${count} between ${ofRows ? "rows" : "columns"}.`,
    notAscending: (line: number): string => `Line ${line} is not in strictly ascending order.`,
    notBest: (line: number, pairs: number): string =>
      `The aisles on line ${line} separate ${plural("en", pairs, "# pair", "# pairs")}; others separate more.`,
    outside: (seat: Cell, rows: number, cols: number): string =>
      `Found the seat (${seat}) outside the room; expected rows 1 to ${rows} and columns 1 to ${cols}.`,
    apart: (one: Cell, other: Cell): string =>
      `Found the seats (${one}) and (${other}); expected adjacent seats, in one row or one column.`,
    tied: (one: number, other: number, ofRows: boolean): string =>
      `Found that the aisles after ${ofRows ? "rows" : "columns"} ${one} and ${other} are equally good; a contest input has exactly one best plan.`,
    shouldEnd: (line: number): string => `The output should end before line ${line}.`,
  },
  hints: {
    "first-seat-taken":
      "You may be assuming that a pair's first seat is the upper or left one. Try a pair written the other way round.",
    "aisles-unsorted":
      "You may be printing the aisles in the order you chose them. Read again which order the output asks for.",
    "aisles-off-by-one":
      "Your aisles may be numbered one too high. Which number does the aisle between rows 1 and 2 have?",
    "directions-swapped":
      "You may have rows and columns mixed up. Sketch two students in one row: which kind of aisle parts them?",
    "last-aisle-missed":
      "A loop may stop one short. Can your program choose the aisle just before the last row, or the last column?",
    "repeats-ignored":
      "You may be keeping the pairs in a set, or marking them on a grid. What happens when one is listed twice?",
    "idle-aisles-left-out":
      "You may be printing only the aisles that separate somebody. How many must be opened, even if some separate nobody?",
    "idle-aisles-as-zero":
      "An aisle that separates nobody may never get its number. What do you choose once all the counts that are left are 0?",
    "aisle-before-the-first":
      "Position 0 may be among your candidates, and win a tie with an aisle that separates nobody. Which aisle is the first?",
    "aisle-after-the-last":
      "The wall after the last row or column may be among your candidates. How many aisles fit between M rows?",
    "empty-line-left-out": "You may be ending a line only after an aisle. What should the first line be when K is 0?",
    "lines-swapped": "Your two lines may be in the wrong order. Which aisles does the output start with?",
  },
  picture: {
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
  },
};

const es: typeof en = {
  statement: {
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
  messages: {
    seatRow: "la fila de un asiento",
    seatColumn: "la columna de un asiento",
    seat: "un asiento, como [4,2]",
    rows: "el número de filas (M)",
    columns: "el número de columnas (N)",
    rowAisles: "el número de pasillos entre filas (K)",
    columnAisles: "el número de pasillos entre columnas (L)",
    pairCount: "el número de parejas (D)",
    twoSeats: "un par de asientos, como [[4,2],[4,3]]",
    pair: "pareja",
    onePlanIsBest: "Hay exactamente un plan óptimo.",
    workUnit: "filas, columnas y parejas",
    spaceTooMany: (line) => `En la línea ${line} sobra un espacio.`,
    notAnAisle: (line, found, ofRows) =>
      `La línea ${line} contiene ${found}, que no es el número de un pasillo entre ${ofRows ? "filas" : "columnas"}.`,
    wrongCount: (line, isShort, count, ofRows) =>
      `En la línea ${line} ${isShort ? "faltan" : "sobran"} pasillos: la entrada pide ${count} entre ${ofRows ? "filas" : "columnas"}.`,
    notAscending: (line) => `La línea ${line} no está en orden estrictamente ascendente.`,
    notBest: (line, pairs) =>
      `Los pasillos de la línea ${line} separan ${plural("es", pairs, "# pareja", "# parejas")}; otros separan más.`,
    outside: (seat, rows, cols) =>
      `El asiento (${seat}) queda fuera del aula, que tiene las filas 1 a ${rows} y las columnas 1 a ${cols}.`,
    apart: (one, other) => `Los asientos (${one}) y (${other}) deberían ser contiguos, en una fila o en una columna.`,
    tied: (one, other, ofRows) =>
      `Los pasillos tras las ${ofRows ? "filas" : "columnas"} ${one} y ${other} son igual de buenos; una entrada de concurso tiene un único plan óptimo.`,
    shouldEnd: (line) => `La salida debería terminar antes de la línea ${line}.`,
  },
  hints: {
    "first-seat-taken":
      "Puede que supongas que el primer asiento de una pareja es el de arriba o el de la izquierda. Prueba una pareja escrita al revés.",
    "aisles-unsorted":
      "Puede que escribas los pasillos en el orden en que los elegiste. Vuelve a leer qué orden pide la salida.",
    "aisles-off-by-one":
      "Puede que numeres los pasillos con una unidad de más. ¿Qué número tiene el pasillo entre las filas 1 y 2?",
    "directions-swapped":
      "Puede que confundas filas y columnas. Dibuja dos alumnos en una misma fila: ¿qué tipo de pasillo los separa?",
    "last-aisle-missed":
      "Puede que un bucle pare un paso antes. ¿Puede tu programa elegir el pasillo justo antes de la última fila, o de la última columna?",
    "repeats-ignored":
      "Puede que guardes las parejas en un conjunto o las marques en una cuadrícula. ¿Qué pasa cuando una aparece dos veces?",
    "idle-aisles-left-out":
      "Puede que escribas solo los pasillos que separan a alguien. ¿Cuántos hay que abrir, aunque algunos no separen a nadie?",
    "idle-aisles-as-zero":
      "Puede que un pasillo que no separa a nadie se quede sin número. ¿Qué eliges cuando todos los recuentos que quedan son 0?",
    "aisle-before-the-first":
      "Puede que la posición 0 esté entre tus candidatas y gane el empate con un pasillo que no separa a nadie. ¿Cuál es el primer pasillo?",
    "aisle-after-the-last":
      "Puede que la pared tras la última fila o columna esté entre tus candidatas. ¿Cuántos pasillos caben entre M filas?",
    "empty-line-left-out":
      "Puede que solo termines una línea tras un pasillo. ¿Cómo debe ser la primera línea cuando K es 0?",
    "lines-swapped": "Puede que tus dos líneas estén en orden inverso. ¿Con qué pasillos empieza la salida?",
  },
  picture: {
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
};

const ca: typeof en = {
  statement: {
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
  messages: {
    seatRow: "la fila d'un seient",
    seatColumn: "la columna d'un seient",
    seat: "un seient, com [4,2]",
    rows: "el nombre de files (M)",
    columns: "el nombre de columnes (N)",
    rowAisles: "el nombre de passadissos entre files (K)",
    columnAisles: "el nombre de passadissos entre columnes (L)",
    pairCount: "el nombre de parelles (D)",
    twoSeats: "un parell de seients, com [[4,2],[4,3]]",
    pair: "parella|parelles",
    onePlanIsBest: "Hi ha exactament un pla òptim.",
    workUnit: "files, columnes i parelles",
    spaceTooMany: (line) => `A la línia ${line} sobra un espai.`,
    notAnAisle: (line, found, ofRows) =>
      `La línia ${line} conté ${found}, que no és el número d'un passadís entre ${ofRows ? "files" : "columnes"}.`,
    wrongCount: (line, isShort, count, ofRows) =>
      `A la línia ${line} ${isShort ? "falten" : "sobren"} passadissos: l'entrada en demana ${count} entre ${ofRows ? "files" : "columnes"}.`,
    notAscending: (line) => `La línia ${line} no està en ordre estrictament ascendent.`,
    notBest: (line, pairs) =>
      `Els passadissos de la línia ${line} separen ${plural("ca", pairs, "# parella", "# parelles")}; d'altres en separen més.`,
    outside: (seat, rows, cols) =>
      `El seient (${seat}) queda fora de l'aula, que té les files 1 a ${rows} i les columnes 1 a ${cols}.`,
    apart: (one, other) => `Els seients (${one}) i (${other}) haurien de ser contigus, en una fila o en una columna.`,
    tied: (one, other, ofRows) =>
      `Els passadissos després de les ${ofRows ? "files" : "columnes"} ${one} i ${other} són igual de bons; una entrada de concurs té un únic pla òptim.`,
    shouldEnd: (line) => `La sortida s'hauria d'acabar abans de la línia ${line}.`,
  },
  hints: {
    "first-seat-taken":
      "Potser suposes que el primer seient d'una parella és el de dalt o el de l'esquerra. Prova una parella escrita a l'inrevés.",
    "aisles-unsorted":
      "Potser escrius els passadissos en l'ordre en què els has triat. Torna a llegir quin ordre demana la sortida.",
    "aisles-off-by-one":
      "Potser numeres els passadissos amb una unitat de més. Quin número té el passadís entre les files 1 i 2?",
    "directions-swapped":
      "Potser confons files i columnes. Dibuixa dos alumnes en una mateixa fila: quin tipus de passadís els separa?",
    "last-aisle-missed":
      "Potser un bucle s'atura un pas abans. El teu programa pot triar el passadís just abans de l'última fila, o de l'última columna?",
    "repeats-ignored":
      "Potser guardes les parelles en un conjunt o les marques en una graella. Què passa quan una apareix dues vegades?",
    "idle-aisles-left-out":
      "Potser només escrius els passadissos que separen algú. Quants se n'han d'obrir, encara que alguns no separin ningú?",
    "idle-aisles-as-zero":
      "Potser un passadís que no separa ningú es queda sense número. Què tries quan tots els recomptes que queden són 0?",
    "aisle-before-the-first":
      "Potser la posició 0 és entre les teves candidates i guanya l'empat amb un passadís que no separa ningú. Quin és el primer passadís?",
    "aisle-after-the-last":
      "Potser la paret de després de l'última fila o columna és entre les teves candidates. Quants passadissos caben entre M files?",
    "empty-line-left-out":
      "Potser només acabes una línia després d'un passadís. Com ha de ser la primera línia quan K és 0?",
    "lines-swapped": "Potser tens les dues línies en ordre invers. Amb quins passadissos comença la sortida?",
  },
  picture: {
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
};

const zh: typeof en = {
  statement: {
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
  messages: {
    seatRow: "座位的行号",
    seatColumn: "座位的列号",
    seat: "一个座位，如 [4,2]",
    rows: "行数（M）",
    columns: "列数（N）",
    rowAisles: "横向通道数（K）",
    columnAisles: "纵向通道数（L）",
    pairCount: "同学的对数（D）",
    twoSeats: "两个座位，如 [[4,2],[4,3]]",
    pair: "对同学|同学对",
    onePlanIsBest: "最优方案唯一。",
    workUnit: "行、列和同学对",
    spaceTooMany: (line) => `第 ${line} 行多了一个空格。`,
    notAnAisle: (line, found, ofRows) => `第 ${line} 行的 ${found} 不是${ofRows ? "横向" : "纵向"}通道的编号。`,
    wrongCount: (line, isShort, count, ofRows) =>
      `第 ${line} 行的通道太${isShort ? "少" : "多"}：输入要求 ${count} 条${ofRows ? "横向" : "纵向"}通道。`,
    notAscending: (line) => `第 ${line} 行不是严格递增的。`,
    notBest: (line, pairs) => `第 ${line} 行的通道隔开了 ${pairs} 对同学，还有能隔开更多的方案。`,
    outside: (seat, rows, cols) => `座位 (${seat}) 在教室之外：行号应为 1 到 ${rows}，列号应为 1 到 ${cols}。`,
    apart: (one, other) => `座位 (${one}) 和 (${other}) 应在同一行或同一列中相邻。`,
    tied: (one, other, ofRows) =>
      `编号为 ${one} 和 ${other} 的${ofRows ? "横向" : "纵向"}通道一样好，而比赛输入的最优方案是唯一的。`,
    shouldEnd: (line) => `输出应在第 ${line} 行之前结束。`,
  },
  hints: {
    "first-seat-taken": "你可能假定每一对中先给出的座位总在上方或左侧。试试顺序相反的一对。",
    "aisles-unsorted": "你可能按选择的先后输出了过道。再读一读输出要求什么顺序。",
    "aisles-off-by-one": "你的过道编号可能大了 1。第 1 行和第 2 行之间的过道编号是几？",
    "directions-swapped": "你可能混淆了行和列。画出同一行的两名同学：哪种过道能把他们隔开？",
    "last-aisle-missed": "某个循环可能少执行了一次。你的程序能选到最后一行或最后一列之前的那条过道吗？",
    "repeats-ignored": "你可能把各对同学存进了集合，或标记在了网格上。同一对出现两次时会怎样？",
    "idle-aisles-left-out": "你可能只输出了能隔开同学的过道。即使有些过道隔不开任何人，也必须留出几条？",
    "idle-aisles-as-zero": "隔不开任何人的过道可能没有得到编号。当剩下的计数全是 0 时，你选的是什么？",
    "aisle-before-the-first":
      "位置 0 可能也在你的候选之中，并在与隔不开任何人的过道并列时被选中。第一条过道的编号是几？",
    "aisle-after-the-last": "最后一行或最后一列之后的墙可能也在你的候选之中。M 行之间最多有几条过道？",
    "empty-line-left-out": "你可能只在输出了过道之后才换行。K 为 0 时，第一行应该是什么？",
    "lines-swapped": "你的两行输出可能顺序反了。应该先输出哪种过道？",
  },
  picture: {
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

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
