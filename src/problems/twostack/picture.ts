import type { Language } from "../../kit.ts";
import { explain } from "./explain.ts";
import type { Input } from "./index.ts";
import { conflictPicture } from "./picture-conflict.ts";
import { timelinePicture } from "./picture-timeline.ts";
import type { Operations } from "./solve.ts";

export function picture(input: Input, operations: Operations, _options: unknown, language: Language): string {
  const evidence = explain(input, operations);
  return "conflict" in evidence
    ? conflictPicture(input, evidence.conflict, language)
    : timelinePicture(input, operations, language);
}
