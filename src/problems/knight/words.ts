import { plural } from "../../kit.ts";
import { bySection } from "../shared.ts";

const en = {
  statement: {
    title: "Knight moves",
    task: [
      "A chess knight jumps two squares along a row or a column and then one square sideways. Given its position, list the squares of an 8×8 board that it can reach in one jump.",
      "The rows and the columns of the board are numbered from 1 to 8. The position given may be off the board.",
    ],
    input: "One line with two integers: the row `r` and the column `c` of the knight.",
    output:
      "If the position is off the board, the line `Invalid position`. Otherwise, one line for each square of the board that the knight reaches, with its row and its column separated by a space. The lines may come in any order.",
    call: {
      input: "`fila` is the row `r` of the knight, and `columna` its column `c`.",
      output:
        "A list of the squares that the knight reaches, each as `[row, column]`. If the position is off the board, an empty list.",
    },
  },
  messages: {
    row: "the row",
    column: "the column",
    source: "“Caballo de ajedrez”, an exercise of Universidad Técnica Federico Santa María",
  },
  hints: {
    "jumps-off-the-board": "You may be listing every jump, wherever it lands. What happens to a knight near an edge?",
    "start-not-checked":
      "You may be trusting the square you are given. See what the statement says about the values it can have.",
    "counts-from-zero":
      "You may be numbering the board like an array. Check the numbers of its first and last rows and columns.",
    "zero-on-the-board":
      "Your board may have a row and a column too many. Look at the lower bound in your comparisons.",
    "one-coordinate-suffices":
      'You may have mixed up "and" with "or" when testing the starting square. What if just one coordinate fits?',
    "half-the-jumps":
      "You may be missing some of the jumps. Draw a knight in the centre: which ways can the long side of its L point?",
    "row-and-column-swapped":
      "You may have the row and the column the wrong way round. Which comes first in the position you are given, and in each square of your answer?",
    "starts-on-zero":
      "Your test of the starting square may let too much through. What is the lowest row or column on the board?",
    "lands-on-zero": "Your knight may be landing just off the board. Look at the lower bound in your test of a jump.",
    "never-lands-on-eight":
      "Your knight may never land on the last row or column. Look at the upper bound in your test of a jump.",
    "goes-on-when-invalid":
      "Your program may carry on after it says that the position is invalid. What should it print after that line?",
  },
  picture: {
    title: (moves: number, cell: string): string => `${plural("en", moves, "# move", "# moves")} from ${cell}`,
    caption: (cells: string[]): string =>
      `A knight jumps two squares one way and one square the other. Of its 8 jumps, ${cells.length} stay on the board: ${cells.join(", ")}.`,
    invalid: "Invalid position",
    whyInvalid: (cell: string, side: number): string =>
      `The knight at ${cell} is off the board, whose rows and columns run from 1 to ${side}.`,
    knight: "the knight",
    move: "a move: row, column",
    miss: "off the board",
    notToScale: "The knight is further off than it is drawn.",
  },
};

const es: typeof en = {
  statement: {
    title: "Saltos del caballo",
    task: [
      "El caballo de ajedrez salta dos casillas a lo largo de una fila o una columna y luego una casilla hacia un lado. Dada su posición, enumera las casillas de un tablero de 8×8 a las que puede llegar de un salto.",
      "Las filas y las columnas del tablero se numeran del 1 al 8. La posición dada puede estar fuera del tablero.",
    ],
    input: "Una línea con dos enteros: la fila `r` y la columna `c` del caballo.",
    output:
      "Si la posición está fuera del tablero, la línea `Invalid position`. Si no, una línea por cada casilla del tablero a la que llega el caballo, con su fila y su columna separadas por un espacio. Las líneas pueden ir en cualquier orden.",
    call: {
      input: "`fila` es la fila `r` del caballo, y `columna` su columna `c`.",
      output:
        "Una lista con las casillas a las que llega el caballo, cada una como `[fila, columna]`. Si la posición está fuera del tablero, una lista vacía.",
    },
  },
  messages: {
    row: "la fila",
    column: "la columna",
    source: "«Caballo de ajedrez», ejercicio de la Universidad Técnica Federico Santa María",
  },
  hints: {
    "jumps-off-the-board":
      "Puede que incluyas todos los saltos, caigan donde caigan. ¿Qué le pasa a un caballo cerca del borde?",
    "start-not-checked":
      "Puede que te fíes de la casilla que recibes. Mira qué dice el enunciado sobre los valores que puede tener.",
    "counts-from-zero":
      "Puede que numeres el tablero como un array. Mira qué números tienen sus primeras y últimas filas y columnas.",
    "zero-on-the-board":
      "Puede que tu tablero tenga una fila y una columna de más. Revisa el límite inferior de tus comparaciones.",
    "one-coordinate-suffices":
      "Puede que hayas confundido «y» con «o» al comprobar la casilla inicial. ¿Y si solo es válida una coordenada?",
    "half-the-jumps":
      "Puede que te falten algunos saltos. Dibuja un caballo en el centro: ¿hacia dónde puede apuntar el lado largo de su L?",
    "row-and-column-swapped":
      "Puede que tengas la fila y la columna al revés. ¿Cuál va primero en la posición que recibes, y en cada casilla de tu respuesta?",
    "starts-on-zero":
      "Puede que tu comprobación de la casilla inicial deje pasar demasiado. ¿Cuál es la fila o columna más baja del tablero?",
    "lands-on-zero":
      "Puede que tu caballo caiga justo fuera del tablero. Revisa el límite inferior al comprobar un salto.",
    "never-lands-on-eight":
      "Puede que tu caballo nunca caiga en la última fila o columna. Revisa el límite superior al comprobar un salto.",
    "goes-on-when-invalid":
      "Puede que tu programa siga después de decir que la posición no es válida. ¿Qué debe escribir tras esa línea?",
  },
  picture: {
    title: (moves, cell) => `${plural("es", moves, "# salto", "# saltos")} desde ${cell}`,
    caption: (cells) =>
      `El caballo salta dos casillas en una dirección y una hacia un lado. De sus 8 saltos, ${cells.length} caen dentro del tablero: ${cells.join(", ")}.`,
    invalid: "Posición no válida",
    whyInvalid: (cell, side) =>
      `El caballo, en ${cell}, está fuera del tablero, cuyas filas y columnas van del 1 al ${side}.`,
    knight: "el caballo",
    move: "un salto: fila, columna",
    miss: "fuera del tablero",
    notToScale: "El caballo está más lejos de lo que muestra el dibujo.",
  },
};

const ca: typeof en = {
  statement: {
    title: "Salts del cavall",
    task: [
      "El cavall dels escacs salta dues caselles al llarg d'una fila o d'una columna i després una casella cap a un costat. Donada la seva posició, enumera les caselles d'un tauler de 8×8 on pot arribar d'un salt.",
      "Les files i les columnes del tauler es numeren de l'1 al 8. La posició donada pot ser fora del tauler.",
    ],
    input: "Una línia amb dos enters: la fila `r` i la columna `c` del cavall.",
    output:
      "Si la posició és fora del tauler, la línia `Invalid position`. Si no, una línia per cada casella del tauler on arriba el cavall, amb la fila i la columna separades per un espai. Les línies poden anar en qualsevol ordre.",
    call: {
      input: "`fila` és la fila `r` del cavall, i `columna` la seva columna `c`.",
      output:
        "Una llista amb les caselles on arriba el cavall, cadascuna com a `[fila, columna]`. Si la posició és fora del tauler, una llista buida.",
    },
  },
  messages: {
    row: "la fila",
    column: "la columna",
    source: "«Caballo de ajedrez», exercici de la Universidad Técnica Federico Santa María",
  },
  hints: {
    "jumps-off-the-board":
      "Potser inclous tots els salts, caiguin on caiguin. Què li passa a un cavall a prop de la vora?",
    "start-not-checked":
      "Potser et refies de la casella que reps. Mira què diu l'enunciat sobre els valors que pot tenir.",
    "counts-from-zero":
      "Potser numeres el tauler com un vector. Mira quins números tenen les primeres i les últimes files i columnes.",
    "zero-on-the-board":
      "Potser el teu tauler té una fila i una columna de més. Revisa el límit inferior de les teves comparacions.",
    "one-coordinate-suffices":
      "Potser has confós «i» amb «o» en comprovar la casella inicial. I si només és vàlida una coordenada?",
    "half-the-jumps":
      "Potser et falten alguns salts. Dibuixa un cavall al centre: cap a on pot apuntar el costat llarg de la seva L?",
    "row-and-column-swapped":
      "Potser tens la fila i la columna a l'inrevés. Quina va primer a la posició que reps, i a cada casella de la resposta?",
    "starts-on-zero":
      "Potser la teva comprovació de la casella inicial deixa passar massa coses. Quina és la fila o columna més baixa del tauler?",
    "lands-on-zero": "Potser el teu cavall cau just fora del tauler. Revisa el límit inferior en comprovar un salt.",
    "never-lands-on-eight":
      "Potser el teu cavall no cau mai a l'última fila o columna. Revisa el límit superior en comprovar un salt.",
    "goes-on-when-invalid":
      "Potser el teu programa continua després de dir que la posició no és vàlida. Què ha d'escriure després d'aquesta línia?",
  },
  picture: {
    title: (moves, cell) => `${plural("ca", moves, "# salt", "# salts")} des de ${cell}`,
    caption: (cells) =>
      `El cavall salta dues caselles en una direcció i una cap a un costat. Dels seus 8 salts, ${cells.length} cauen dins del tauler: ${cells.join(", ")}.`,
    invalid: "Posició no vàlida",
    whyInvalid: (cell, side) =>
      `El cavall, a ${cell}, és fora del tauler, que té les files i les columnes de l'1 al ${side}.`,
    knight: "el cavall",
    move: "un salt: fila, columna",
    miss: "fora del tauler",
    notToScale: "El cavall és més lluny del que mostra el dibuix.",
  },
};

const zh: typeof en = {
  statement: {
    title: "马的走法",
    task: [
      "国际象棋的马每步先沿行或列走两格，再向侧面走一格。给定马的位置，请列出它在 8×8 棋盘上一步能够到达的所有格子。",
      "棋盘的行和列均从 1 到 8 编号。给定的位置可能在棋盘之外。",
    ],
    input: "一行两个整数：马所在的行 `r` 和列 `c`。",
    output:
      "如果该位置在棋盘之外，输出一行 `Invalid position`。否则，对马能到达的每个棋盘格子输出一行，包含行号和列号，用一个空格隔开。各行的顺序不限。",
    call: {
      input: "`fila` 是马所在的行 `r`，`columna` 是马所在的列 `c`。",
      output: "马能到达的格子组成的列表，每个格子写作 `[行, 列]`。如果该位置在棋盘之外，返回空列表。",
    },
  },
  messages: {
    row: "行号",
    column: "列号",
    source: "Universidad Técnica Federico Santa María 的练习题“Caballo de ajedrez”",
  },
  hints: {
    "jumps-off-the-board": "你可能不管落在哪里都列出了。马靠近棋盘边缘时会怎样？",
    "start-not-checked": "你可能没有检查给定的位置。看看题目说它可以取哪些值。",
    "counts-from-zero": "你可能像数组那样给棋盘编号了。看看第一行（列）和最后一行（列）的编号是几。",
    "zero-on-the-board": "你的棋盘可能多了一行一列。检查一下比较中的下界。",
    "one-coordinate-suffices": "检查起点时，你可能混淆了“且”和“或”。如果只有一个坐标合法呢？",
    "half-the-jumps": "你可能漏掉了一些走法。在棋盘中央画一个马：“日”字的长边可以朝哪些方向？",
    "row-and-column-swapped": "你可能把行和列弄反了。在给定的位置和答案的每个格子中，哪个在前？",
    "starts-on-zero": "你对起点的检查可能太宽松了。棋盘上最小的行号和列号是几？",
    "lands-on-zero": "你的马可能跳到了紧挨棋盘的外面。检查一下判断落点时的下界。",
    "never-lands-on-eight": "你的马可能从不落在最后一行或最后一列。检查一下判断落点时的上界。",
    "goes-on-when-invalid": "你的程序在报告位置不合法之后可能还在继续运行。那一行之后还应该输出什么？",
  },
  picture: {
    title: (moves, cell) => `从 ${cell} 出发有 ${moves} 种走法`,
    caption: (cells) =>
      `马先沿一个方向走两格，再向侧面走一格。8 种走法中有 ${cells.length} 种落在棋盘内：${cells.join("、")}。`,
    invalid: "位置无效",
    whyInvalid: (cell, side) => `位于 ${cell} 的马在棋盘之外，棋盘的行和列均从 1 到 ${side} 编号。`,
    knight: "马",
    move: "可到达的格子：行，列",
    miss: "棋盘之外",
    notToScale: "马的实际位置比图中画的更远。",
  },
};

export const { statement, say, hints, pictureWords } = bySection({ en, es, ca, zh });
