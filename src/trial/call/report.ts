/** Words a call and its values in the student's own language. */
import type { CheckResult } from "../../judge/grade.ts";
import { clipValue, MAX_SHOWN, toJavaScript } from "../../text/literal.ts";
import type { Called, Execution } from "../program.ts";
import { callWords } from "../words.ts";

/** Takes values as judge text has them. */
export function inNotation(values: string, { language }: Called): string {
  return language === "python" ? values : toJavaScript(values);
}

/** An input as the student would write the call. */
function callOf(input: string, called: Called): string {
  return `${called.name}(${inNotation(input.slice(input.indexOf("(") + 1, input.lastIndexOf(")")), called)})`;
}

type FaultText = Pick<CheckResult, "message" | "missing" | "extra">;
type Judged = Omit<CheckResult, "verdict"> & { verdict: string; input: string; output: string };

/** Leads a verdict with the call and both values. Under a student key, the judge quotes no right one. */
export function describeCall(
  result: Judged,
  { printed = "" }: Execution,
  called: Called,
): FaultText & { call: string; printed: string } {
  const { output } = result;
  const call = callOf(result.input, called);
  const [actual, expected] = [result.actual, result.expected].map((text) => text && inNotation(text, called));
  // A long value is quoted around its first difference.
  const value = output.length > MAX_SHOWN && actual ? actual : clipValue(output);
  const lead = !output
    ? callWords.didNotReturn(clipValue(call))
    : expected
      ? callWords.returnedNot(clipValue(call), value, expected)
      : callWords.returned(clipValue(call), value);
  const printsInstead = result.verdict !== "accepted" && printed.trim() !== "" && /^(None|undefined)$/.test(output);
  return {
    call,
    printed,
    message: `${lead} ${printsInstead ? callWords.printsInstead : result.message}`,
    missing: result.missing?.map((item) => inNotation(item, called)),
    extra: result.extra?.map((item) => inNotation(item, called)),
  };
}
