import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassAction, Delivery, InstructorData, Roster } from "../../../lti/page-data.ts";
import type { Language } from "../../../text/language.ts";
import { messageOf, toLabel } from "../../parts/labels.ts";
import { LANGUAGE_NAMES } from "../../parts/language.ts";
import { saveFile } from "../../parts/save-file.ts";
import { send, usePolling, useTask } from "../calls.ts";
import { Confirmation, ErrorNotice, Warnings } from "../notices.tsx";
import { toCsv } from "./csv.ts";
import { Mistakes } from "./mistakes.tsx";
import { ProgramReader, ProgramsDownload, type ShowProgram } from "./programs.tsx";
import { StudentTable } from "./student-table.tsx";
import { type ClassMember, extraAttemptsOf, nameOf, STATES, sorted, studentsOf } from "./students.ts";

const INCOMPLETE =
  "Incomplete: the LMS did not give the whole roster, so students who have not handed in may be missing.";

/** A change that can't be taken back, so it is asked about first. */
interface FinalChange {
  question: string;
  yes: string;
  body: ClassAction;
}

function restoring(isSafe: boolean): FinalChange {
  const question = isSafe
    ? "This sends each best score again, wherever the gradebook has no grade. Grades that are there stay, those set by hand too."
    : "This sends every best score again. The LMS does not let answerkey read its grades, so any that you set by hand may be replaced.";
  return { question, yes: "Restore", body: { all: true } };
}

function replacing(students: ClassMember[]): FinalChange {
  const whose = students.length === 1 ? `the grade of ${nameOf(students[0])}` : `${students.length} grades`;
  return {
    question: `This replaces ${whose} with the best score here, even if set by hand, though Moodle keeps an override until you remove it. A late policy in the LMS can then leave less than there is now.`,
    yes: "Replace",
    body: { replace: students.map(({ user }) => user) },
  };
}

function allowing(data: InstructorData, student?: ClassMember): FinalChange {
  const user = student?.user ?? "";
  // The limit may have been lowered below what they have used.
  const overdrawn = student ? Math.max(0, (student.score?.attempts ?? 0) - student.maxAttempts) : 0;
  return {
    question: `This allows ${student ? nameOf(student) : "every student"} one more attempt. Inputs and scores stay as they are.`,
    yes: "Allow",
    body: { allow: { user, count: extraAttemptsOf(data, user) + overdrawn + 1 } },
  };
}

interface TotalsProps {
  students: ClassMember[];
  data: InstructorData;
  /** Whether the whole roster is known. Otherwise only those who have handed in can be counted. */
  isComplete: boolean;
}

function Totals({ students, data, isComplete }: TotalsProps): JSX.Element {
  const countOf = (state: ClassMember["state"]): number => students.filter((student) => student.state === state).length;
  const totals = [
    ["Students", isComplete ? students.length : `At least ${students.length}`],
    ...STATES.map((state) => [state, isComplete || state !== "Not started" ? countOf(state) : "Unknown"]),
  ];
  return (
    <>
      <dl class="row totals">
        {totals.map(([name, count]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd class="heading">{count}</dd>
          </div>
        ))}
      </dl>
      <Mistakes students={students} data={data} />
    </>
  );
}

function Settings({ data }: { data: InstructorData }): JSX.Element {
  const { exercise, link } = data;
  const extra = extraAttemptsOf(data, "");
  const settings = [
    ["Problem", exercise.problem],
    ...Object.entries(exercise.options).map(([name, value]) => [toLabel(name), value]),
    ["Inputs", exercise.count],
    [
      "Attempts",
      exercise.attempts ? `${exercise.attempts}${extra ? `, and ${extra} more for everyone` : ""}` : "No limit",
    ],
    ["Language", LANGUAGE_NAMES[exercise.lang as Language] ?? "Each student's own"],
    ["Generator", exercise.generator],
    ["Link id", link],
  ];
  return (
    <section class="card stack" aria-label="Settings" lang="en">
      <h2 class="heading">Settings</h2>
      <dl class="row choices">
        {settings.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}

interface Props {
  ticket: string;
  first: InstructorData;
  showProgram: ShowProgram;
}

export function ClassView({ ticket, first, showProgram }: Props): JSX.Element {
  const [data, setData] = useState(first);
  const { scores, isGraded, exercise } = data;
  const [roster, setRoster] = useState<Roster>();
  const [request, setRequest] = useState<FinalChange>();
  const { run, isBusy, fault } = useTask();
  const students = studentsOf(data, roster?.students ?? []);
  const whose = (delivery: Delivery): ClassMember[] => students.filter(({ score }) => score?.delivery === delivery);
  const [refused, late, withheld] = [whose("refused"), whose("late"), whose("withheld")];

  function loadRoster(): void {
    send<Roster>("roster", ticket).then(setRoster, (error) =>
      setRoster({ students: [], isComplete: false, note: messageOf(error) }),
    );
  }
  useEffect(loadRoster, []);
  // A reply that was asked for before the teacher's own action must not overwrite the reply to that.
  usePolling(whose("pending").length > 0 && !isBusy, undefined, () => send<InstructorData>("scores", ticket), setData);

  function load(body?: ClassAction): void {
    void run(async () => setData(await send<InstructorData>("scores", ticket, body)));
  }

  function refresh(): void {
    loadRoster();
    load();
  }

  function answer(isYes: boolean): void {
    if (isYes) load(request?.body);
    setRequest(undefined);
  }

  function download(): void {
    const csv = toCsv(sorted(students, "Name"), roster?.isComplete ? undefined : INCOMPLETE);
    const name = `${exercise.problem}-class${roster?.isComplete ? "" : "-incomplete"}.csv`;
    saveFile(new File([csv], name, { type: "text/csv" }));
  }

  const action = (label: string, onClick: () => void, isReady = !isBusy): JSX.Element => (
    <button type="button" aria-disabled={!isReady} onClick={() => isReady && onClick()}>
      {label}
    </button>
  );

  return (
    <>
      <section class="card stack" aria-label="Your class" lang="en">
        <div class="row">
          <h2 class="heading grow">Your class</h2>
          {action("Refresh", refresh)}
          {action("Download CSV", download, roster !== undefined)}
        </div>
        <ErrorNotice message={fault} />
        <Totals students={students} data={data} isComplete={roster?.isComplete ?? false} />
        {!roster && <p class="muted">Asking the LMS for the names…</p>}
        {roster?.note && <p class="notice warn">{roster.note}</p>}
        {!isGraded && (
          <p class="notice warn">This link has no gradebook column. Scores are kept here, and sent once it has one.</p>
        )}
        {refused.length > 0 && (
          <p class="notice bad">{`The LMS refused ${refused.length} of these grades. Mend the cause shown, then send them again.`}</p>
        )}
        {late.length > 0 && (
          <p class="notice warn">{`Better scores that came after the due date: ${late.length}. They wait for you, since a late policy could make them lower the grade.`}</p>
        )}
        {students.length === 0 ? (
          <p>No student has handed anything in yet.</p>
        ) : (
          <StudentTable
            students={students}
            onReplace={(student) => setRequest(replacing([student]))}
            onAllow={(student) => setRequest(allowing(data, student))}
            programOf={(student) => <ProgramReader ticket={ticket} student={student} showProgram={showProgram} />}
          />
        )}
        <div class="row">
          {exercise.attempts > 0 && action("Allow everyone another attempt", () => setRequest(allowing(data)))}
          {scores.some(({ note, delivery }) => note !== null && delivery !== "withheld") &&
            action("Send again", () => load({}))}
          {late.length > 0 && action("Send late scores", () => setRequest(replacing(late)))}
          {whose("delivered").length + withheld.length > 0 &&
            action("Restore lost grades", () => setRequest(restoring(data.restoresSafely)))}
        </div>
        {request && (
          <Confirmation yes={request.yes} no="Cancel" onAnswer={answer}>
            {request.question}
          </Confirmation>
        )}
        <ProgramsDownload ticket={ticket} data={data} students={students} isReady={roster !== undefined} />
        <Warnings warnings={data.warnings} />
      </section>
      <Settings data={data} />
    </>
  );
}
