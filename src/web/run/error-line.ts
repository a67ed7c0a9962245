import type { SourceCode } from "./source.ts";

/** The innermost of the student's own lines in an error. Python lists that last, and JavaScript first. */
export function errorLineIn(stderr: string, { language, text }: SourceCode): number | undefined {
  const isPython = language === "python";
  const places = stderr.matchAll(isPython ? /^ +File "program\.py", line (\d+)/gm : /\bprogram\.js:(\d+)/g);
  const { length } = text.split("\n");
  const lines = Array.from(places, ([, line]) => Number(line)).filter((line) => line >= 1 && line <= length);
  return lines.at(isPython ? -1 : 0);
}
