import type { AnswerKey, Comparison, Difference } from "../../check/comparison.ts";
import { findLineDifference, isSameInOrder } from "../../check/in-order.ts";
import { respace } from "../../check/output.ts";
import { concat, decode, LF } from "../../text/encoding.ts";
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

function findPlanFault(
  output: Uint8Array,
  key: AnswerKey<Classroom, Plan>,
): { line: number; message: string } | undefined {
  const { input: room, answer: best } = key;
  const lines = decode(output).split("\n", 4);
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
  return lines.length > 3 ? { line: 3, message: "The output should end before line 3." } : undefined;
}

/** Accepts every best plan, with each line in ascending order. */
export const comparison: Comparison<Classroom, Plan> = {
  isOrderFree: false,
  findDifference(output, key): Difference | undefined {
    const fault = findPlanFault(output, key);
    if (!fault) return undefined;
    // Where plans tie, the lines before the faulty one can be right and yet differ from ours.
    const wanted = concat([...key.text()]);
    const [given, ours] = [output, wanted].map((text) => fromLine(text, fault.line));
    return { ...findLineDifference(given, [ours]), ...fault };
  },
  isRightButForSpacing(output, key): boolean {
    const tidy = respace(output, (_, isNewLine) => (isNewLine ? "\n" : " "));
    const keepsEmptyFirstLine = key.input.rowAisles === 0 && output[0] === LF;
    return !findPlanFault(keepsEmptyFirstLine ? concat([Uint8Array.of(LF), tidy]) : tidy, key);
  },
  isSame: isSameInOrder,
};

function fromLine(text: Uint8Array, line: number): Uint8Array {
  return line === 1 ? text : fromLine(text.subarray(text.indexOf(LF) + 1), line - 1);
}
