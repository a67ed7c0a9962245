import type { Translated, Wording } from "../../kit.ts";

export const statement: Translated<Wording> = {
  en: {
    task: [
      "A chess knight jumps two squares along a row or a column and then one square sideways. Given its position, list the squares of an 8×8 board that it can reach in one jump.",
      "The rows and the columns of the board are numbered from 1 to 8. The position given may be off the board.",
    ],
    input: "One line with two integers: the row `r` and the column `c` of the knight.",
    output:
      "If the position is off the board, the line `Invalid position`. Otherwise, one line for each square of the board that the knight reaches, with its row and its column separated by a space. The lines may come in any order.",
  },
  es: {
    title: "Saltos del caballo",
    task: [
      "El caballo de ajedrez salta dos casillas a lo largo de una fila o una columna y luego una casilla hacia un lado. Dada su posición, enumera las casillas de un tablero de 8×8 a las que puede llegar de un salto.",
      "Las filas y las columnas del tablero se numeran del 1 al 8. La posición dada puede estar fuera del tablero.",
    ],
    input: "Una línea con dos enteros: la fila `r` y la columna `c` del caballo.",
    output:
      "Si la posición está fuera del tablero, la línea `Invalid position`. Si no, una línea por cada casilla del tablero a la que llega el caballo, con su fila y su columna separadas por un espacio. Las líneas pueden ir en cualquier orden.",
  },
  ca: {
    title: "Salts del cavall",
    task: [
      "El cavall dels escacs salta dues caselles al llarg d'una fila o d'una columna i després una casella cap a un costat. Donada la seva posició, enumera les caselles d'un tauler de 8×8 on pot arribar d'un salt.",
      "Les files i les columnes del tauler es numeren de l'1 al 8. La posició donada pot ser fora del tauler.",
    ],
    input: "Una línia amb dos enters: la fila `r` i la columna `c` del cavall.",
    output:
      "Si la posició és fora del tauler, la línia `Invalid position`. Si no, una línia per cada casella del tauler on arriba el cavall, amb la fila i la columna separades per un espai. Les línies poden anar en qualsevol ordre.",
  },
  zh: {
    title: "马的走法",
    task: [
      "国际象棋的马每步先沿行或列走两格，再向侧面走一格。给定马的位置，请列出它在 8×8 棋盘上一步能够到达的所有格子。",
      "棋盘的行和列均从 1 到 8 编号。给定的位置可能在棋盘之外。",
    ],
    input: "一行两个整数：马所在的行 `r` 和列 `c`。",
    output:
      "如果该位置在棋盘之外，输出一行 `Invalid position`。否则，对马能到达的每个棋盘格子输出一行，包含行号和列号，用一个空格隔开。各行的顺序不限。",
  },
};
