import { gridOf, type KnownMistake, type Matrix } from "../shared.ts";
import type { Input } from "./index.ts";
import { bestExchange } from "./solve.ts";

/** For each cell, the best sum of one route from there to the bottom-right corner. */
function bestOnward(grid: Matrix): Matrix {
  const best = grid.map((row) => [...row]);
  for (let row = best.length - 1; row >= 0; row--) {
    for (let col = best[row].length - 1; col >= 0; col--) {
      best[row][col] += Math.max(best[row + 1]?.[col] ?? 0, best[row][col + 1] ?? 0);
    }
  }
  return best;
}

/** Walks one route and then another, each towards the neighbour that appeals more, and empties the cells it passes. */
function oneRouteAtATime(grid: Matrix, appealOf: (left: Matrix) => Matrix): number {
  const left = grid.map((row) => [...row]);
  let total = 0;
  for (let trip = 0; trip < 2; trip++) {
    const appeal = appealOf(left);
    for (let row = 0, col = 0; row < left.length; ) {
      total += left[row][col];
      left[row][col] = 0;
      if ((appeal[row][col + 1] ?? -1) > (appeal[row + 1]?.[col] ?? -1)) col++;
      else row++;
    }
  }
  return total;
}

function withSidesSwapped(grid: Matrix): Matrix {
  const [rows, cols] = [grid.length, grid[0].length];
  return gridOf(cols, rows, (row, col) => grid[Math.floor((row * rows + col) / cols)][(row * rows + col) % cols]);
}

export const mistakes: readonly KnownMistake<Input>[] = [
  {
    id: "one-route-only",
    hint: {
      en: "You may be adding up only the note's route. The reply passes through cells too.",
      es: "Puede que sumes solo el camino de la nota. La respuesta también pasa por casillas.",
      ca: "Potser només sumes el camí de la nota. La resposta també passa per caselles.",
      zh: "你可能只计算了纸条传过去的路线。回复也会经过一些格子。",
    },
    print: ({ grid }) => `${bestOnward(grid)[0][0]}\n`,
  },
  {
    id: "shared-cells-counted-twice",
    hint: {
      en: "Your two routes may be using the same cells, and scoring them twice. What keeps them apart?",
      es: "Puede que tus dos caminos usen las mismas casillas y las cuenten dos veces. ¿Qué los mantiene separados?",
      ca: "Potser els teus dos camins fan servir les mateixes caselles i les compten dues vegades. Què els manté separats?",
      zh: "你的两条路线可能经过了相同的格子，并且重复计分。是什么保证它们不相交？",
    },
    print: ({ grid }) => `${2 * bestOnward(grid)[0][0]}\n`,
  },
  {
    id: "best-route-first",
    hint: {
      en: "You may be taking the best route first, then the best of what is left. Must the best pair include the best route?",
      es: "Puede que tomes primero el mejor camino y luego el mejor de lo que queda. ¿Tiene que incluir la mejor pareja el mejor camino?",
      ca: "Potser agafes primer el millor camí i després el millor del que queda. La millor parella ha d'incloure el millor camí?",
      zh: "你可能先选了最优的一条路线，再在剩下的格子里选最优。最优的两条路线一定包含最优的那一条吗？",
    },
    print: ({ grid }) => `${oneRouteAtATime(grid, bestOnward)}\n`,
  },
  {
    id: "larger-neighbour-first",
    hint: {
      en: "You may always be stepping to the larger neighbour. What if a poor cell leads to much better ones?",
      es: "Puede que avances siempre hacia la vecina mayor. ¿Y si una casilla pobre lleva a otras mucho mejores?",
      ca: "Potser avances sempre cap a la veïna més gran. I si una casella pobra porta a d'altres de molt millors?",
      zh: "你可能总是走向较大的相邻格子。如果一个小格子后面有大得多的格子呢？",
    },
    print: ({ grid }) => `${oneRouteAtATime(grid, (left) => left)}\n`,
  },
  {
    id: "sides-swapped",
    hint: {
      en: "You may have mixed up the numbers of rows and columns. Print back a grid that is not square, as you read it.",
      es: "Puede que hayas confundido el número de filas con el de columnas. Escribe una cuadrícula no cuadrada tal como la lees.",
      ca: "Potser has confós el nombre de files amb el de columnes. Escriu una graella no quadrada tal com la llegeixes.",
      zh: "你可能把行数和列数弄反了。读入一个行列数不等的矩阵，再原样输出看看。",
    },
    print: ({ grid }) => `${bestExchange(withSidesSwapped(grid)).total}\n`,
  },
];
