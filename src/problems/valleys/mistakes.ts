import type { Mistake } from "../../kit.ts";
import { cellsPrinted, type Matrix, mapValues, type Print, returning, withHints } from "../shared.ts";
import {
  type Definition,
  definitionOf,
  type IsValleyInput,
  isOnBorder,
  stepsOf,
  type ValleysInput,
  writeCells,
} from "./solve.ts";
import { hints, say } from "./words.ts";

/** One wrong program, which shows in both problems. Each optional member defaults to the right way. */
interface WrongProgram {
  /** The number that it gives the first row and column. */
  firstIndex?: number;
  isColumnFirst?: boolean;
  /** The rule that it has the other way round. */
  flips?: keyof Definition;
  /** A neighbour's value, by its position from 0, or undefined to skip it. */
  read?(matrix: Matrix, row: number, col: number): number | undefined;
  isBelow?(value: number, neighbour: number): boolean;
}

/** A negative index is slow to look up. */
function inside(matrix: Matrix, row: number, col: number): number | undefined {
  return row < 0 || col < 0 ? undefined : matrix[row]?.[col];
}

/** What the program takes for a valley. Positions are from 0. */
function valleyTestOf(
  matrix: Matrix,
  program: WrongProgram,
  definition: Definition,
): (row: number, col: number) => boolean {
  const { flips, read = inside, isBelow = (value, neighbour) => value < neighbour } = program;
  const { diagonals, borders }: Definition = flips ? { ...definition, [flips]: !definition[flips] } : definition;
  const steps = stepsOf(diagonals);
  return (row, col) => {
    for (const step of steps) {
      const neighbour = read(matrix, row + step[0], col + step[1]);
      if (neighbour !== undefined && !isBelow(matrix[row][col], neighbour)) return false;
    }
    return borders || !isOnBorder(matrix, [row, col]);
  };
}

const PROGRAMS: Record<keyof typeof hints.en, WrongProgram> = {
  "counts-from-zero": { firstIndex: 0 },
  "allows-ties": { isBelow: (value, neighbour) => value <= neighbour },
  "wrong-neighbours": { flips: "diagonals" },
  "wrong-border-rule": { flips: "borders" },
  "zeros-outside": { read: (matrix, row, col) => inside(matrix, row, col) ?? 0 },
  "negative-index-wraps": { read: (matrix, row, col) => matrix.at(row)?.at(col) },
  "row-and-column-swapped": { isColumnFirst: true },
  "finds-peaks": { isBelow: (value, neighbour) => value > neighbour },
  "first-line-unseen": { read: (matrix, row, col) => (row > 0 && col > 0 ? matrix[row]?.[col] : undefined) },
  "last-line-unseen": {
    read: (matrix, row, col) =>
      row < matrix.length - 1 && col < matrix[0].length - 1 ? inside(matrix, row, col) : undefined,
  },
};

function printIsValley(program: WrongProgram): Print<IsValleyInput> {
  return (input, options) => {
    const { matrix } = input;
    const { firstIndex = 1, isColumnFirst } = program;
    const [row, col] = (isColumnFirst ? [input.col, input.row] : [input.row, input.col]).map((at) => at - firstIndex);
    const isValley =
      inside(matrix, row, col) !== undefined && valleyTestOf(matrix, program, definitionOf(options))(row, col);
    return isValley ? "YES\n" : "NO\n";
  };
}

function cellsPassing(matrix: Matrix, program: WrongProgram, definition: Definition): Int32Array {
  const { firstIndex = 1, isColumnFirst } = program;
  const passes = valleyTestOf(matrix, program, definition);
  const found: number[] = [];
  for (let row = 0; row < matrix.length; row++) {
    for (let col = 0; col < matrix[0].length; col++) {
      if (passes(row, col))
        found.push((isColumnFirst ? col : row) + firstIndex, (isColumnFirst ? row : col) + firstIndex);
    }
  }
  return Int32Array.from(found);
}

function printValleys(program: WrongProgram): Print<ValleysInput> {
  return ({ matrix }, options) => writeCells([cellsPassing(matrix, program, definitionOf(options))]);
}

export const isValleyMistakes = withHints(hints, mapValues(PROGRAMS, printIsValley));
export const valleysMistakes = withHints(hints, mapValues(PROGRAMS, printValleys));

/** A function's indices are the program's positions less 1, so one that counts from 1 is a program that counts from 2. */
function ofFunction<Input>(
  mistakes: Mistake<Input>[],
  printOf: (program: WrongProgram) => Print<Input>,
): Mistake<Input>[] {
  return [
    { id: "counts-from-one", hint: say.countsFromOne, print: printOf({ firstIndex: 2 }) },
    ...mistakes.filter(({ id }) => id !== "counts-from-zero"),
  ];
}

export const isValleyFunctionMistakes = returning(
  ofFunction(isValleyMistakes, printIsValley),
  (printed) => printed === "YES\n",
);
export const valleysFunctionMistakes = returning(ofFunction(valleysMistakes, printValleys), (printed) =>
  cellsPrinted(printed).map(([row, col]) => [row - 1, col - 1]),
);
