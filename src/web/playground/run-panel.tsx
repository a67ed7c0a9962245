/** The tab "Run my program". It is loaded, with all of web/run, only when that tab is first opened. */
import type { JSX } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { hasFailed } from "../../trial/attempt.ts";
import type { Diagnosis } from "../../trial/diagnose.ts";
import { errorLineIn } from "../../trial/error-line.ts";
import { trialWords } from "../../trial/words.ts";
import { isJson, type Question } from "../client.ts";
import { Result } from "../parts/result.tsx";
import { saveFile } from "../parts/save-file.ts";
import type { CodeView } from "../run/code-view.ts";
import { ProgramEditor } from "../run/editor.tsx";
import { AttemptView, type ErrorPlace, Excerpt, ObstacleView, stderrOf } from "../run/report.tsx";
import { PROGRAM_LANGUAGES, type SourceCode } from "../run/source.ts";
import { TerminalSteps } from "../run/terminal-steps.tsx";
import { runWords } from "../run/words.ts";
import { Evidence } from "./evidence.tsx";
import { FailureView, type InputEditor } from "./failure.tsx";
import { useKey } from "./key.tsx";
import { runTrial, type TrialRequest, type TrialResult } from "./trials.ts";
import { UndoButton } from "./undo-button.tsx";
import { type Load, useReply } from "./use-reply.ts";

interface Props {
  question: Question;
  source: SourceCode;
  editor: InputEditor;
  onEdit(source: SourceCode): void;
  onFile(source: SourceCode): void;
  onUndo?(): void;
  /** Puts a failing input in the input box. */
  onUseInput(input: string): void;
}

function stderrIn(result: TrialResult): string {
  if ("obstacle" in result) return stderrOf(result.obstacle);
  return ("suite" in result ? result.failure : result.attempt)?.stderr ?? "";
}

function notesOn({ shrinking, flaky }: Diagnosis): string[] {
  return [
    shrinking.toBytes < shrinking.fromBytes &&
      trialWords.shrunk(shrinking.fromBytes, shrinking.toBytes, shrinking.runs),
    !shrinking.isComplete && trialWords.shrinkingStopped,
    flaky && trialWords.flaky(flaky.failed, flaky.runs),
  ].filter((note) => typeof note === "string");
}

interface SuiteProps extends ErrorPlace, Pick<Props, "question" | "onUseInput"> {
  result: Extract<TrialResult, { suite: unknown }>;
}

function SuiteView({ result: { suite, total, failure }, question, onUseInput, ...place }: SuiteProps): JSX.Element {
  const failed = useMemo(() => failure && { ...question, input: failure.input }, [failure]);
  const score = trialWords.passed(suite.results.filter((each) => !hasFailed(each)).length, total);
  if (!failure || !failed) {
    return (
      <div class="verdict notice stack good">
        <p class="heading">
          <span aria-hidden="true">✓</span> {trialWords.verdicts.accepted}
        </p>
        <p>
          {score} {trialWords.slowest(Math.max(...suite.results.map(({ seconds }) => seconds)).toFixed(2))}
        </p>
      </div>
    );
  }
  return (
    <>
      <div class="row">
        <p class="heading grow">{[score, ...suite.notes].join(" ")}</p>
        <button type="button" onClick={() => onUseInput(failure.input)}>
          {runWords.useInput}
        </button>
      </div>
      <AttemptView attempt={failure} notes={notesOn(failure)} {...place} />
      {failure.rightOutput !== undefined && <Evidence question={failed} />}
    </>
  );
}

export function RunPanel({ question, source, editor, onUseInput, ...on }: Props): JSX.Element {
  const view = useRef<CodeView>(null);
  const [request, setRequest] = useState<TrialRequest>();
  const [isStopped, setStopped] = useState(false);
  const [doing, setDoing] = useState("");
  const load = useMemo(
    (): Load<TrialResult> | undefined =>
      request &&
      (({ key, signal = new AbortController().signal }) => runTrial(request, { key, signal, progress: setDoing })),
    [request],
  );
  const reply = useReply(load, useKey());
  const signature = question.problem.function?.isOptional ? undefined : question.problem.function;
  const isRunning = reply.status === "loading";

  // Whoever has gone on typing keeps their place.
  const outcome = useMemo(
    () => (request && !isRunning && !document.activeElement?.matches(".code-view, textarea") ? {} : undefined),
    [request, isRunning],
  );

  function start(kind: TrialRequest["on"]): void {
    setDoing("");
    setStopped(false);
    setRequest({ on: kind, question, source });
  }

  function stop(): void {
    setRequest(undefined);
    setStopped(true);
  }

  const isSameProgram = request?.source.text === source.text && request.source.language === source.language;
  const isSameQuestion =
    request?.question.options === question.options &&
    (request.on === "tests" || request.question.input === question.input);
  const files = new Map([[PROGRAM_LANGUAGES[source.language].fileName, source.text]]);
  const place: ErrorPlace = {
    errorLine: reply.status === "done" && isSameProgram ? errorLineIn(stderrIn(reply.value), files)?.line : undefined,
    onGoToLine: (line) => view.current?.goToLine(line),
  };

  function show(result: TrialResult, asked: Question): JSX.Element {
    if ("obstacle" in result) return <ObstacleView obstacle={result.obstacle} {...place} />;
    if ("suite" in result) return <SuiteView result={result} question={asked} onUseInput={onUseInput} {...place} />;
    const { attempt, refusal, isJudged } = result;
    return (
      <>
        {refusal && <FailureView error={refusal} locator={{ sent: asked.input, editor }} onRetry={reply.retry} />}
        {!isJudged ? (
          <Excerpt label={trialWords.yourOutput} text={attempt.output} />
        ) : (
          <AttemptView attempt={attempt} {...place} />
        )}
      </>
    );
  }

  return (
    <>
      <ProgramEditor
        source={source}
        name={question.problem.id}
        signature={signature}
        errorLine={place.errorLine}
        viewRef={view}
        tools={<UndoButton label={runWords.undo} onUndo={on.onUndo} />}
        onEdit={on.onEdit}
        onFile={on.onFile}
        onSubmit={() => start("tests")}
      />
      <div class="row">
        <button type="button" class="primary" title="Ctrl+Enter" onClick={() => start("tests")}>
          {runWords.test}
        </button>
        <button type="button" disabled={isJson(question.input)} onClick={() => start("input")}>
          {runWords.runOnInput}
        </button>
        {isRunning && (
          <button type="button" onClick={stop}>
            {runWords.stop}
          </button>
        )}
      </div>
      {isRunning && (
        <p class="row muted">
          <progress aria-label={runWords.running} /> {doing}
        </p>
      )}
      <Result label={runWords.report} revealOn={outcome}>
        <div class="stack" aria-live="polite">
          {isStopped && <p class="muted">{runWords.stopped}</p>}
          {reply.status === "failed" && <FailureView error={reply.error} onRetry={reply.retry} />}
          {reply.status === "done" && !(isSameProgram && isSameQuestion) && <p class="muted">{runWords.outdated}</p>}
          {reply.status === "done" && request && show(reply.value, request.question)}
        </div>
      </Result>
      {!signature && (
        <TerminalSteps problem={question.problem.id} lastStep={runWords.checkOutput}>
          <button type="button" onClick={() => saveFile(new File([question.input], `${question.problem.id}-1.in`))}>
            {runWords.saveInput}
          </button>
        </TerminalSteps>
      )}
    </>
  );
}
