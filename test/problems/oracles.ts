/** Slow, plain answers in the API's JSON shapes. They follow the statements, and share no code with the solvers. */

import type { Inputs, ProblemId } from "../../scripts/heaviest.ts";
import type { Cell } from "../../src/text/types.ts";

export type ValleyOptions = { neighbours?: "8" | "4"; borders?: "include" | "exclude" };

export const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

const cellsOf = (rows: number, cols: number) =>
  range(1, rows).flatMap((row) => range(1, cols).map((col): Cell => [row, col]));

/** Every way to choose `count` of the items, in lexicographic order. */
function subsets(items: number[], count: number): number[][] {
  if (count === 0) return [[]];
  return items.flatMap((item, index) => subsets(items.slice(index + 1), count - 1).map((rest) => [item, ...rest]));
}

/** Tries every pair of bishops against every third one. */
export function bishops({ board }: Inputs["bishops"]) {
  const pieces = cellsOf(board.length, board[0].length).filter(([row, col]) => board[row - 1][col - 1] === "X");
  const shareDiagonal = (a: Cell, b: Cell) => a !== b && Math.abs(a[0] - b[0]) === Math.abs(a[1] - b[1]);
  const isBetween = (middle: Cell, a: Cell, b: Cell) =>
    shareDiagonal(middle, a) && shareDiagonal(middle, b) && (middle[0] - a[0]) * (middle[0] - b[0]) < 0;
  const compassRank = (from: Cell, to: Cell) => (to[0] > from[0] ? 0 : 2) + (to[1] > from[1] ? 0 : 1);
  const threats = pieces.flatMap((from) =>
    pieces
      .filter((to) => shareDiagonal(from, to) && !pieces.some((middle) => isBetween(middle, from, to)))
      .sort((a, b) => compassRank(from, a) - compassRank(from, b))
      .map((to) => ({ from, to })),
  );
  return { threats };
}

/** Keeps the squares at distance √5. */
export function knight({ row, col }: Inputs["knight"]) {
  const squares = cellsOf(8, 8);
  const valid = squares.some(([r, c]) => r === row && c === col);
  return { valid, moves: squares.filter(([r, c]) => valid && (r - row) ** 2 + (c - col) ** 2 === 5) };
}

/** Measures the distance to every cell of the matrix. */
export function isValley({ matrix, row, col }: Inputs["is-valley"], options: ValleyOptions = {}) {
  const [rows, cols] = [matrix.length, matrix[0].length];
  const isOnBorder = row === 1 || row === rows || col === 1 || col === cols;
  if (isOnBorder && options.borders === "exclude") return { valley: false };
  const squaredDistances = options.neighbours === "4" ? [1] : [1, 2];
  const neighbours = cellsOf(rows, cols).filter(([r, c]) => squaredDistances.includes((r - row) ** 2 + (c - col) ** 2));
  return { valley: neighbours.every(([r, c]) => matrix[row - 1][col - 1] < matrix[r - 1][c - 1]) };
}

export function valleys({ matrix }: Inputs["valleys"], options: ValleyOptions = {}) {
  const cells = cellsOf(matrix.length, matrix[0].length);
  return { valleys: cells.filter(([row, col]) => isValley({ matrix, row, col }, options).valley) };
}

/** Tries each check character under the standard's own rule: weights 10 down to 1 give a multiple of 11. */
export function isbn({ isbn: given }: Inputs["isbn"]) {
  const isSound = (candidate: string) => {
    const values = [...candidate.replaceAll("-", "")].map((character) => "0123456789X".indexOf(character));
    return sum(values.map((value, index) => value * (10 - index))) % 11 === 0;
  };
  const corrected = [..."0123456789X"].map((check) => given.slice(0, -1) + check).find(isSound);
  return { valid: corrected === given, isbn: corrected };
}

/** Tries every plan. The first of the best has the lowest positions. */
export function seat({ rows, cols, rowAisles, colAisles, pairs }: Inputs["seat"]) {
  const parts = (aisles: number[], a: number, b: number) => aisles.some((aisle) => a <= aisle !== b <= aisle);
  let best = { afterRows: [] as number[], afterCols: [] as number[], separated: -1 };
  for (const afterRows of subsets(range(1, rows - 1), rowAisles)) {
    for (const afterCols of subsets(range(1, cols - 1), colAisles)) {
      const separated = pairs.filter(([a, b]) => parts(afterRows, a[0], b[0]) || parts(afterCols, a[1], b[1])).length;
      if (separated > best.separated) best = { afterRows, afterCols, separated };
    }
  }
  return best;
}

/** Counts the ways to each holder, pass by pass. */
export function ball({ players, passes }: Inputs["ball"]) {
  let ways = range(1, players).map((player): bigint => (player === 1 ? 1n : 0n));
  for (let pass = 0; pass < passes; pass++) {
    ways = ways.map((_, holder, before) => before[(holder + 1) % players] + before[(holder + players - 1) % players]);
  }
  return { ways: String(ways[0]) };
}

/** A cube's picture from the bottom line up. Dots are see-through. */
const CUBE = ["+---+..", "|   |/.", "|   | +", "+---+ |", "./   /|", "..+---+"];

/** Paints cubes back to front, left to right and bottom to top: all of them, unless told where a stack starts to show. */
export function drawing({ heights }: Inputs["drawing"], lowestPainted = (_row: number, _col: number) => 0) {
  const stacks = heights.flatMap((line, row) =>
    line.map((cubes, col) => {
      const depth = heights.length - 1 - row;
      return { cubes, lowest: lowestPainted(row, col), left: 4 * col + 2 * depth, bottom: 2 * depth };
    }),
  );
  const width = stacks.reduce((most, { left }) => Math.max(most, left + CUBE[0].length), 0);
  const height = stacks.reduce((most, { bottom, cubes }) => Math.max(most, bottom + 3 * (cubes - 1) + CUBE.length), 0);
  const dot = ".".charCodeAt(0);
  const canvas = Array.from({ length: height }, () => new Uint8Array(width).fill(dot));
  for (const { cubes, lowest, left, bottom } of stacks) {
    for (let level = lowest; level < cubes; level++) {
      for (let y = 0; y < CUBE.length; y++) {
        for (let x = 0; x < CUBE[y].length; x++) {
          const ink = CUBE[y].charCodeAt(x);
          if (ink !== dot) canvas[bottom + 3 * level + y][left + x] = ink;
        }
      }
    }
  }
  const decoder = new TextDecoder();
  return { lines: canvas.reverse().map((line) => decoder.decode(line)) };
}

/** Counts each letter by deleting it, and calls a number prime when it has two divisors. */
export function word({ word: given }: Inputs["word"]) {
  const letters = given.toLowerCase();
  const counts = [...new Set(letters)].map((letter) => letters.length - letters.replaceAll(letter, "").length);
  const difference = Math.max(...counts) - Math.min(...counts);
  return { lucky: range(1, difference).filter((divisor) => difference % divisor === 0).length === 2, difference };
}

const DIGIT_STICKS = [6, 2, 5, 5, 4, 5, 6, 3, 7, 6];
const SIGN_STICKS = 4;

/** Tries every A and B that the sticks can pay for. */
export function matches({ sticks }: Inputs["matches"]) {
  const sticksOf = (value: number) => sum([...String(value)].map((digit) => DIGIT_STICKS[Number(digit)]));
  const budget = sticks - SIGN_STICKS;
  // C is at least as long as either operand, and no digit takes fewer than two sticks.
  const isAffordable = (value: number) => sticksOf(value) + 2 * String(value).length + 2 <= budget;
  const operands = range(0, 9).filter(isAffordable);
  for (const prefix of operands) {
    if (prefix > 0) operands.push(...range(10 * prefix, 10 * prefix + 9).filter(isAffordable));
  }
  const priced = operands.map((value) => ({ value, cost: sticksOf(value) }));
  let count = 0;
  for (const a of priced) {
    for (const b of priced) {
      if (a.cost + b.cost < budget && a.cost + b.cost + sticksOf(a.value + b.value) === budget) count++;
    }
  }
  return { count: String(count) };
}

/** For counts too large to list: writes the sum from its leftmost column, promising each carry before it is made. */
export function matchesFromTheLeft({ sticks }: Inputs["matches"]) {
  const known = new Map<number, bigint>();
  function completions(left: number, carryOut: number, aBegun: boolean, bBegun: boolean, isFirst: boolean): bigint {
    if (left <= 0) return 0n;
    const key = 16 * left + 8 * carryOut + 4 * Number(aBegun) + 2 * Number(bBegun) + Number(isFirst);
    let count = known.get(key);
    if (count !== undefined) return count;
    count = 0n;
    for (let a = 0; a <= 9; a++) {
      for (let b = 0; b <= 9; b++) {
        for (const carryIn of [0, 1]) {
          const c = a + b + carryIn - 10 * carryOut;
          if (c < 0 || c > 9) continue;
          const endsHere = carryIn === 0 && DIGIT_STICKS[a] + DIGIT_STICKS[b] + DIGIT_STICKS[c] === left;
          if (endsHere) count++;
          if (isFirst && c === 0) continue;
          const [aShows, bShows] = [aBegun || a > 0, bBegun || b > 0];
          const cost = (aShows ? DIGIT_STICKS[a] : 0) + (bShows ? DIGIT_STICKS[b] : 0) + DIGIT_STICKS[c];
          count += completions(left - cost, carryIn, aShows, bShows, false);
        }
      }
    }
    known.set(key, count);
    return count;
  }
  return { count: String(completions(sticks - SIGN_STICKS, 0, false, false, true)) };
}

/** Tries every pair of routes. */
export function message({ grid }: Inputs["message"]) {
  const [rows, cols] = [grid.length, grid[0].length];
  const values = grid.flat();
  if (rows === 1 || cols === 1) return { total: sum(values), separateRoutes: false };
  const steps = range(1, rows + cols - 2);
  const routes = subsets(steps, rows - 1).map((downSteps) => {
    const route = [0];
    for (const step of steps) route.push(route[step - 1] + (downSteps.includes(step) ? cols : 1));
    return route;
  });
  let total = 0;
  for (const there of routes) {
    for (const back of routes) {
      const used = new Set([...there, ...back]);
      const shareOnlyCorners = used.size === there.length + back.length - 2;
      if (shareOnlyCorners) total = Math.max(total, sum([...used].map((index) => values[index])));
    }
  }
  return { total, separateRoutes: true };
}

/** The textbook cubic DP, for larger grids of at least 2×2: both routes advance one anti-diagonal at a time. */
export function messageByCubicDp({ grid }: Inputs["message"]) {
  const [rows, cols] = [grid.length, grid[0].length];
  // best[upper][lower], by the 1-based rows of the two routes. Row 0 and upper = lower stay unreachable.
  const best = range(0, rows).map(() => new Int32Array(rows + 1).fill(-(2 ** 30)));
  best[1][2] = grid[0][0] + grid[0][1] + grid[1][0];
  const values = new Int32Array(rows + 1);
  for (let diagonal = 2; diagonal < rows + cols - 2; diagonal++) {
    const [top, bottom] = [Math.max(1, diagonal - cols + 2), Math.min(rows, diagonal + 1)];
    for (let row = top; row <= bottom; row++) values[row] = grid[row - 1][diagonal - row + 1];
    // Going upwards lets the table be overwritten in place.
    for (let upper = bottom - 1; upper >= top; upper--) {
      const [same, above] = [best[upper], best[upper - 1]];
      for (let lower = bottom; lower > upper; lower--) {
        const before = Math.max(same[lower], same[lower - 1], above[lower], above[lower - 1]);
        same[lower] = before + values[upper] + values[lower];
      }
    }
  }
  return { total: best[rows - 1][rows] + grid[rows - 1][cols - 1], separateRoutes: true };
}

/** Searches a, b, c, d in order, so the first sequence that sorts is the smallest. */
export function twostack({ permutation }: Inputs["twostack"]) {
  // An item that covers a smaller one can never leave in order.
  const fits = (item: number | undefined, stack: number[]) => item !== undefined && item < (stack[0] ?? Infinity);
  function search(read: number, wanted: number, one: number[], two: number[], done: string): string | false {
    if (wanted > permutation.length) return done;
    const item = permutation[read];
    return (
      (fits(item, one) && search(read + 1, wanted, [item, ...one], two, `${done}a`)) ||
      (one[0] === wanted && search(read, wanted + 1, one.slice(1), two, `${done}b`)) ||
      (fits(item, two) && search(read + 1, wanted, one, [item, ...two], `${done}c`)) ||
      (two[0] === wanted && search(read, wanted + 1, one, two.slice(1), `${done}d`))
    );
  }
  const operations = search(0, 1, [], [], "") || "";
  return { sortable: operations !== "", operations };
}

/** For longer permutations: two-colours the conflict graph pair by pair, in quadratic time. */
export function twostackByConflictGraph({ permutation }: Inputs["twostack"]) {
  const leastAfter = permutation.map((_, index) => Math.min(...permutation.slice(index + 1)));
  const conflict = (i: number, j: number) => leastAfter[j] < permutation[i] && permutation[i] < permutation[j];
  const stackOf = new Map<number, number>();
  const colour = (item: number, stack: number): boolean => {
    if (stackOf.has(item)) return stackOf.get(item) === stack;
    stackOf.set(item, stack);
    return permutation.every(
      (_, other) => !conflict(Math.min(item, other), Math.max(item, other)) || colour(other, 1 - stack),
    );
  };
  if (!permutation.every((_, item) => stackOf.has(item) || colour(item, 0))) return { sortable: false, operations: "" };

  const stacks = [[Infinity], [Infinity]];
  let [operations, read, wanted] = ["", 0, 1];
  while (wanted <= permutation.length) {
    const isLegal = stacks.flatMap((stack, index) => [
      stackOf.get(read) === index && permutation[read] < stack[0],
      stack[0] === wanted,
    ]);
    const operation = isLegal.indexOf(true);
    const stack = stacks[Math.floor(operation / 2)];
    if (operation % 2 === 0) stack.unshift(permutation[read++]);
    else wanted = (stack.shift() as number) + 1;
    operations += "abcd"[operation];
  }
  return { sortable: true, operations };
}

export const oracles: { [Id in ProblemId]: (input: Inputs[Id], options?: ValleyOptions) => object } = {
  bishops,
  knight,
  "is-valley": isValley,
  valleys,
  isbn,
  seat,
  ball,
  drawing: (input) => drawing(input),
  word,
  matches,
  message,
  twostack,
};
