import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { ClassScores, Delivery, ExercisePage, InstructorData, Roster } from "../../../lti/page-data.ts";
import type { Language } from "../../../text/language.ts";
import { messageOf, toLabel } from "../../parts/labels.ts";
import { LANGUAGE_NAMES } from "../../parts/language.ts";
import { saveFile } from "../../parts/save-file.ts";
import { send, useTask } from "../calls.ts";
import { Fault, Question, Warnings } from "../notices.tsx";
import { toCsv } from "./csv.ts";
import { StudentTable } from "./student-table.tsx";
import { commonestMistake, nameOf, nameOfMistake, SLIP, STATES, type Student, sorted, studentsOf } from "./students.ts";

/** A change to the gradebook, which is asked about first. */
interface Confirmation {
  question: string;
  yes: string;
  body: object;
}

function restoring(isSafe: boolean): Confirmation {
  const question = isSafe
    ? "This sends each best score again, wherever the gradebook has no grade. Grades that are there stay, those set by hand too."
    : "This sends every best score again. The LMS does not let answerkey read its grades, so any that you set by hand may be replaced.";
  return { question, yes: "Restore", body: { all: true } };
}

function replacing(students: Student[]): Confirmation {
  const whose = students.length === 1 ? `the grade of ${nameOf(students[0])}` : `${students.length} grades`;
  return {
    question: `This replaces ${whose} with the best score here, even if set by hand, though Moodle keeps an override until you remove it. A late policy in the LMS can then leave less than there is now.`,
    yes: "Replace",
    body: { replace: students.map(({ user }) => user) },
  };
}

interface TotalsProps {
  students: Student[];
  hints: InstructorData["hints"];
  showsOnlyTotal: boolean;
}

function Totals({ students, hints, showsOnlyTotal }: TotalsProps): JSX.Element {
  const totals = STATES.map((state) => [state, students.filter((student) => student.state === state).length] as const);
  const mistake = commonestMistake(students);
  const isTold = !showsOnlyTotal || SLIP.test(mistake?.id ?? "");
  const lead = isTold ? "They are told" : "They see only a total, and not its hint";
  return (
    <>
      <dl class="row totals">
        {[["Students", students.length] as const, ...totals].map(([name, count]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd class="heading">{count}</dd>
          </div>
        ))}
      </dl>
      {mistake && (
        <p class="notice">
          <strong>{`Commonest likely mistake: ${nameOfMistake(mistake.id)} (${mistake.count}).`}</strong>{" "}
          {hints[mistake.id] && `${lead}: “${hints[mistake.id]}”`}
        </p>
      )}
    </>
  );
}

function Settings({ instructor: { exercise, link } }: { instructor: InstructorData }): JSX.Element {
  const settings = [
    ["Problem", exercise.problem],
    ...Object.entries(exercise.options).map(([name, value]) => [toLabel(name), value]),
    ["Inputs", exercise.count],
    ["Attempts", exercise.attempts || "No limit"],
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

export function ClassView({ page, first }: { page: ExercisePage; first: InstructorData }): JSX.Element {
  const { ticket, problem, maxAttempts } = page;
  const [{ scores, isGraded }, setScores] = useState<ClassScores>(first);
  const [roster, setRoster] = useState<Roster>();
  const [request, setRequest] = useState<Confirmation>();
  const { run, isBusy, fault } = useTask();
  const students = studentsOf(scores, roster?.students ?? [], maxAttempts);
  const whose = (delivery: Delivery): Student[] => students.filter(({ score }) => score?.delivery === delivery);
  const [refused, late, withheld] = [whose("refused"), whose("late"), whose("withheld")];

  function loadRoster(): void {
    send<Roster>("roster", ticket).then(setRoster, (error) => setRoster({ students: [], note: messageOf(error) }));
  }
  useEffect(loadRoster, []);

  function load(body?: object): void {
    void run(async () => setScores(await send<ClassScores>("scores", ticket, body)));
  }

  function refresh(): void {
    if (roster?.note) loadRoster();
    load();
  }

  function answer(isYes: boolean): void {
    if (isYes) load(request?.body);
    setRequest(undefined);
  }

  function download(): void {
    saveFile(new File([toCsv(sorted(students, "Name"))], `${problem}-class.csv`, { type: "text/csv" }));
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
        <Fault message={fault} />
        <Totals students={students} hints={first.hints} showsOnlyTotal={page.showsOnlyTotal} />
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
          <StudentTable students={students} onReplace={(student) => setRequest(replacing([student]))} />
        )}
        <div class="row">
          {scores.some(({ note, delivery }) => note !== null && delivery !== "withheld") &&
            action("Send again", () => load({}))}
          {late.length > 0 && action("Send late scores", () => setRequest(replacing(late)))}
          {whose("delivered").length + withheld.length > 0 &&
            action("Restore lost grades", () => setRequest(restoring(first.restoresSafely)))}
        </div>
        {request && (
          <Question yes={request.yes} no="Cancel" onAnswer={answer}>
            {request.question}
          </Question>
        )}
        <Warnings warnings={first.warnings} />
      </section>
      <Settings instructor={first} />
    </>
  );
}
