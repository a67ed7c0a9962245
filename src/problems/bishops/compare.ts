import { anyOrder } from "../../check/any-order.ts";
import type { Comparison } from "../../check/comparison.ts";
import { respace } from "../../check/output.ts";
import { LF } from "../../text/encoding.ts";

const [OPEN, CLOSE] = [40, 41];

/** Drops the spaces inside each line, then breaks the line wherever one threat runs into the next. */
function tidy(output: Uint8Array): Uint8Array {
  const joined = respace(output, (_, isNewLine) => (isNewLine ? "\n" : ""));
  const broken = new Uint8Array(Math.ceil(1.5 * joined.length));
  let length = 0;
  for (let at = 0; at < joined.length; at++) {
    if (joined[at] === OPEN && joined[at - 1] === CLOSE) broken[length++] = LF;
    broken[length++] = joined[at];
  }
  return broken.subarray(0, length);
}

export const comparison: Comparison = anyOrder(tidy);
