/** The costliest input of each problem, for tests and benchmarks. Pure and deterministic, so it runs anywhere. */

import { gridOf } from "../src/format/arrays.ts";
import type { Cell } from "../src/text/types.ts";

/** What each problem takes as JSON. */
export interface Inputs {
  bishops: { board: string[] };
  knight: { row: number; col: number };
  "is-valley": { matrix: number[][]; row: number; col: number };
  valleys: { matrix: number[][] };
  isbn: { isbn: string };
  seat: { rows: number; cols: number; rowAisles: number; colAisles: number; pairs: [Cell, Cell][] };
  ball: { players: number; passes: number };
  drawing: { heights: number[][] };
  word: { word: string };
  matches: { sticks: number };
  message: { grid: number[][] };
  twostack: { permutation: number[] };
}

export type ProblemId = keyof Inputs;

/** `tenth` and `hundredth` are fractions of the service size: cells, items, letters or, for drawing, output bytes. */
export type Scale = "contest" | "hundredth" | "tenth" | "service";

/** One input, in both formats. */
export interface Bodies {
  text: string;
  json: string;
}

function gridLines(grid: number[][]): string[] {
  return [`${grid.length} ${grid[0]?.length ?? 0}`, ...grid.map((row) => row.join(" "))];
}

const textLines: { [Id in ProblemId]: (input: Inputs[Id]) => string[] } = {
  bishops: ({ board }) => [`${board.length} ${board[0]?.length ?? 0}`, ...board],
  knight: ({ row, col }) => [`${row} ${col}`],
  "is-valley": ({ matrix, row, col }) => [...gridLines(matrix), `${row} ${col}`],
  valleys: ({ matrix }) => gridLines(matrix),
  isbn: ({ isbn }) => [isbn],
  seat: ({ rows, cols, rowAisles, colAisles, pairs }) => [
    `${rows} ${cols} ${rowAisles} ${colAisles} ${pairs.length}`,
    ...pairs.map(([first, second]) => `${first.join(" ")} ${second.join(" ")}`),
  ],
  ball: ({ players, passes }) => [`${players} ${passes}`],
  drawing: ({ heights }) => gridLines(heights),
  word: ({ word }) => [word],
  matches: ({ sticks }) => [`${sticks}`],
  message: ({ grid }) => gridLines(grid),
  twostack: ({ permutation }) => [`${permutation.length}`, permutation.join(" ")],
};

/** Writes an input as judge text and as JSON, whether or not it is valid. */
export function bodiesOf<Id extends ProblemId>(id: Id, input: Inputs[Id]): Bodies {
  return { text: `${textLines[id](input).join("\n")}\n`, json: JSON.stringify(input) };
}

/** Draws an integer from 0 up to, but not including, `bound`. */
type Random = (bound: number) => number;

/** The Park-Miller generator, whose products stay exact in a double. */
function seededRandom(seed = 2008): Random {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % modulus;
    return Math.floor((state / modulus) * bound);
  };
}

/** A full board has the most threats. */
function fullBoard(side: number): Inputs["bishops"] {
  return { board: Array.from({ length: side }, () => "X".repeat(side)) };
}

/** A valley at every odd row and column, the most that eight neighbours allow. */
function denseValleys(side: number, least: number, most: number): Inputs["valleys"] {
  const random = seededRandom();
  const half = Math.floor((most - least) / 2);
  const isValley = (row: number, col: number): boolean => row % 2 === 0 && col % 2 === 0;
  return {
    matrix: gridOf(side, side, (row, col) => (isValley(row, col) ? least + random(half) : most - random(half))),
  };
}

/** Seven digits a value is the most that lets a million cells fit the body. */
function wideValleys(side: number): Inputs["valleys"] {
  return denseValleys(side, 1_000_000, 9_999_999);
}

/** Asks about a valley, so that every neighbour has to be looked at. */
function askingAboutValley({ matrix }: Inputs["valleys"]): Inputs["is-valley"] {
  return { matrix, row: matrix.length - 1, col: matrix.length - 1 };
}

/** 2 × side pairs, scattered. Aisles 1, 5, 9… part three pairs each and 3, 7, 11… one, so there is one best plan. */
function chattyRoom(side: number): Inputs["seat"] {
  const random = seededRandom();
  const pairs: [Cell, Cell][] = [];
  const scatteringPrime = 7919;
  for (let index = 0; index < side; index++) {
    const slot = (index * scatteringPrime) % side;
    const aisle = slot % 4 === 3 ? slot : slot - (slot % 4) + 1;
    const along = 1 + random(side);
    const [above, below]: Cell[] = [
      [aisle, along],
      [aisle + 1, along],
    ];
    const [left, right]: Cell[] = [
      [along, aisle],
      [along, aisle + 1],
    ];
    pairs.push([above, below], [right, left]);
  }
  return { rows: side, cols: side, rowAisles: side / 4, colAisles: side / 4, pairs };
}

/** A solid block makes the largest picture, and shows the top of every stack. */
function solidBlock(side: number, height: number): Inputs["drawing"] {
  return { heights: gridOf(side, side, () => height) };
}

function randomWord(length: number): Inputs["word"] {
  const random = seededRandom();
  return { word: Array.from({ length }, () => "abcdefghijklmnopqrstuvwxyz"[random(26)]).join("") };
}

/** Noise leaves a route search nothing to skip. The corners are 0, as the contest wants. */
function noisyGrid(side: number, most: number): Inputs["message"] {
  const random = seededRandom();
  const grid = gridOf(side, side, () => random(most + 1));
  grid[0][0] = 0;
  grid[side - 1][side - 1] = 0;
  return { grid };
}

/**
 * Runs two stacks at random and numbers the items as they leave, so the result is always sortable.
 * The more pushes outweigh pops, the deeper the stacks grow.
 */
export function sortablePermutation(length: number, seed = 2008, pushPercent = 60): Inputs["twostack"] {
  const random = seededRandom(seed);
  const permutation = new Array<number>(length).fill(0);
  const stacks: number[][] = [[], []];
  let pushed = 0;
  let popped = 0;
  while (popped < length) {
    const stack = stacks[random(2)];
    if (pushed < length && random(100) < pushPercent) {
      stack.push(pushed++);
    } else {
      const position = stack.pop();
      if (position !== undefined) permutation[position] = ++popped;
    }
  }
  return { permutation };
}

const builders: { [Id in ProblemId]: Partial<Record<Scale, () => Inputs[Id]>> } = {
  bishops: {
    contest: () => fullBoard(50),
    hundredth: () => fullBoard(100),
    tenth: () => fullBoard(316),
    service: () => fullBoard(1000),
  },
  // A central square has all eight moves, where a huge coordinate has none.
  knight: { contest: () => ({ row: 4, col: 4 }), service: () => ({ row: 4, col: 4 }) },
  "is-valley": {
    contest: () => askingAboutValley(denseValleys(50, -1000, 1000)),
    hundredth: () => askingAboutValley(wideValleys(100)),
    tenth: () => askingAboutValley(wideValleys(316)),
    service: () => askingAboutValley(wideValleys(1000)),
  },
  valleys: {
    contest: () => denseValleys(50, -1000, 1000),
    hundredth: () => wideValleys(100),
    tenth: () => wideValleys(316),
    service: () => wideValleys(1000),
  },
  isbn: { contest: () => ({ isbn: "6-670-82162-9" }), service: () => ({ isbn: "ISBN-10: 6-6-7-0-8-2-1-6-2-9" }) },
  seat: {
    contest: () => chattyRoom(1000),
    hundredth: () => chattyRoom(1000),
    tenth: () => chattyRoom(10_000),
    service: () => chattyRoom(100_000),
  },
  // With four players every second binomial counts, which is more than with any other ring.
  ball: { contest: () => ({ players: 4, passes: 30 }), service: () => ({ players: 4, passes: 10_000 }) },
  drawing: {
    contest: () => solidBlock(50, 100),
    hundredth: () => solidBlock(50, 100),
    tenth: () => solidBlock(158, 316),
    service: () => solidBlock(500, 1000),
  },
  word: {
    contest: () => randomWord(99),
    hundredth: () => randomWord(10_000),
    tenth: () => randomWord(100_000),
    service: () => randomWord(1_000_000),
  },
  matches: { contest: () => ({ sticks: 24 }), service: () => ({ sticks: 1000 }) },
  message: {
    contest: () => noisyGrid(50, 100),
    hundredth: () => noisyGrid(100, 10_000),
    tenth: () => noisyGrid(316, 10_000),
    service: () => noisyGrid(1000, 10_000),
  },
  twostack: {
    contest: () => sortablePermutation(1000),
    hundredth: () => sortablePermutation(10_000),
    tenth: () => sortablePermutation(100_000),
    service: () => sortablePermutation(1_000_000),
  },
};

export const problemIds = Object.keys(builders) as ProblemId[];

/** The scales a problem has. Those whose input is a few characters have only `contest` and `service`. */
export function scalesOf(id: ProblemId): Scale[] {
  return Object.keys(builders[id]) as Scale[];
}

/** The heaviest input of a problem at one of its scales. */
export function heaviest(id: ProblemId, scale: Scale): Bodies {
  const build = builders[id][scale];
  if (!build) throw new RangeError(`${id} has no ${scale} scale, only ${scalesOf(id).join(" and ")}`);
  return bodiesOf(id, build());
}
