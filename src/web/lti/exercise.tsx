import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ExercisePage } from "../../lti/page-data.ts";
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
import { AllFiles } from "./all-files.tsx";
import { useTask } from "./calls.ts";
import { Case } from "./case.tsx";
import { ClassView } from "./class/class-view.tsx";
import { casesWhere, useHandIn } from "./hand-in.tsx";
import { Fault } from "./notices.tsx";
import { fetchExercise, keepForReload } from "./resume.tsx";
import { DatesView, StandingView, sentences, useDeliveryWatch } from "./standing.tsx";
import { t } from "./words.ts";

/** Changes the language at once, and then fetches the statement and the verdicts in it. */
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
    fetchExercise(ticket).then(
      (fresh) => picked === currentLanguage() && update(fresh),
      (error) => setFault(messageOf(error)),
    );
  }
  return [pick, fault];
}

export function ExerciseView({ first }: { first: ExercisePage }): JSX.Element {
  const [page, setPage] = useState(first);
  const update = (changes: Partial<ExercisePage>): void => setPage((current) => ({ ...current, ...changes }));
  const [pickLanguage, languageFault] = useTranslation(page, update);
  useDeliveryWatch(page, update);

  const { role, problem, inputs, last } = page;
  const [outputs, setOutputs] = useState(() => inputs.map((_, index) => last?.outputs[index] ?? ""));
  useLeaveWarning(outputs.some((output, index) => output.trim() !== "" && output !== last?.outputs[index]));
  const [handInView, handIn] = useHandIn(page, outputs, update);

  const opening = useTask();
  const [filled, setFilled] = useState<number[]>();
  async function fill(files: File[]): Promise<void> {
    setFilled(undefined);
    const texts = await readOutputFiles(files, inputs.length);
    setOutputs((current) => current.map((output, index) => texts[index] ?? output));
    setFilled(casesWhere(texts, (text) => text !== undefined));
  }
  const openFiles = (files: File[]): void => void opening.run(() => fill(files));
  const [isDropTarget, dropHandlers] = useFileDrop(openFiles);
  const notKept = casesWhere(first.last?.outputs ?? [], (output) => output === null);

  return (
    <div class={`stack sheet ${isDropTarget ? "drop-target" : ""}`} {...dropHandlers}>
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
      <Fault message={languageFault} />
      {first.instructor && <ClassView page={page} first={first.instructor} />}
      <section class="card" aria-label={t.statement}>
        <StatementView html={page.statementHtml} />
      </section>
      <section class="card stack" aria-label={t.files}>
        <p>
          {sentences(
            { student: t.forStudents, instructor: t.forInstructors, guest: t.forGuests }[role],
            page.showsOnlyTotal && t.onlyTotal,
          )}
        </p>
        {first.last && <p class="notice">{sentences(t.restored, notKept.length > 0 && t.notKept(notKept))}</p>}
        <AllFiles problem={problem} inputs={inputs} onFiles={openFiles} />
        <Fault message={opening.fault} />
        {filled && (
          <Result label={t.filled(filled)} revealOn={filled}>
            <p class="notice good">{t.filled(filled)}</p>
          </Result>
        )}
      </section>
      {inputs.map((input, index) => (
        <Case
          key={index}
          problem={problem}
          number={index + 1}
          input={input}
          output={outputs[index]}
          // A verdict is about the text that was handed in, so an edit takes it away.
          result={last?.outputs[index] === outputs[index] ? last.results?.[index] : undefined}
          onEdit={(output) => setOutputs((current) => current.with(index, output))}
          onFiles={fill}
          onSubmit={handIn}
        />
      ))}
      {handInView}
    </div>
  );
}
