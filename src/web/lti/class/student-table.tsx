import type { JSX } from "preact";
import { useId, useRef, useState } from "preact/hooks";
import { reveal } from "../../parts/focus.ts";
import { Select } from "../../parts/select.tsx";
import { type ClassMember, DELIVERIES, matching, nameOf, ORDERS, sorted } from "./students.ts";

const PAGE_SIZE = 20;
const HEADINGS = ["Student", "Best", "Attempts", "Last hand-in"];
const TIME = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric", hour: "numeric", minute: "numeric" });

interface Props {
  students: ClassMember[];
  onReplace(student: ClassMember): void;
  onAllow(student: ClassMember): void;
  programOf(student: ClassMember): JSX.Element;
}

function describe(student: ClassMember): string {
  const { state, score } = student;
  const origin = score?.delivery === "late" ? "before this hand-in" : "an earlier exercise";
  return [
    `${state}.`,
    score?.grade && `The grade is ${score.grade.passed} of ${score.grade.total}, from ${origin}.`,
    score && `${DELIVERIES[score.delivery]}.`,
    score?.note,
  ]
    .filter(Boolean)
    .join(" ");
}

function StudentRows({
  student,
  onReplace,
  onAllow,
  programOf,
}: { student: ClassMember } & Omit<Props, "students">): JSX.Element {
  const { state, score, maxAttempts, likely, possible } = student;
  const [showsProgram, setShowsProgram] = useState(false);
  return (
    <tbody>
      <tr>
        <th scope="row" title={`Id in the LMS: ${student.user}`}>
          <bdi>{nameOf(student)}</bdi>
        </th>
        <td>{typeof score?.passed === "number" ? `${score.passed} of ${score.total}` : "–"}</td>
        <td>{`${score?.attempts ?? 0}${maxAttempts > 0 ? ` of ${maxAttempts}` : ""}`}</td>
        <td>{score?.lastAt ? TIME.format(score.lastAt) : "–"}</td>
      </tr>
      <tr>
        <td colSpan={HEADINGS.length} class="muted">
          {describe(student)}{" "}
          {(score?.delivery === "withheld" || score?.delivery === "late") && (
            <button type="button" onClick={() => onReplace(student)}>
              Send anyway
            </button>
          )}{" "}
          {maxAttempts > 0 && state !== "Done" && (
            <button type="button" class="link" onClick={() => onAllow(student)}>
              Allow another attempt
            </button>
          )}{" "}
          {score?.hasProgram && (
            <button
              type="button"
              class="link"
              aria-expanded={showsProgram}
              onClick={() => setShowsProgram(!showsProgram)}
            >
              Read the program
            </button>
          )}
          {likely.map((hint) => (
            <p key={hint}>{`Likely mistake: “${hint}”`}</p>
          ))}
          {possible.length > 0 && (
            <details>
              <summary>
                {possible.length > 1 ? `${possible.length} mistakes fit equally well` : "A possible mistake"}
              </summary>
              {possible.map((hint) => (
                <p key={hint}>{`“${hint}”`}</p>
              ))}
            </details>
          )}
          {showsProgram && programOf(student)}
        </td>
      </tr>
    </tbody>
  );
}

/** A page at a time, since the exercise is below it and a frame is small. */
export function StudentTable({ students, ...on }: Props): JSX.Element {
  const id = useId();
  const table = useRef<HTMLTableElement>(null);
  const [view, setView] = useState({ query: "", order: Object.keys(ORDERS)[0], start: 0 });
  const found = sorted(matching(students, view.query), view.order);
  const start = view.start < found.length ? view.start : 0;
  const end = Math.min(start + PAGE_SIZE, found.length);

  const turner = (label: string, to: number): JSX.Element => {
    const exists = to >= 0 && to < found.length;
    function turn(): void {
      if (!exists) return;
      setView({ ...view, start: to });
      reveal(table.current);
    }
    return (
      <button type="button" aria-disabled={!exists} onClick={turn}>
        {label}
      </button>
    );
  };

  return (
    <>
      <div class="row choices">
        <span class="select">
          <label for={id}>Find</label>
          <input
            id={id}
            type="search"
            value={view.query}
            onInput={({ currentTarget }) => setView({ ...view, query: currentTarget.value, start: 0 })}
          />
        </span>
        <Select
          label="Order"
          value={view.order}
          choices={Object.keys(ORDERS).map((order) => [order, order])}
          onPick={(order) => setView({ ...view, order, start: 0 })}
        />
      </div>
      <table ref={table} class="scores" aria-label="Students">
        <thead>
          <tr>
            {HEADINGS.map((heading) => (
              <th key={heading} scope="col">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        {found.slice(start, end).map((student) => (
          <StudentRows key={student.user} student={student} {...on} />
        ))}
      </table>
      <div class="row">
        <span class="muted grow" aria-live="polite">
          {found.length > 0 ? `${start + 1} to ${end} of ${found.length}` : "No student matches."}
        </span>
        {found.length > PAGE_SIZE && [turner("Previous", start - PAGE_SIZE), turner("Next", end)]}
      </div>
    </>
  );
}
