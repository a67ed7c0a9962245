import type { Cell } from "../../kit.ts";
import { type KnownMistake, linesOf } from "../shared.ts";
import type { Input } from "./index.ts";
import { BOARD_SIDE, isOnBoard, jumpsFrom, knightMoves } from "./solve.ts";
import { writeMoves } from "./text.ts";

/** The two tests that a program makes. Each defaults to the right one. */
interface Checks {
  canStart?(square: Cell): boolean;
  canLand?(square: Cell, start: Cell): boolean;
}

function checking({ canStart = isOnBoard, canLand = isOnBoard }: Checks): KnownMistake<Input>["print"] {
  return ({ row, col }) => {
    const start: Cell = [row, col];
    return writeMoves({ valid: canStart(start), moves: jumpsFrom(start).filter((square) => canLand(square, start)) });
  };
}

function boardNumbered(first: number, last: number): Checks {
  const isInside = (square: Cell): boolean => square.every((place) => place >= first && place <= last);
  return { canStart: isInside, canLand: isInside };
}

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "jumps-off-the-board",
    hint: {
      en: "You may be printing every jump, wherever it lands. What happens to a knight near an edge?",
      es: "Puede que escribas todos los saltos, caigan donde caigan. ¿Qué le pasa a un caballo cerca del borde?",
      ca: "Potser escrius tots els salts, caiguin on caiguin. Què li passa a un cavall a prop de la vora?",
      zh: "你可能不管落在哪里都输出了。马靠近棋盘边缘时会怎样？",
    },
    print: checking({ canLand: () => true }),
  },
  {
    id: "start-not-checked",
    hint: {
      en: "You may be trusting the square you read. See what the statement says about the values it can have.",
      es: "Puede que te fíes de la casilla que lees. Mira qué dice el enunciado sobre los valores que puede tener.",
      ca: "Potser et refies de la casella que llegeixes. Mira què diu l'enunciat sobre els valors que pot tenir.",
      zh: "你可能没有检查读入的位置。看看题目说它可以取哪些值。",
    },
    print: checking({ canStart: () => true }),
  },
  {
    id: "counts-from-zero",
    hint: {
      en: "You may be numbering the board like an array. Check the numbers of its first and last rows and columns.",
      es: "Puede que numeres el tablero como un array. Mira qué números tienen sus primeras y últimas filas y columnas.",
      ca: "Potser numeres el tauler com un vector. Mira quins números tenen les primeres i les últimes files i columnes.",
      zh: "你可能像数组那样给棋盘编号了。看看第一行（列）和最后一行（列）的编号是几。",
    },
    print: checking(boardNumbered(0, BOARD_SIDE - 1)),
  },
  {
    id: "zero-on-the-board",
    hint: {
      en: "Your board may have a row and a column too many. Look at the lower bound in your comparisons.",
      es: "Puede que tu tablero tenga una fila y una columna de más. Revisa el límite inferior de tus comparaciones.",
      ca: "Potser el teu tauler té una fila i una columna de més. Revisa el límit inferior de les teves comparacions.",
      zh: "你的棋盘可能多了一行一列。检查一下比较中的下界。",
    },
    print: checking(boardNumbered(0, BOARD_SIDE)),
  },
  {
    id: "one-coordinate-suffices",
    hint: {
      en: 'You may have mixed up "and" with "or" when testing the starting square. What if just one coordinate fits?',
      es: "Puede que hayas confundido «y» con «o» al comprobar la casilla inicial. ¿Y si solo es válida una coordenada?",
      ca: "Potser has confós «i» amb «o» en comprovar la casella inicial. I si només és vàlida una coordenada?",
      zh: "检查起点时，你可能混淆了“且”和“或”。如果只有一个坐标合法呢？",
    },
    print: checking({ canStart: ([row, col]) => isOnBoard([row, 1]) || isOnBoard([1, col]) }),
  },
  {
    id: "half-the-jumps",
    hint: {
      en: "You may be missing some of the jumps. Draw a knight in the centre: which ways can the long side of its L point?",
      es: "Puede que te falten algunos saltos. Dibuja un caballo en el centro: ¿hacia dónde puede apuntar el lado largo de su L?",
      ca: "Potser et falten alguns salts. Dibuixa un cavall al centre: cap a on pot apuntar el costat llarg de la seva L?",
      zh: "你可能漏掉了一些走法。在棋盘中央画一个马：“日”字的长边可以朝哪些方向？",
    },
    print: checking({ canLand: (square, [row]) => isOnBoard(square) && Math.abs(square[0] - row) === 2 }),
  },
  {
    id: "row-and-column-swapped",
    hint: {
      en: "You may have the row and the column the wrong way round. Which comes first in the input, and in each line of the output?",
      es: "Puede que tengas la fila y la columna al revés. ¿Cuál va primero en la entrada, y en cada línea de la salida?",
      ca: "Potser tens la fila i la columna a l'inrevés. Quina va primer a l'entrada, i a cada línia de la sortida?",
      zh: "你可能把行和列弄反了。在输入中和输出的每一行中，哪个在前？",
    },
    print: ({ row, col }) => writeMoves(knightMoves([col, row])),
  },
  {
    id: "starts-on-zero",
    hint: {
      en: "Your test of the starting square may let too much through. What is the lowest row or column on the board?",
      es: "Puede que tu comprobación de la casilla inicial deje pasar demasiado. ¿Cuál es la fila o columna más baja del tablero?",
      ca: "Potser la teva comprovació de la casella inicial deixa passar massa coses. Quina és la fila o columna més baixa del tauler?",
      zh: "你对起点的检查可能太宽松了。棋盘上最小的行号和列号是几？",
    },
    print: checking({ canStart: boardNumbered(0, BOARD_SIDE).canStart }),
  },
  {
    id: "lands-on-zero",
    hint: {
      en: "Your knight may be landing just off the board. Look at the lower bound in your test of a jump.",
      es: "Puede que tu caballo caiga justo fuera del tablero. Revisa el límite inferior al comprobar un salto.",
      ca: "Potser el teu cavall cau just fora del tauler. Revisa el límit inferior en comprovar un salt.",
      zh: "你的马可能跳到了紧挨棋盘的外面。检查一下判断落点时的下界。",
    },
    print: checking({ canLand: boardNumbered(0, BOARD_SIDE).canLand }),
  },
  {
    id: "never-lands-on-eight",
    hint: {
      en: "Your knight may never land on the last row or column. Look at the upper bound in your test of a jump.",
      es: "Puede que tu caballo nunca caiga en la última fila o columna. Revisa el límite superior al comprobar un salto.",
      ca: "Potser el teu cavall no cau mai a l'última fila o columna. Revisa el límit superior en comprovar un salt.",
      zh: "你的马可能从不落在最后一行或最后一列。检查一下判断落点时的上界。",
    },
    print: checking({ canLand: boardNumbered(1, BOARD_SIDE - 1).canLand }),
  },
  {
    id: "goes-on-when-invalid",
    hint: {
      en: "Your program may carry on after it says that the position is invalid. What should it print after that line?",
      es: "Puede que tu programa siga después de decir que la posición no es válida. ¿Qué debe escribir tras esa línea?",
      ca: "Potser el teu programa continua després de dir que la posició no és vàlida. Què ha d'escriure després d'aquesta línia?",
      zh: "你的程序在报告位置不合法之后可能还在继续运行。那一行之后还应该输出什么？",
    },
    print({ row, col }): string {
      const found = knightMoves([row, col]);
      return writeMoves(found) + (found.valid ? "" : linesOf(jumpsFrom([row, col]).filter(isOnBoard)));
    },
  },
];
