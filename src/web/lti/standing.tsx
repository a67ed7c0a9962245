import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { LANGUAGE_WORDS } from "../../locales/index.ts";
import type { ExercisePage, Progress, Standing } from "../../lti/page-data.ts";
import { currentLanguage } from "../../text/language.ts";
import { send, usePolling } from "./calls.ts";
import { t } from "./words.ts";

/** A timer that is set for longer fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

export function attemptsLeftIn({ role, maxAttempts, standing }: ExercisePage): number {
  return role === "student" && maxAttempts > 0 ? Math.max(0, maxAttempts - (standing?.attempts ?? 0)) : Infinity;
}

export function isClosed({ role, now, closesAt = Infinity }: ExercisePage): boolean {
  return role === "student" && now > closesAt;
}

export function takesHandIns(page: ExercisePage): boolean {
  return !isClosed(page) && attemptsLeftIn(page) > 0;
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
      {takesHandIns(page) ? (
        <p>{attempts}</p>
      ) : (
        <p class="notice warn">{isClosed(page) ? t.closed : t.noAttemptsLeft}</p>
      )}
      {page.standing && <p>{describeScore(page.standing)}</p>}
    </>
  );
}

export function DatesView({ page: { dueAt, closesAt, now } }: { page: ExercisePage }): JSX.Element | null {
  const { format } = new Intl.DateTimeFormat(currentLanguage(), { dateStyle: "medium", timeStyle: "short" });
  const text = sentences(
    dueAt !== undefined && t.due(format(dueAt)),
    closesAt !== undefined && (now > closesAt ? t.closedAt : t.closes)(format(closesAt)),
  );
  return text ? <p>{text}</p> : null;
}

/** Follows what changes while the page is open: the grade arrives, the exercise closes, more attempts are allowed. */
export function useStandingWatch(page: ExercisePage, update: (changes: Partial<ExercisePage>) => void): void {
  const { ticket, standing, now, closesAt = Infinity } = page;
  const ask = (): Promise<Progress> => send("standing", ticket);
  usePolling(standing?.delivery === "pending", standing?.attempts, ask, update);

  useEffect(() => {
    if (now > closesAt || closesAt - now > LONGEST_TIMER_MS) return;
    const timer = setTimeout(() => update({ now: closesAt + 1 }), closesAt - now);
    return () => clearTimeout(timer);
  }, [now]);

  const isOut = attemptsLeftIn(page) === 0;
  useEffect(() => {
    if (!isOut) return;
    const check = (): void => void ask().then(update, () => {});
    addEventListener("focus", check);
    return () => removeEventListener("focus", check);
  }, [isOut]);
}
