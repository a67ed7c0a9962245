import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LANGUAGE_WORDS } from "../../locales/index.ts";
import type { ExercisePage, Progress, Standing } from "../../lti/page-data.ts";
import { currentLanguage } from "../../text/language.ts";
import { send } from "./calls.ts";
import { t } from "./words.ts";

const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

export function attemptsLeftIn({ role, maxAttempts, standing }: ExercisePage): number {
  return role === "student" && maxAttempts > 0 ? Math.max(0, maxAttempts - (standing?.attempts ?? 0)) : Infinity;
}

/** Chinese puts no space between sentences. */
export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(LANGUAGE_WORDS[currentLanguage()].sentenceGap);
}

function describeScore({ passed, total, delivery, grade }: Standing): string {
  const best = passed !== null && t.best(passed, total);
  if (delivery === "late") return sentences(best, grade && t.late(grade.passed, grade.total));
  const fates = {
    delivered: t.delivered,
    pending: t.pending,
    refused: t.refused,
    ungraded: t.ungraded,
    withheld: t.withheld,
  };
  return sentences(best, grade && t.earlierGrade(grade.passed, grade.total), fates[delivery]);
}

export function StandingView({ page }: { page: ExercisePage }): JSX.Element {
  const left = attemptsLeftIn(page);
  const attempts = left === Infinity ? t.noLimit : t.attemptsLeft(left, page.maxAttempts);
  return (
    <>
      {left === 0 ? <p class="notice warn">{t.noAttemptsLeft}</p> : <p>{attempts}</p>}
      {page.standing && <p>{describeScore(page.standing)}</p>}
    </>
  );
}

export function DatesView({ page: { dueAt, closesAt } }: { page: ExercisePage }): JSX.Element | null {
  const { format } = new Intl.DateTimeFormat(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const text = sentences(
    dueAt !== undefined && t.due(format(dueAt)),
    closesAt !== undefined && t.closes(format(closesAt)),
  );
  return text ? <p>{text}</p> : null;
}

/** Asks, ever less often, until the grade is no longer on its way. */
export function useDeliveryWatch({ ticket, standing }: ExercisePage, onChange: (progress: Progress) => void): void {
  useEffect(() => {
    if (standing?.delivery !== "pending") return;
    let isWatching = true;
    async function ask(waitMs: number): Promise<void> {
      await new Promise((resolve) => setTimeout(resolve, waitMs));
      const progress = isWatching && (await send<Progress>("standing", ticket).catch(() => undefined));
      if (!isWatching) return;
      if (progress && progress.standing?.delivery !== "pending") onChange(progress);
      else void ask(Math.min(2 * waitMs, LONGEST_WAIT_MS));
    }
    void ask(FIRST_WAIT_MS);
    return () => {
      isWatching = false;
    };
  }, [standing]);
}
