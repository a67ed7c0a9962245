import { DEFECT_WORDS } from "../../../locales/index.ts";
import { inCurrentLanguage } from "../../../text/language.ts";
import type { Diagnosis } from "../../../trial/diagnose.ts";
import type { SourceLine } from "../../../trial/error-line.ts";

export const defectWords = inCurrentLanguage(DEFECT_WORDS);

/** What is wrong with a line, in one plain sentence. */
export interface DefectText {
  id: string;
  message: string;
}

export interface Defect extends DefectText, SourceLine {
  /** A warning comes of reading the source, so it may have no part in the failure. */
  foundBy: "run" | "warning";
}

export interface InspectedDiagnosis extends Diagnosis {
  defects: Defect[];
}

/** An id, what a tool prints for it, and its words from the pattern's groups. They are missing where it is harmless. */
export type DefectRule = [id: string, pattern: RegExp, wordsFor: (...groups: string[]) => string | undefined];

/** By the first rule that fits. */
export function explainDefect(report: string, rules: DefectRule[]): DefectText | undefined {
  for (const [id, pattern, wordsFor] of rules) {
    const match = pattern.exec(report);
    if (!match) continue;
    const message = wordsFor(...match.slice(1));
    return message === undefined ? undefined : { id, message };
  }
  return undefined;
}
