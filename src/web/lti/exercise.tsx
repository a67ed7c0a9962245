import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Drafts, ExercisePage } from "../../lti/page-data.ts";
import { currentLanguage } from "../../text/language.ts";
import { useFileDrop } from "../parts/files.tsx";
import { messageOf } from "../parts/labels.ts";
import { LANGUAGE_NAMES, setLanguage } from "../parts/language.ts";
import { readOutputFiles } from "../parts/read-file.ts";
import { Result } from "../parts/result.tsx";
import { Select } from "../parts/select.tsx";
import { StatementView } from "../parts/statement.tsx";
import { useLeaveWarning } from "../parts/storage.ts";
import { t as shared } from "../parts/words.ts";
import { isProgramLanguage, type SourceCode } from "../run/source.ts";
import { AllFiles } from "./all-files.tsx";
import { send, useTask } from "./calls.ts";
import { CaseView } from "./case.tsx";
import { useDrafts } from "./drafts.ts";
import { casesWhere, useHandIn } from "./hand-in.tsx";
import { LazyClassView, WithProgramParts } from "./lazy-parts.tsx";
import { notOutputIn } from "./not-output.ts";
import { ErrorNotice } from "./notices.tsx";
import { keepForReload } from "./resume.tsx";
import { DatesView, StandingView, sentences, takesHandIns, useStandingWatch } from "./standing.tsx";
import { t } from "./words.ts";

/** Changes the language at once, and then has the server remember it and give the statement and the verdicts in it. */
function useTranslation(
  { ticket, language, title }: ExercisePage,
  update: (changes: Partial<ExercisePage>) => void,
): [pick: (language: string) => void, fault: string | undefined] {
  const [fault, setFault] = useState<string>();
  setLanguage(language);
  useEffect(() => keepForReload({ kind: "exercise", ticket, language }), [ticket, language]);
  useEffect(() => {
    document.title = `${title} · answerkey`;
  }, [title]);

  function pick(picked: string): void {
    setLanguage(picked);
    update({ language: picked });
    setFault(undefined);
    send<ExercisePage>("exercise", ticket, {}).then(
      (fresh) => picked === currentLanguage() && update(fresh),
      (error) => setFault(messageOf(error)),
    );
  }
  return [pick, fault];
}

/** Why an output may not be what the student means to hand in. */
function warningsFor({ inputs, replaced, last }: ExercisePage, output: string, index: number): string[] {
  const isAccepted = last?.outputs[index] === output && last.results?.[index].verdict === "accepted";
  const found = isAccepted ? undefined : notOutputIn(output, inputs);
  return [
    replaced.includes(index + 1) && t.replaced(index + 1),
    found?.kind === "console" && t.isConsole(index + 1, found.line),
    found?.kind === "input" && t.isInput(index + 1, found.number),
    found?.kind === "program" && t.isProgram(index + 1),
  ].filter((warning) => warning !== false);
}

function sourceIn({ program, language }: Drafts, { last }: ExercisePage): SourceCode {
  if (program === undefined && last?.program) return last.program;
  return { language: isProgramLanguage(language) ? language : "python", text: program ?? "" };
}

/** The way to the editor, and to the steps for the languages that it can't run. */
function WaysToRun({ page, onUseEditor }: { page: ExercisePage; onUseEditor(): void }): JSX.Element {
  const [showsSteps, setShowsSteps] = useState(false);
  const isOpen = takesHandIns(page);
  return (
    <section class="card stack" aria-label={t.runHere}>
      {isOpen && <h2 class="heading">{t.runHere}</h2>}
      {isOpen && <p>{t.aboutEditor}</p>}
      <div class="row">
        <button type="button" class="primary" onClick={onUseEditor}>
          {t.openEditor}
        </button>
        {isOpen && !showsSteps && !page.signature && (
          <button type="button" class="link" onClick={() => setShowsSteps(true)}>
            {t.otherLanguage}
          </button>
        )}
      </div>
      {showsSteps && <WithProgramParts>{({ OtherLanguages }) => <OtherLanguages page={page} />}</WithProgramParts>}
    </section>
  );
}

export function ExerciseView({ first }: { first: ExercisePage }): JSX.Element {
  const [page, setPage] = useState(first);
  const update = (changes: Partial<ExercisePage>): void => setPage((current) => ({ ...current, ...changes }));
  const [pickLanguage, languageFault] = useTranslation(page, update);
  useStandingWatch(page, update);

  const { role, problem, inputs, replaced, last } = page;
  const isOpen = takesHandIns(page);
  const { drafts, unsaved, hasFailed, edit, save } = useDrafts(first);
  const outputs = inputs.map((_, index) => drafts[index + 1] ?? first.last?.outputs[index] ?? "");
  const source = sourceIn(drafts, first);
  const showsEditor = drafts.view ? drafts.view === "editor" : Boolean(first.signature || first.last?.program);
  const wouldLoseText =
    (Boolean(unsaved.program?.trim()) && source.text !== last?.program?.text) ||
    outputs.some((output, index) => unsaved[index + 1]?.trim() && output !== last?.outputs[index]);
  useLeaveWarning(wouldLoseText);
  const warnings = outputs.map((output, index) => (isOpen && !showsEditor ? warningsFor(page, output, index) : []));
  const [handInView, handIn] = useHandIn(page, outputs, warnings, update);

  const opening = useTask();
  const [filled, setFilled] = useState<number[]>();
  async function fill(files: File[]): Promise<void> {
    setFilled(undefined);
    const texts = await readOutputFiles(files, inputs.length);
    edit(Object.fromEntries(texts.flatMap((text, index) => (text === undefined ? [] : [[index + 1, text]]))));
    setFilled(casesWhere(texts, (text) => text !== undefined));
  }
  const openFiles = (files: File[]): void => void (isOpen && !showsEditor && opening.run(() => fill(files)));
  const [isDropTarget, dropHandlers] = useFileDrop(openFiles);
  const notKept = casesWhere(first.last?.outputs ?? [], (output) => output === null).filter(
    (number) => !first.drafts[number],
  );
  const hasDrafts = inputs.some((_, index) => {
    const handedIn = first.last?.outputs[index] ?? "";
    return (first.drafts[index + 1] ?? handedIn) !== handedIn;
  });
  // Beside the editor, the cases only show how the last hand-in went.
  const shownOutputs = showsEditor ? (last?.outputs.map((output) => output ?? "") ?? []) : outputs;

  return (
    <div class={`stack sheet ${isDropTarget && !showsEditor ? "drop-target" : ""}`} {...dropHandlers}>
      <div class="row top">
        {role === "student" && (
          <section class="grow" aria-label={t.standing}>
            <StandingView page={page} />
            <DatesView page={page} />
          </section>
        )}
        {role !== "student" && <DatesView page={page} />}
        <Select
          label={shared.language}
          value={page.language}
          choices={Object.entries(LANGUAGE_NAMES)}
          onPick={pickLanguage}
        />
      </div>
      <ErrorNotice message={languageFault} />
      {isOpen && replaced.length > 0 && <p class="notice warn">{t.edited(replaced)}</p>}
      {first.instructor && <LazyClassView ticket={page.ticket} first={first.instructor} />}
      <section class="card" aria-label={t.statement}>
        <StatementView html={page.statementHtml} />
      </section>
      {/* It stays, and so takes the focus from the button that changes what is in it. */}
      <div class="stack" hidden={!showsEditor && !isOpen && !source.text}>
        {showsEditor ? (
          <WithProgramParts>
            {({ ProgramPanel }) => (
              <ProgramPanel
                page={page}
                source={source}
                update={update}
                onEdit={({ text, language }) => edit({ program: text, language })}
                onRun={save}
                onUseOutputs={() => edit({ view: "outputs" })}
              />
            )}
          </WithProgramParts>
        ) : (
          <WaysToRun page={page} onUseEditor={() => edit({ view: "editor" })} />
        )}
      </div>
      <section class="card stack" aria-label={t.files} hidden={showsEditor}>
        {isOpen && <h2 class="heading">{t.runElsewhere}</h2>}
        {isOpen && (
          <p>
            {sentences(
              { student: t.forStudents, instructor: t.forInstructors, guest: t.forGuests }[role],
              page.showsOnlyTotal && t.onlyTotal,
            )}
          </p>
        )}
        {(first.last || hasDrafts) && (
          <p class="notice">
            {sentences(
              hasDrafts ? t.restoredDrafts : t.restored,
              isOpen && first.last && t.scoredWhole,
              notKept.length > 0 && t.notKept(notKept),
            )}
          </p>
        )}
        <AllFiles problem={problem} inputs={inputs} onFiles={isOpen ? openFiles : undefined} />
        <ErrorNotice message={opening.fault} />
        {filled && (
          <Result label={t.filled(filled)} revealOn={filled}>
            <p class="notice good">{t.filled(filled)}</p>
          </Result>
        )}
      </section>
      {shownOutputs.map((output, index) => (
        <CaseView
          key={index}
          problem={problem}
          number={index + 1}
          input={inputs[index]}
          output={output}
          // A verdict is about the input and the text that were handed in, so a change to either takes it away.
          result={last?.outputs[index] === output && !replaced.includes(index + 1) ? last.results?.[index] : undefined}
          warnings={warnings[index]}
          readOnly={!isOpen || showsEditor}
          onEdit={(output) => edit({ [index + 1]: output })}
          onFiles={fill}
          onSubmit={() => {
            save();
            if (!showsEditor) handIn();
          }}
        />
      ))}
      {hasFailed && wouldLoseText && <p class="notice warn">{t.notSaved}</p>}
      {!showsEditor && handInView}
    </div>
  );
}
