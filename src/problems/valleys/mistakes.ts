import type { Translated } from "../../kit.ts";
import type { KnownMistake, Matrix } from "../shared.ts";
import type { IsValleyInput, ValleysInput } from "./index.ts";
import { isOnBorder, stepsOf } from "./neighbours.ts";
import { type Rules, toRules } from "./solve.ts";
import { writeCells, writeYesOrNo } from "./text.ts";

/** One wrong program, which shows in both problems. Each optional member defaults to the right way. */
interface Flaw {
  id: string;
  hint: Translated<string>;
  /** The number that it gives the first row and column. */
  firstIndex?: number;
  isColumnFirst?: boolean;
  /** The rule that it has the other way round. */
  flips?: keyof Rules;
  /** A neighbour's value, by its position from 0, or undefined to skip it. */
  read?(matrix: Matrix, row: number, col: number): number | undefined;
  isBelow?(value: number, neighbour: number): boolean;
}

/** A negative index is slow to look up. */
function inside(matrix: Matrix, row: number, col: number): number | undefined {
  return row < 0 || col < 0 ? undefined : matrix[row]?.[col];
}

/** What the program takes for a valley. Positions are from 0. */
function testOf(matrix: Matrix, flaw: Flaw, rules: Rules): (row: number, col: number) => boolean {
  const { flips, read = inside, isBelow = (value, neighbour) => value < neighbour } = flaw;
  const { diagonals, borders }: Rules = flips ? { ...rules, [flips]: !rules[flips] } : rules;
  const steps = stepsOf(diagonals);
  return (row, col) => {
    for (const step of steps) {
      const neighbour = read(matrix, row + step[0], col + step[1]);
      if (neighbour !== undefined && !isBelow(matrix[row][col], neighbour)) return false;
    }
    return borders || !isOnBorder(matrix, [row, col]);
  };
}

const FLAWS: readonly Flaw[] = [
  {
    id: "counts-from-zero",
    hint: {
      en: "You may be treating positions as array indices. Check which number the statement gives the first row and column.",
      es: "Puede que trates las posiciones como índices de un array. Mira qué número da el enunciado a la primera fila y a la primera columna.",
      ca: "Potser tractes les posicions com a índexs d'un vector. Mira quin número dona l'enunciat a la primera fila i a la primera columna.",
      zh: "你可能把位置当成了数组下标。看看题目中第一行和第一列的编号是几。",
    },
    firstIndex: 0,
  },
  {
    id: "allows-ties",
    hint: {
      en: "Your comparison may be too lenient. What does the statement ask for when two adjacent cells are equal?",
      es: "Puede que tu comparación sea demasiado permisiva. ¿Qué pide el enunciado cuando dos casillas vecinas son iguales?",
      ca: "Potser la teva comparació és massa permissiva. Què demana l'enunciat quan dues caselles veïnes són iguals?",
      zh: "你的比较可能太宽松了。两个相邻格子相等时，题目是怎样要求的？",
    },
    isBelow: (value, neighbour) => value <= neighbour,
  },
  {
    id: "wrong-neighbours",
    hint: {
      en: "You may be comparing with a different set of neighbours. Check whether the statement counts diagonal cells.",
      es: "Puede que compares con otro conjunto de vecinas. Mira si el enunciado cuenta las casillas en diagonal.",
      ca: "Potser compares amb un altre conjunt de veïnes. Mira si l'enunciat compta les caselles en diagonal.",
      zh: "你比较的相邻格子可能和题目不同。看看题目是否把斜对角的格子算在内。",
    },
    flips: "diagonals",
  },
  {
    id: "wrong-border-rule",
    hint: {
      en: "You may be treating the outer rows and columns differently from the statement. Check what it says about them.",
      es: "Puede que trates las filas y columnas del borde de otro modo que el enunciado. Mira qué dice de ellas.",
      ca: "Potser tractes les files i columnes de la vora d'una altra manera que l'enunciat. Mira què en diu.",
      zh: "你对最外圈行列的处理可能和题目不同。看看题目是怎么说的。",
    },
    flips: "borders",
  },
  {
    id: "zeros-outside",
    hint: {
      en: "You may be reading cells outside the matrix, such as the zeros of a larger array. Are those neighbours?",
      es: "Puede que leas casillas de fuera de la matriz, como los ceros de un array más grande. ¿Son vecinas?",
      ca: "Potser llegeixes caselles de fora de la matriu, com els zeros d'un vector més gran. Són veïnes?",
      zh: "你可能读到了矩阵之外的格子，比如大数组里的 0。它们算相邻格子吗？",
    },
    read: (matrix, row, col) => inside(matrix, row, col) ?? 0,
  },
  {
    id: "negative-index-wraps",
    hint: {
      en: "An index may be going below zero. In Python that raises no error: which cell does index -1 give you?",
      es: "Puede que un índice baje de cero. En Python eso no da error: ¿qué casilla te da el índice -1?",
      ca: "Potser un índex baixa de zero. En Python això no dona cap error: quina casella et dona l'índex -1?",
      zh: "某个下标可能小于 0 了。在 Python 中这不会报错：下标 -1 取到的是哪个格子？",
    },
    read: (matrix, row, col) => matrix.at(row)?.at(col),
  },
  {
    id: "row-and-column-swapped",
    hint: {
      en: "You may have the row and the column of a position the wrong way round. Which comes first in the statement?",
      es: "Puede que tengas al revés la fila y la columna de una posición. ¿Cuál va primero en el enunciado?",
      ca: "Potser tens a l'inrevés la fila i la columna d'una posició. Quina va primer a l'enunciat?",
      zh: "你可能把位置的行和列弄反了。题目中哪个在前？",
    },
    isColumnFirst: true,
  },
  {
    id: "finds-peaks",
    hint: {
      en: "Your comparison may point the wrong way. Is a valley above its neighbours, or below them?",
      es: "Puede que tu comparación esté al revés. ¿Está un valle por encima de sus vecinas o por debajo?",
      ca: "Potser tens la comparació a l'inrevés. Una vall és per sobre de les seves veïnes o per sota?",
      zh: "你的比较方向可能反了。谷比相邻格子高，还是低？",
    },
    isBelow: (value, neighbour) => value > neighbour,
  },
  {
    id: "first-line-unseen",
    hint: {
      en: "You may be skipping the neighbours in the first row and column. Look at the lower bound in your test of a position.",
      es: "Puede que te saltes las vecinas de la primera fila y la primera columna. Revisa el límite inferior al comprobar una posición.",
      ca: "Potser et saltes les veïnes de la primera fila i la primera columna. Revisa el límit inferior en comprovar una posició.",
      zh: "你可能跳过了位于第一行和第一列的相邻格子。检查一下判断位置时的下界。",
    },
    read: (matrix, row, col) => (row > 0 && col > 0 ? matrix[row]?.[col] : undefined),
  },
  {
    id: "last-line-unseen",
    hint: {
      en: "You may be skipping the neighbours in the last row and column. Look at the upper bound in your test of a position.",
      es: "Puede que te saltes las vecinas de la última fila y la última columna. Revisa el límite superior al comprobar una posición.",
      ca: "Potser et saltes les veïnes de l'última fila i l'última columna. Revisa el límit superior en comprovar una posició.",
      zh: "你可能跳过了位于最后一行和最后一列的相邻格子。检查一下判断位置时的上界。",
    },
    read: (matrix, row, col) =>
      row < matrix.length - 1 && col < matrix[0].length - 1 ? inside(matrix, row, col) : undefined,
  },
];

export const isValleyMistakes: readonly KnownMistake<IsValleyInput>[] = FLAWS.map((flaw) => ({
  id: flaw.id,
  hint: flaw.hint,
  print(input, options): string {
    const { matrix } = input;
    const { firstIndex = 1, isColumnFirst } = flaw;
    const [row, col] = (isColumnFirst ? [input.col, input.row] : [input.row, input.col]).map((at) => at - firstIndex);
    return writeYesOrNo(inside(matrix, row, col) !== undefined && testOf(matrix, flaw, toRules(options))(row, col));
  },
}));

function cellsPassing(matrix: Matrix, flaw: Flaw, rules: Rules): Int32Array {
  const { firstIndex = 1, isColumnFirst } = flaw;
  const passes = testOf(matrix, flaw, rules);
  const found: number[] = [];
  for (let row = 0; row < matrix.length; row++) {
    for (let col = 0; col < matrix[0].length; col++) {
      if (passes(row, col))
        found.push((isColumnFirst ? col : row) + firstIndex, (isColumnFirst ? row : col) + firstIndex);
    }
  }
  return Int32Array.from(found);
}

export const valleysMistakes: readonly KnownMistake<ValleysInput>[] = FLAWS.map((flaw) => ({
  id: flaw.id,
  hint: flaw.hint,
  print: ({ matrix }, options) => writeCells([cellsPassing(matrix, flaw, toRules(options))]),
}));
