/** All that needs web/run: the editor, with its two buttons, and the steps for other languages. */
import type { JSX } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { LTI_PROGRAM_WORDS } from "../../locales/index.ts";
import { type ExercisePage, MAX_PROGRAM_LENGTH } from "../../lti/page-data.ts";
import { inCurrentLanguage } from "../../text/language.ts";
import { errorLineIn } from "../../trial/error-line.ts";
import type { Program } from "../../trial/program.ts";
import { Result } from "../parts/result.tsx";
import type { CodeView } from "../run/code-view.ts";
import { ProgramEditor } from "../run/editor.tsx";
import { AttemptView, type ErrorPlace, isObstacle, type Obstacle, ObstacleView, stderrOf } from "../run/report.tsx";
import { type RunContext, withProgram } from "../run/runner.ts";
import { PROGRAM_LANGUAGES, type SourceCode } from "../run/source.ts";
import { TerminalSteps } from "../run/terminal-steps.tsx";
import { runWords } from "../run/words.ts";
import { DownloadInputs } from "./all-files.tsx";
import { useTask } from "./calls.ts";
import { HandInResult, type Receipt, sendHandIn } from "./hand-in.tsx";
import { Confirmation, ErrorNotice } from "./notices.tsx";
import { type OwnRuns, runOnOwnInputs, runOnSamples, type SampleTrial } from "./program-runs.ts";
import { attemptsLeftIn, sentences, takesHandIns } from "./standing.tsx";
import { t } from "./words.ts";

export { ProgramEditor };

const words = inCurrentLanguage(LTI_PROGRAM_WORDS);

export function OtherLanguages({ page: { problem, inputs } }: { page: ExercisePage }): JSX.Element {
  return (
    <TerminalSteps problem={problem} lastStep={words.openOutputs(t.openAll, t.handIn)} startsOpen>
      <DownloadInputs problem={problem} inputs={inputs} />
    </TerminalSteps>
  );
}

/** How the last press ended, and for which program. With none of the others, it was stopped. */
interface RunReport {
  source: SourceCode;
  samples?: SampleTrial;
  own?: OwnRuns;
  obstacle?: Obstacle;
}

function RunReportView({
  samples,
  own,
  obstacle,
  ...place
}: Omit<RunReport, "source"> & ErrorPlace): JSX.Element | null {
  if (samples) {
    const { passed, total, shown } = samples;
    return (
      <>
        <p class="heading">{words.passed(passed, total)}</p>
        <AttemptView attempt={shown} notes={passed === total ? [words.notHandedIn] : []} {...place} />
      </>
    );
  }
  if (own) {
    const name = `${own.request.failedRuns?.[0]}`;
    return own.firstFailure ? <AttemptView attempt={{ ...own.firstFailure, name }} {...place} /> : null;
  }
  return (
    <>
      {obstacle && <ObstacleView obstacle={obstacle} {...place} />}
      <p>{sentences(!obstacle && runWords.stopped, words.noAttemptUsed)}</p>
    </>
  );
}

interface Props {
  page: ExercisePage;
  source: SourceCode;
  onEdit(source: SourceCode): void;
  /** Called as a run begins, which may be the last thing that the page does. */
  onRun(): void;
  onUseOutputs(): void;
  update(changes: Partial<ExercisePage>): void;
}

export function ProgramPanel({ page, source, update, ...on }: Props): JSX.Element {
  const view = useRef<CodeView>(null);
  const controller = useRef<AbortController>(null);
  useEffect(() => () => controller.current?.abort(), []);
  const { run, isBusy, fault } = useTask();
  const [doing, setDoing] = useState<string>();
  const [report, setReport] = useState<RunReport>();
  const [asking, setAsking] = useState<"doubts" | "unexpectedlyLast">();
  const [receipt, setReceipt] = useState<Receipt>();
  const [replaced, setReplaced] = useState<SourceCode>();
  const isOpen = takesHandIns(page);
  const hasSamples = page.samples.length > 0;

  async function runProgram(
    work: (program: Program, context: RunContext) => Promise<Partial<RunReport>>,
  ): Promise<RunReport> {
    setReport(undefined);
    setAsking(undefined);
    setReceipt(undefined);
    if (source.text.trim() === "") throw new Error(words.isEmpty);
    if (source.text.length > MAX_PROGRAM_LENGTH) throw new Error(words.tooLong(MAX_PROGRAM_LENGTH));
    on.onRun();
    controller.current = new AbortController();
    const { signal } = controller.current;
    setDoing("");
    try {
      const context = { signal, progress: setDoing, signature: page.signature };
      const ran = await withProgram(source, context, (program) => work(program, context));
      // Stop may have been pressed while the server checked a sample.
      signal.throwIfAborted();
      return { source, ...ran };
    } catch (error) {
      if (signal.aborted) return { source };
      if (isObstacle(error)) return { source, obstacle: error };
      throw error;
    } finally {
      setDoing(undefined);
    }
  }

  async function tryOnSamples(): Promise<void> {
    setReport(await runProgram(async (program, context) => ({ samples: await runOnSamples(page, program, context) })));
  }

  async function submit({ request }: OwnRuns): Promise<void> {
    const outcome = await sendHandIn(page, request, update);
    if (outcome === "unexpectedlyLast") setAsking(outcome);
    else setReceipt(outcome);
  }

  async function handIn(): Promise<void> {
    const isLimited = attemptsLeftIn(page) !== Infinity;
    const ran = await runProgram(async (program, context) => {
      // A prompt such as input("n? ") fails every input, and a sample shows that for free.
      const tried = isLimited && hasSamples ? await runOnSamples(page, program, context) : undefined;
      const own = await runOnOwnInputs(page, program, source, context);
      return { own, samples: tried && tried.passed < tried.total ? tried : undefined };
    });
    setReport(ran);
    if (!ran.own) return;
    if (isLimited && (ran.samples || ran.own.doubtful.length > 0)) setAsking("doubts");
    else await submit(ran.own);
  }

  const { own, samples, obstacle } = report ?? {};
  function answer(isYes: boolean): void {
    setAsking(undefined);
    if (isYes && own) void run(() => submit(own));
  }

  function open(opened: SourceCode): void {
    if (source.text.trim() !== "") setReplaced(source);
    on.onEdit(opened);
  }

  function bringBack(): void {
    if (replaced) on.onEdit(replaced);
    setReplaced(undefined);
  }

  const isCurrent = (other?: SourceCode): boolean => other?.text === source.text && other.language === source.language;
  const stderr = obstacle ? stderrOf(obstacle) : ((samples?.shown ?? own?.firstFailure)?.stderr ?? "");
  const files = new Map([[PROGRAM_LANGUAGES[source.language].fileName, source.text]]);
  const errorLine = isCurrent(report?.source) ? errorLineIn(stderr, files)?.line : undefined;
  const button = (label: string, action: () => Promise<void>, kind?: string): JSX.Element => (
    <button type="button" class={kind} aria-disabled={isBusy || !isOpen} onClick={() => isOpen && run(action)}>
      {label}
    </button>
  );

  return (
    <section class="card stack" aria-label={t.runHere}>
      {isOpen && (
        <p>
          {sentences(
            { student: words.forStudents, instructor: t.forInstructors, guest: t.forGuests }[page.role],
            page.showsOnlyTotal && t.onlyTotal,
          )}
        </p>
      )}
      <ProgramEditor
        source={source}
        name={page.problem}
        signature={page.signature}
        errorLine={errorLine}
        readOnly={!isOpen}
        viewRef={view}
        tools={
          replaced && (
            <button type="button" onClick={bringBack}>
              {runWords.undo}
            </button>
          )
        }
        onEdit={on.onEdit}
        onFile={open}
        onSubmit={() => isOpen && hasSamples && run(tryOnSamples)}
      />
      <div class="row">
        {hasSamples && button(words.tryOnSamples, tryOnSamples)}
        {button(isBusy && doing === undefined ? t.handingIn : t.handIn, handIn, "primary")}
        {doing !== undefined && (
          <button type="button" onClick={() => controller.current?.abort()}>
            {runWords.stop}
          </button>
        )}
      </div>
      {doing !== undefined && (
        <p class="row muted">
          <progress aria-label={runWords.running} /> {doing}
        </p>
      )}
      <ErrorNotice message={fault} />
      {asking && own && isCurrent(report?.source) && (
        <Confirmation yes={t.handInAnyway} no={t.keepWorking} onAnswer={answer}>
          {asking === "doubts"
            ? sentences(samples ? words.failsSample : words.noOutput(own.doubtful), words.wouldUseAttempt)
            : t.unexpectedlyLast}
        </Confirmation>
      )}
      <div aria-live="polite">
        {report && (!own || samples || own.firstFailure) && (
          // Whoever has gone on typing keeps their place, and a hand-in leads to its question or its score.
          <Result
            label={runWords.report}
            revealOn={own || document.activeElement?.matches(".code-view") ? undefined : report}
          >
            {!isCurrent(report.source) && <p class="muted">{runWords.outdated}</p>}
            <RunReportView {...report} errorLine={errorLine} onGoToLine={(line) => view.current?.goToLine(line)} />
          </Result>
        )}
      </div>
      {page.last?.program && !isCurrent(page.last.program) && <p class="muted">{words.changedSince}</p>}
      <HandInResult page={page} shown={receipt} />
      <p>
        <button type="button" class="link" onClick={on.onUseOutputs}>
          {words.useOutputs}
        </button>
      </p>
    </section>
  );
}
