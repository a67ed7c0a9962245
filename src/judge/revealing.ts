/** Apart from the slips' words, so that a page can import it. */

const ROUGH_SLIPS = [
  "characters-extra",
  "same-number",
  "input-first",
  "input-last",
  "more-lines",
  "fewer-lines",
] as const;

/** With the wrong output, each of these slips tells the answer or a part of it. */
export const REVEALING_SLIPS = [
  "reversed",
  "reordered",
  "first-missing",
  "last-missing",
  "first-extra",
  "last-extra",
  "start-missing",
  "end-missing",
  "start-extra",
  "end-extra",
  "one-too-high",
  "one-too-low",
  "sign",
  "fraction-lost",
  "few-decimals",
  "characters-missing",
  "first-wrong",
  "last-wrong",
  "unlike-answer",
  "same-when-wrong",
  "repeated",
  "middle-wrong",
  ...ROUGH_SLIPS,
] as const;

export function revealsAnswer({ id }: { id: string }): boolean {
  return REVEALING_SLIPS.some((name) => id === `slip-${name}`);
}

/** Many different faults show such a slip, so a pattern or the line at fault says more. */
export function isRough({ id }: { id: string }): boolean {
  return [...ROUGH_SLIPS, "no-output"].some((name) => id === `slip-${name}`);
}
