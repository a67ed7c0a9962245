import { type Phrase, quote } from "../../kit.ts";
import { type AislePlan, aisleGains, type Classroom, totalGain } from "./solve.ts";
import { say } from "./words.ts";

interface Rejection {
  line: number;
  message: Phrase;
  column?: number;
}

/** The aisles on one line of an output, or what is wrong with that line. */
function readAisles(text: string, line: number, count: number, size: number): number[] | Rejection {
  const tokens = text === "" ? [] : text.split(" ", count + 1);
  const at = (index: number, message: Phrase): Rejection => ({
    line,
    message,
    column: tokens.slice(0, index).reduce((column, { length }) => column + length + 1, 1),
  });
  const invalid = tokens.findIndex((token) => !/^[1-9]\d*$/.test(token) || Number(token) >= size);
  if (invalid >= 0) {
    return at(
      invalid,
      tokens[invalid] ? say.notAnAisle(line, quote(tokens[invalid]), line === 1) : say.spaceTooMany(line),
    );
  }
  if (tokens.length < count) return { line, message: say.wrongCount(line, true, count, line === 1) };
  if (tokens.length > count) return at(count, say.wrongCount(line, false, count, line === 1));
  const aisles = tokens.map(Number);
  const descent = aisles.findIndex((aisle, index) => aisle <= aisles[index - 1]);
  return descent < 0 ? aisles : at(descent, say.notAscending(line));
}

/** Accepts every best plan, with each line in ascending order. */
export function check(output: string, room: Classroom, best: AislePlan): true | Rejection {
  const lines = output.split("\n", 3);
  const gains = aisleGains(room);
  for (const [index, bestAisles] of [best.afterRows, best.afterCols].entries()) {
    const line = index + 1;
    const aisles = readAisles(lines[index] ?? "", line, bestAisles.length, gains[index].length);
    if (!Array.isArray(aisles)) return aisles;
    const separated = totalGain(gains[index], aisles);
    if (separated < totalGain(gains[index], bestAisles)) return { line, message: say.notBest(line, separated) };
  }
  return lines.length <= 2 || { line: 3, message: say.shouldEnd(3) };
}

/** Single spaces, and no empty line but the first where no aisle is between rows. */
export function respace(output: string, { rowAisles }: Classroom): string {
  const lines = output
    .trimStart()
    .split(/\n\s*/, 3)
    .map((line) => line.split(/\s+/, 100_001).join(" "));
  return `${rowAisles === 0 && output[0] === "\n" ? "\n" : ""}${lines.join("\n")}`;
}
