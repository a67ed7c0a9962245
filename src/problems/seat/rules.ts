import type { Breach, Cell, Phrase } from "../../kit.ts";
import { aisleGains, type Classroom, findTie } from "./solve.ts";
import { apart, outside, tied } from "./words.ts";

export function checkPair(
  pair: [Cell, Cell],
  { rows, cols }: Readonly<Record<string, number>>,
): true | Phrase | Breach[] {
  for (let side = 0; side < 2; side++) {
    const seat = pair[side];
    const axis = seat[0] < 1 || seat[0] > rows ? 0 : seat[1] < 1 || seat[1] > cols ? 1 : -1;
    if (axis < 0) continue;
    return [{ code: "out_of_range", detail: outside(seat, rows, cols), at: [side, axis] }];
  }
  if (Math.abs(pair[0][0] - pair[1][0]) + Math.abs(pair[0][1] - pair[1][1]) === 1) return true;
  return apart(...pair);
}

export function checkTies(room: Classroom): Breach[] {
  const gains = aisleGains(room);
  return (["rowAisles", "colAisles"] as const).flatMap((key, axis) => {
    const tie = findTie(gains[axis], room[key]);
    return tie ? { detail: tied(tie[0], tie[1], axis === 0), at: [key] } : [];
  });
}

/** Opens fewer aisles, until none is tied with one left out. */
export function withoutTies(room: Classroom): Classroom {
  const [byRow, byCol] = aisleGains(room);
  const untied = (gains: Int32Array, count: number): number => {
    const tie = findTie(gains, count);
    return tie ? gains.filter((gain) => gain > gains[tie[0]]).length : count;
  };
  return { ...room, rowAisles: untied(byRow, room.rowAisles), colAisles: untied(byCol, room.colAisles) };
}
