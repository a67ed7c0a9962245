import type { Breach, Cell } from "../../kit.ts";
import { aisleGains, type Classroom, findTie } from "./solve.ts";

export function checkPair(
  pair: [Cell, Cell],
  { rows, cols }: Readonly<Record<string, number>>,
): true | string | Breach[] {
  for (let side = 0; side < 2; side++) {
    const seat = pair[side];
    const axis = seat[0] < 1 || seat[0] > rows ? 0 : seat[1] < 1 || seat[1] > cols ? 1 : -1;
    if (axis < 0) continue;
    const detail = `Found the seat (${seat}) outside the room; expected rows 1 to ${rows} and columns 1 to ${cols}.`;
    return [{ code: "out_of_range", detail, at: [side, axis] }];
  }
  if (Math.abs(pair[0][0] - pair[1][0]) + Math.abs(pair[0][1] - pair[1][1]) === 1) return true;
  return `Found the seats (${pair[0]}) and (${pair[1]}); expected adjacent seats, in one row or one column.`;
}

export function checkTies(room: Classroom): Breach[] {
  const gains = aisleGains(room);
  return (["rowAisles", "colAisles"] as const).flatMap((key, axis) => {
    const tie = findTie(gains[axis], room[key]);
    if (!tie) return [];
    const aisles = `the aisles after ${axis === 0 ? "rows" : "columns"} ${tie[0]} and ${tie[1]}`;
    return { detail: `Found that ${aisles} are equally good; a contest input has exactly one best plan.`, at: [key] };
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
