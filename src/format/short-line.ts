import { placeOf } from "../text/encoding.ts";
import type { Fault, FaultCode } from "../text/faults.ts";
import { say } from "../text/say.ts";
import type { Scanner } from "./scanner.ts";
import { measureLine } from "./table.ts";

const SYMPTOMS: FaultCode[] = ["missing_value", "extra_value", "wrong_shape", "out_of_range"];

/**
 * Values may be typed one a line, so a line that lacks one takes the next line's first. If that line had more to give,
 * and then seems faulty, the cause is the line before. Throws if so.
 */
export function blameShortLine(scanner: Scanner, { code, line }: Fault): void {
  const { loan, bytes } = scanner;
  if (!loan || !SYMPTOMS.includes(code) || placeOf(bytes, loan.start).line !== line) return;
  const lender = scanner.fork(loan.start);
  if (measureLine(lender).values <= loan.needed) return;
  // A last line may well hold all the rest of the input, with a value out of range.
  if (code !== "out_of_range" || lender.seek()) scanner.fail("missing_value", say.lineEnds(loan.name), loan.lineEnd);
}
