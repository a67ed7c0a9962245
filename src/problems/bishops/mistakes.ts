import type { KnownMistake } from "../shared.ts";
import type { Input } from "./index.ts";
import { writeThreats } from "./text.ts";

/** How a program looks for threats and prints them. Each field defaults to the right way. */
interface Search {
  steps?: readonly (readonly [down: number, right: number])[];
  reach?: number;
  seesThrough?: boolean;
  firstIndex?: number;
  isColumnFirst?: boolean;
  /** How many of the first and of the last rows and columns a walk can't enter. */
  margins?: readonly [first: number, last: number];
}

// biome-ignore format: a table
const [SE, SW, NE, NW] = [[1, 1], [1, -1], [-1, 1], [-1, -1]] as const;

/** One batch for each bishop, so that a long list is only made as far as it is read. */
function* threatsFound(board: readonly string[], search: Search): Generator<Int32Array> {
  const { steps = [SE, SW, NE, NW], reach = board.length, seesThrough, firstIndex = 1, isColumnFirst } = search;
  const [first, last] = search.margins ?? [0, 0];
  const [rows, cols] = [board.length, board[0].length];
  const [rowSlot, colSlot] = isColumnFirst ? [1, 0] : [0, 1];
  const batch = new Int32Array(4 * steps.length * rows);
  let length = 0;

  function add(row: number, col: number): void {
    batch[length + rowSlot] = row + firstIndex;
    batch[length + colSlot] = col + firstIndex;
    length += 2;
  }

  function look(row: number, col: number, down: number, right: number): void {
    for (let distance = 1; distance <= reach; distance++) {
      const otherRow = row + distance * down;
      const otherCol = col + distance * right;
      if (otherRow < first || otherRow >= rows - last || otherCol < first || otherCol >= cols - last) return;
      if (board[otherRow][otherCol] === ".") continue;
      add(row, col);
      add(otherRow, otherCol);
      if (!seesThrough) return;
    }
  }

  for (let row = 0; row < rows; row++) {
    for (let col = 0; col < cols; col++) {
      if (board[row][col] === ".") continue;
      length = 0;
      for (const [down, right] of steps) look(row, col, down, right);
      yield batch.subarray(0, length);
    }
  }
}

function searching(search: Search): KnownMistake<Input>["print"] {
  return ({ board }) => writeThreats(threatsFound(board, search));
}

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "sees-through-bishops",
    hint: {
      en: "Your bishops may be seeing through one another. What should happen when three stand on one diagonal?",
      es: "Puede que tus alfiles vean unos a través de otros. ¿Qué debe pasar cuando hay tres en una diagonal?",
      ca: "Potser els teus alfils veuen els uns a través dels altres. Què ha de passar quan n'hi ha tres en una diagonal?",
      zh: "你的象可能看穿了别的象。同一条斜线上有三个象时，应该怎样？",
    },
    print: searching({ seesThrough: true }),
  },
  {
    id: "one-direction-only",
    hint: {
      en: "You may be listing each pair only once. A threat is mutual: see how the samples show that.",
      es: "Puede que escribas cada pareja una sola vez. Una amenaza es mutua: mira cómo lo muestran los ejemplos.",
      ca: "Potser escrius cada parella una sola vegada. Una amenaça és mútua: mira com ho mostren els exemples.",
      zh: "你可能每一对只输出了一次。威胁是相互的：看看样例是怎样表示的。",
    },
    print: searching({ steps: [SE, SW] }),
  },
  {
    id: "one-diagonal-only",
    hint: {
      en: "You may be following only one of the diagonals through a square. In how many directions can a bishop move?",
      es: "Puede que sigas solo una de las diagonales de cada casilla. ¿En cuántas direcciones se mueve un alfil?",
      ca: "Potser només segueixes una de les diagonals de cada casella. En quantes direccions es mou un alfil?",
      zh: "你可能只检查了经过格子的一条斜线。象可以朝几个方向走？",
    },
    print: searching({ steps: [SE, NW] }),
  },
  {
    id: "adjacent-squares-only",
    hint: {
      en: "You may be looking only one square away. Does an empty square stop a bishop?",
      es: "Puede que mires solo a una casilla de distancia. ¿Detiene a un alfil una casilla vacía?",
      ca: "Potser només mires a una casella de distància. Una casella buida atura un alfil?",
      zh: "你可能只看了相邻的一格。空格子会挡住象吗？",
    },
    print: searching({ reach: 1 }),
  },
  {
    id: "counts-from-zero",
    hint: {
      en: "You may be printing array indices. Check which number the statement gives the first row and column.",
      es: "Puede que escribas índices de un array. Mira qué número da el enunciado a la primera fila y a la primera columna.",
      ca: "Potser escrius índexs d'un vector. Mira quin número dona l'enunciat a la primera fila i a la primera columna.",
      zh: "你输出的可能是数组下标。看看题目中第一行和第一列的编号是几。",
    },
    print: searching({ firstIndex: 0 }),
  },
  {
    id: "column-before-row",
    hint: {
      en: "You may be printing positions as (x,y). Check which comes first in the statement, the row or the column.",
      es: "Puede que escribas las posiciones como (x,y). Mira qué va primero en el enunciado, la fila o la columna.",
      ca: "Potser escrius les posicions com a (x,y). Mira què va primer a l'enunciat, la fila o la columna.",
      zh: "你可能按 (x,y) 输出了位置。看看题目中行和列哪个在前。",
    },
    print: searching({ isColumnFirst: true }),
  },
  {
    id: "first-line-unseen",
    hint: {
      en: "Your bishops may never see into the first row or column. Look at the lower bound that ends a walk.",
      es: "Puede que tus alfiles nunca vean la primera fila ni la primera columna. Revisa el límite inferior que termina un recorrido.",
      ca: "Potser els teus alfils no veuen mai la primera fila ni la primera columna. Revisa el límit inferior que acaba un recorregut.",
      zh: "你的象可能看不到第一行和第一列。检查一下结束搜索的下界。",
    },
    print: searching({ margins: [1, 0] }),
  },
  {
    id: "last-line-unseen",
    hint: {
      en: "Your bishops may never see into the last row or column. Look at the upper bound that ends a walk.",
      es: "Puede que tus alfiles nunca vean la última fila ni la última columna. Revisa el límite superior que termina un recorrido.",
      ca: "Potser els teus alfils no veuen mai l'última fila ni l'última columna. Revisa el límit superior que acaba un recorregut.",
      zh: "你的象可能看不到最后一行和最后一列。检查一下结束搜索的上界。",
    },
    print: searching({ margins: [0, 1] }),
  },
  {
    id: "threats-twice",
    hint: {
      en: "You may be printing each line twice. If you print both directions of a pair at once, how often do you find that pair?",
      es: "Puede que escribas cada línea dos veces. Si escribes a la vez los dos sentidos de una pareja, ¿cuántas veces encuentras esa pareja?",
      ca: "Potser escrius cada línia dues vegades. Si escrius alhora els dos sentits d'una parella, quantes vegades trobes aquesta parella?",
      zh: "你可能把每一行输出了两遍。如果一次输出一对象的两个方向，这一对会被找到几次？",
    },
    print: searching({ steps: [SE, SW, NE, NW, SE, SW, NE, NW] }),
  },
];
