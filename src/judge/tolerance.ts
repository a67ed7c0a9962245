import { concat, DECIMAL, decode, encode } from "../text/encoding.ts";
import { say } from "../text/say.ts";
import type { Comparison } from "./comparison.ts";
import { clipLine } from "./output.ts";

/** Where programs round, this only lets 2.5 pass for 2.50. */
export const ROUNDED_TOLERANCE = 1e-15;

/** The output with each number that is close enough written as the answer has it, token for token. */
function snap(output: Uint8Array, text: Iterable<Uint8Array>, tolerance: number): Uint8Array {
  const wanted = decode(concat([...text])).matchAll(/\S+/g);
  const snapToken = (token: string): string => {
    const answer = wanted.next().value?.[0] ?? "";
    const isClose = Math.abs(Number(token) - Number(answer)) <= tolerance * Math.max(1, Math.abs(Number(answer)));
    return answer.includes(".") && DECIMAL.test(answer) && DECIMAL.test(token) && isClose ? answer : token;
  };
  return encode(decode(output).replace(/\S+/g, snapToken));
}

/** Lets each of the answer's numbers with a decimal point be off by `tolerance`, times its size where that is over 1. */
export function withTolerance(exact: Comparison, tolerance: number): Comparison {
  return {
    ...exact,
    tolerance,
    findDifference(output, key): ReturnType<Comparison["findDifference"]> {
      const snapped = snap(output, key.text(), tolerance);
      const difference = exact.findDifference(snapped, key);
      if (!difference?.line || difference.actual === undefined) return difference;
      // The place and the quotation must be of the line as it was printed.
      const [printed, rewritten] = [output, snapped].map(
        (text) => decode(text).split("\n", difference.line).at(-1) ?? "",
      );
      const tokensBefore = rewritten.slice(0, (difference.column ?? 1) - 1).split(" ").length - 1;
      const before = printed
        .split(" ", tokensBefore)
        .map((token) => `${token} `)
        .join("");
      const isReal = tolerance > ROUNDED_TOLERANCE && DECIMAL.test(printed.slice(before.length).split(" ", 1)[0]);
      const message = say.sentences(difference.message, isReal ? say.tolerance(tolerance) : "");
      return {
        ...difference,
        message,
        column: before.length + 1,
        actual: clipLine(encode(printed), encode(before).length),
      };
    },
    isRightButForSpacing: (output, key) => exact.isRightButForSpacing(snap(output, key.text(), tolerance), key),
    isSame(output, text): boolean {
      const chunks = [...text];
      return exact.isSame(snap(output, chunks, tolerance), chunks);
    },
  };
}
