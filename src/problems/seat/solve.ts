import type { Cell } from "../../kit.ts";

export interface Classroom {
  rows: number;
  cols: number;
  rowAisles: number;
  colAisles: number;
  pairs: [Cell, Cell][];
}

export interface AislePlan {
  afterRows: number[];
  afterCols: number[];
  separated: number;
}

/** For each direction, how many pairs the aisle after each row or column would separate. Index 0 is unused. */
export function aisleGains({ rows, cols, pairs }: Classroom): [byRow: Int32Array, byCol: Int32Array] {
  const byRow = new Int32Array(rows);
  const byCol = new Int32Array(cols);
  for (let index = 0; index < pairs.length; index++) {
    const first = pairs[index][0];
    const second = pairs[index][1];
    if (first[0] === second[0]) byCol[Math.min(first[1], second[1])]++;
    else byRow[Math.min(first[0], second[0])]++;
  }
  return [byRow, byCol];
}

/** The `count` positions that gain most, ascending, with ties to the lower. A histogram finds the cut-off unsorted. */
export function bestAisles(gains: Int32Array, count: number): number[] {
  let cutOff = 0;
  for (let position = 1; position < gains.length; position++) cutOff = Math.max(cutOff, gains[position]);
  const histogram = new Int32Array(cutOff + 1);
  for (let position = 1; position < gains.length; position++) histogram[gains[position]]++;
  let tied = count;
  while (tied > histogram[cutOff]) tied -= histogram[cutOff--];

  const aisles: number[] = [];
  for (let position = 1; position < gains.length; position++) {
    if (gains[position] > cutOff || (gains[position] === cutOff && tied-- > 0)) aisles.push(position);
  }
  return aisles;
}

/** A chosen aisle and one left out that gain the same, if the best choice of `count` is not the only one. */
export function findTie(gains: Int32Array, count: number): [chosen: number, left: number] | undefined {
  if (count <= 0 || count >= gains.length - 1) return undefined;
  const weakest = bestAisles(gains, count).reduce((low, position) => (gains[position] <= gains[low] ? position : low));
  const rival = gains.indexOf(gains[weakest], weakest + 1);
  return rival < 0 ? undefined : [weakest, rival];
}

export function totalGain(gains: Int32Array, aisles: readonly number[]): number {
  return aisles.reduce((sum, position) => sum + gains[position], 0);
}

/** Only one aisle can separate a given pair, so the best aisles are chosen one by one. O(rows + cols + pairs). */
export function planAisles(room: Classroom): AislePlan {
  const [byRow, byCol] = aisleGains(room);
  const afterRows = bestAisles(byRow, room.rowAisles);
  const afterCols = bestAisles(byCol, room.colAisles);
  return { afterRows, afterCols, separated: totalGain(byRow, afterRows) + totalGain(byCol, afterCols) };
}
