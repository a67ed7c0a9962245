import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ExercisePage, HandInRequest, SubmissionReply } from "../../lti/page-data.ts";
import { reveal } from "../parts/focus.ts";
import { Result } from "../parts/result.tsx";
import { t as shared } from "../parts/words.ts";
import { send, useTask } from "./calls.ts";
import { revealCase } from "./case.tsx";
import { Confirmation, ErrorNotice } from "./notices.tsx";
import { fetchExercise } from "./resume.tsx";
import { attemptsLeftIn, StandingView, sentences, takesHandIns } from "./standing.tsx";
import { t } from "./words.ts";

/** The numbers, from 1, of the items that pass a test. */
export function casesWhere<Item>(items: Item[], test: (item: Item) => boolean): number[] {
  return items.flatMap((item, index) => (test(item) ? [index + 1] : []));
}

function ScoreView({ page, isRepeat }: { page: ExercisePage; isRepeat: boolean }): JSX.Element | null {
  if (!page.last) return null;
  const { passed, total, results = [], slips = [] } = page.last;
  // The output for an input that has since been replaced may well have been right.
  const wrong = casesWhere(results, ({ verdict }) => verdict !== "accepted").filter(
    (number) => !page.replaced.includes(number),
  );
  return (
    <div class={`notice stack ${passed === total ? "good" : "bad"}`}>
      <h2 class="heading">{t.right(passed, total)}</h2>
      {wrong.length > 0 && (
        <p class="row">
          {takesHandIns(page) ? t.toMend : t.wrong}
          {wrong.map((number) => (
            <button key={number} type="button" onClick={() => revealCase(number)}>
              {t.caseName(number)}
            </button>
          ))}
        </p>
      )}
      {slips.map(({ id, message }) => (
        <p key={id}>
          <strong>{shared.hint}</strong> {message}
        </p>
      ))}
      {isRepeat && <p>{t.repeat}</p>}
    </div>
  );
}

export interface Receipt {
  isRepeat: boolean;
}

/** The last hand-in's score and the student's standing. Each new `shown` brings it into view. */
export function HandInResult({ page, shown }: { page: ExercisePage; shown: Receipt | undefined }): JSX.Element {
  return (
    <Result label={t.result} revealOn={shown}>
      <ScoreView page={page} isRepeat={shown?.isRepeat ?? false} />
      <div class="stack" role="status">
        {page.role === "student" && <StandingView page={page} />}
      </div>
    </Result>
  );
}

/** What it throws is fit to show. */
export async function sendHandIn(
  page: ExercisePage,
  request: Omit<HandInRequest, "isLast">,
  update: (changes: Partial<ExercisePage>) => void,
): Promise<Receipt | "unexpectedlyLast"> {
  const { work, outputs, program } = request;
  const isLast = attemptsLeftIn(page) === 1;
  try {
    const reply = await send<SubmissionReply>("submit", page.ticket, { ...request, isLast });
    const { maxAttempts = page.maxAttempts, standing, isRepeat = false, ...verdicts } = reply;
    update({ maxAttempts, standing, ...(!isRepeat && { replaced: [] }), last: { ...verdicts, outputs, program } });
    return { isRepeat };
  } catch (error) {
    // After a refusal our figures are out of date, and after a lost reply the hand-in may well have counted.
    const fresh = await fetchExercise(page.ticket).catch(() => undefined);
    if (fresh) update(fresh);
    if (fresh?.work !== work) throw error;
    const { last } = fresh;
    const hasArrived = last?.outputs.every((output, index) => output === outputs[index]);
    if (hasArrived && last?.program?.text === program?.text) return { isRepeat: false };
    if (!isLast && takesHandIns(fresh) && attemptsLeftIn(fresh) === 1) return "unexpectedlyLast";
    throw error;
  }
}

/** The section that hands the outputs in and shows the score, and the action behind its button. */
export function useHandIn(
  page: ExercisePage,
  outputs: string[],
  warnings: string[][],
  update: (changes: Partial<ExercisePage>) => void,
): [view: JSX.Element, handIn: () => void] {
  const section = useRef<HTMLElement>(null);
  const { run, isBusy, fault } = useTask();
  const [asking, setAsking] = useState<"doubts" | "unexpectedlyLast">();
  const [shown, setShown] = useState<Receipt>();
  const blanks = casesWhere(outputs, (output) => output.trim() === "");
  const doubtful = casesWhere(warnings, (each) => each.length > 0);
  const isLast = attemptsLeftIn(page) === 1;
  const isOpen = takesHandIns(page);
  const isBarred = !isOpen || blanks.length === outputs.length;
  const question = sentences(
    asking === "unexpectedlyLast" && t.unexpectedlyLast,
    isLast && blanks.length > 0 && t.lastAttempt(blanks),
    // Each of the others is shown beside its box.
    warnings.flat()[0],
    doubtful.length > 1 && t.alsoCheck(doubtful.slice(1)),
  );

  async function submit(): Promise<void> {
    setAsking(undefined);
    const outcome = await sendHandIn(page, { work: page.work, outputs }, update);
    if (outcome === "unexpectedlyLast") setAsking(outcome);
    else setShown(outcome);
  }

  function handIn(): void {
    if (isBarred) reveal(section.current);
    else if (question && !isBusy) setAsking(asking ?? "doubts");
    else void run(submit);
  }

  function answer(isYes: boolean): void {
    setAsking(undefined);
    if (isYes) void run(submit);
    else revealCase(doubtful[0] ?? blanks[0] ?? 1);
  }

  const view = (
    <section ref={section} class="card stack result" aria-label={t.handIn}>
      <div class="row">
        <button type="button" class="primary" aria-disabled={isBusy || isBarred} onClick={handIn}>
          {isBusy ? t.handingIn : t.handIn}
        </button>
        {isOpen && <span class="muted">{blanks.length > 0 ? t.empty(blanks.length, outputs.length) : t.shortcut}</span>}
      </div>
      {asking && question && (
        <Confirmation yes={t.handInAnyway} no={t.keepWorking} onAnswer={answer}>
          {question}
        </Confirmation>
      )}
      <ErrorNotice message={fault} />
      <HandInResult page={page} shown={shown} />
    </section>
  );
  return [view, handIn];
}
