import type { Mistake } from "../../kit.ts";
import type { Matrix } from "../../text/types.ts";
import type { IsValleyInput, ValleysInput } from "./index.ts";
import { isOnBorder, stepsOf } from "./neighbours.ts";
import { isValleyAt, type Rules, toRules } from "./solve.ts";
import { writeCells, writeYesOrNo } from "./text.ts";

/** What a program takes for a valley. Positions are from 0. */
type ValleyTest = (matrix: Matrix, row: number, col: number, rules: Rules) => boolean;

/** One wrong program, which shows in both problems. */
interface Flaw {
  id: string;
  hint: string;
  test: ValleyTest;
  /** The number it gives the first row and column, if not 1. */
  firstIndex?: number;
}

/** A test that gets each neighbour's value from `read`, and skips those for which there is none. */
function reading(
  read: (matrix: Matrix, row: number, col: number) => number | undefined,
  allowsTies = false,
): ValleyTest {
  return (matrix, row, col, { diagonals, borders }) =>
    (borders || !isOnBorder(matrix, [row, col])) &&
    stepsOf(diagonals).every(([down, right]) => {
      const other = read(matrix, row + down, col + right) ?? Number.POSITIVE_INFINITY;
      return allowsTies ? matrix[row][col] <= other : matrix[row][col] < other;
    });
}

const FLAWS: readonly Flaw[] = [
  {
    id: "counts-from-zero",
    hint: "You may be treating positions as array indices. Check which number the statement gives the first row and column.",
    test: isValleyAt,
    firstIndex: 0,
  },
  {
    id: "allows-ties",
    hint: "Your comparison may be too lenient. What does the statement ask for when two adjacent cells are equal?",
    test: reading((matrix, row, col) => matrix[row]?.[col], true),
  },
  {
    id: "wrong-neighbours",
    hint: "You may be comparing with a different set of neighbours. Check whether the statement counts diagonal cells.",
    test: (matrix, row, col, rules) => isValleyAt(matrix, row, col, { ...rules, diagonals: !rules.diagonals }),
  },
  {
    id: "wrong-border-rule",
    hint: "You may be treating the outer rows and columns differently from the statement. Check what it says about them.",
    test: (matrix, row, col, rules) => isValleyAt(matrix, row, col, { ...rules, borders: !rules.borders }),
  },
  {
    id: "zeros-outside",
    hint: "You may be reading cells outside the matrix, such as the zeros of a larger array. Are those neighbours?",
    test: reading((matrix, row, col) => matrix[row]?.[col] ?? 0),
  },
  {
    id: "negative-index-wraps",
    hint: "An index may be going below zero. In Python that raises no error: which cell does index -1 give you?",
    test: reading((matrix, row, col) => matrix.at(row)?.at(col)),
  },
];

export const isValleyMistakes: readonly Mistake<IsValleyInput>[] = FLAWS.map(({ id, hint, test, firstIndex = 1 }) => ({
  id,
  hint,
  print(input, options): string {
    const { matrix } = input;
    const [row, col] = [input.row - firstIndex, input.col - firstIndex];
    return writeYesOrNo(row < matrix.length && col < matrix[0].length && test(matrix, row, col, toRules(options)));
  },
}));

function cellsPassing(matrix: Matrix, { test, firstIndex = 1 }: Flaw, rules: Rules): Int32Array {
  const found: number[] = [];
  for (let row = 0; row < matrix.length; row++) {
    for (let col = 0; col < matrix[0].length; col++) {
      if (test(matrix, row, col, rules)) found.push(row + firstIndex, col + firstIndex);
    }
  }
  return Int32Array.from(found);
}

export const valleysMistakes: readonly Mistake<ValleysInput>[] = FLAWS.map((flaw) => ({
  id: flaw.id,
  hint: flaw.hint,
  print: ({ matrix }, options) => writeCells([cellsPassing(matrix, flaw, toRules(options))]),
}));
