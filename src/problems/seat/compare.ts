import { counted, quote } from "../../text/faults.ts";
import { aisleGains, type Classroom, type Plan, totalGain } from "./solve.ts";

/** The aisles on one line of an output, or what is wrong with that line. */
function readAisles(line: string, count: number, size: number, between: string): number[] | string {
  const tokens = line === "" ? [] : line.split(" ", count + 1);
  const stranger = tokens.find((token) => !/^[1-9]\d*$/.test(token) || Number(token) >= size);
  if (stranger === "") return "has a space too many";
  if (stranger !== undefined) return `holds ${quote(stranger)}, which is not the number of an aisle between ${between}`;
  if (tokens.length !== count) {
    return `holds too ${tokens.length < count ? "few" : "many"} aisles: the input asks for ${count} between ${between}`;
  }
  const aisles = tokens.map(Number);
  const isAscending = aisles.every((aisle, index) => index === 0 || aisle > aisles[index - 1]);
  return isAscending ? aisles : "is not in strictly ascending order";
}

/** Accepts every best plan, with each line in ascending order. */
export function check(output: string, room: Classroom, best: Plan): true | { line: number; message: string } {
  const lines = output.split("\n", 4);
  const gains = aisleGains(room);
  for (const [index, bestAisles] of [best.afterRows, best.afterCols].entries()) {
    const line = index + 1;
    const aisles = readAisles(lines[index] ?? "", bestAisles.length, gains[index].length, index ? "columns" : "rows");
    if (typeof aisles === "string") return { line, message: `Line ${line} ${aisles}.` };
    const separated = totalGain(gains[index], aisles);
    if (separated < totalGain(gains[index], bestAisles)) {
      return {
        line,
        message: `The aisles on line ${line} separate ${counted(separated, "pair")}; others separate more.`,
      };
    }
  }
  return lines.length <= 3 || { line: 3, message: "The output should end before line 3." };
}

/** Single spaces, and no empty line but the first where no aisle is between rows. */
export function respace(output: string, { rowAisles }: Classroom): string {
  const lines = output
    .trimStart()
    .split(/\n\s*/, 3)
    .map((line) => line.split(/\s+/, 100_001).join(" "));
  return `${rowAisles === 0 && output[0] === "\n" ? "\n" : ""}${lines.join("\n")}`;
}
