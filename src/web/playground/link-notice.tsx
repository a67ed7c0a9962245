import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { ProblemDetail } from "../client.ts";
import { writeEntry } from "./kept.ts";
import { type Link, problemFragment } from "./link.ts";
import { t } from "./words.ts";

const QUOTED_LENGTH = 60;

function describeFault({ id, options }: ProblemDetail, link: Link): string | undefined {
  if (link.problemId !== undefined && link.problemId !== id) {
    return t.unknownProblem(link.problemId.slice(0, QUOTED_LENGTH));
  }
  if (link.isDamaged) return t.damagedLink;
  // Dropping a mistyped option in silence would give the answer to another question.
  const unknown = Object.entries(link.options).find(([name, value]) => !options[name]?.values?.includes(value));
  return unknown && t.unknownOption(unknown.join("=").slice(0, QUOTED_LENGTH));
}

/** What is wrong with a link, for as long as the address is that link. An edit replaces the address. */
export function LinkNotice({ problem, link }: { problem: ProblemDetail; link: Link }): JSX.Element | null {
  const [isDismissed, setDismissed] = useState(false);
  const fault = describeFault(problem, link);
  if (!fault || isDismissed || location.hash !== link.fragment) return null;
  function dismiss(): void {
    writeEntry({}, problemFragment(problem.id));
    setDismissed(true);
  }
  return (
    <p class="notice warn">
      <span role="alert">{fault}</span>{" "}
      <button type="button" class="link" onClick={dismiss}>
        {t.dismiss}
      </button>
    </p>
  );
}
