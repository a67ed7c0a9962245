import { plural, type Translated } from "../../kit.ts";

const en = {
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
};

export const WORDS: Translated<typeof en> = {
  en,
  es: {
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
  ca: {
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
  zh: {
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
