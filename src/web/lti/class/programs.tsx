/** The programs that students have handed in, one to read or all to grade again. */
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import {
  type HandedInProgram,
  type InstructorData,
  PROGRAMS_AT_ONCE,
  type StoredProgram,
} from "../../../lti/page-data.ts";
import { Result } from "../../parts/result.tsx";
import { saveFile } from "../../parts/save-file.ts";
import { send, useTask } from "../calls.ts";
import { ErrorNotice } from "../notices.tsx";
import { zipPrograms } from "./programs-zip.ts";
import { type ClassMember, nameOf } from "./students.ts";

export type ShowProgram = (source: HandedInProgram, label: string) => JSX.Element;

function fetchPrograms(ticket: string, students: ClassMember[]): Promise<StoredProgram[]> {
  return send("programs", ticket, { users: students.map(({ user }) => user) });
}

interface ReaderProps {
  ticket: string;
  student: ClassMember;
  showProgram: ShowProgram;
}

export function ProgramReader({ ticket, student, showProgram }: ReaderProps): JSX.Element {
  const [program, setProgram] = useState<StoredProgram>();
  const { run, fault } = useTask();
  async function load(): Promise<void> {
    const [found] = await fetchPrograms(ticket, [student]);
    if (!found) throw new Error("This program is no longer stored. Press Refresh.");
    setProgram(found);
  }
  useEffect(() => void run(load), [student.score]);
  const label = `The program of ${nameOf(student)}`;
  return (
    <>
      <ErrorNotice message={fault} />
      {program && (
        <Result label={label} revealOn={program.at}>
          <p>{`Handed in on ${new Date(program.at).toLocaleString()}, with ${program.passed} of ${student.score?.total} right.`}</p>
          {showProgram(program, label)}
        </Result>
      )}
    </>
  );
}

interface DownloadProps {
  ticket: string;
  data: InstructorData;
  students: ClassMember[];
  /** Whether the LMS has answered for the names. */
  isReady: boolean;
}

export function ProgramsDownload({ ticket, data, students, isReady }: DownloadProps): JSX.Element | null {
  const { run, isBusy, fault } = useTask();
  const { problem, options } = data.exercise;
  const authors = students.filter(({ score }) => score?.hasProgram);
  const others = students.filter(({ score }) => score?.attempts && !score.hasProgram).length;
  const folder = `${problem}-programs`;
  const flags = Object.entries(options).map(([name, value]) => ` --${name} ${value}`);

  async function download(): Promise<void> {
    const programs: StoredProgram[] = [];
    for (let start = 0; start < authors.length; start += PROGRAMS_AT_ONCE) {
      programs.push(...(await fetchPrograms(ticket, authors.slice(start, start + PROGRAMS_AT_ONCE))));
    }
    const names = new Map(authors.map(({ user, name }) => [user, name]));
    const named = programs.map((program) => ({ ...program, name: names.get(program.user) }));
    saveFile(new File([zipPrograms(folder, named)], `${folder}.zip`, { type: "application/zip" }));
  }

  if (authors.length === 0) return null;
  return (
    <>
      <div class="row">
        <button type="button" aria-disabled={isBusy || !isReady} onClick={() => isReady && run(download)}>
          {`Download programs (${authors.length})`}
        </button>
        <p class="muted">
          {others > 0 && `Students who handed in only outputs: ${others}. `}
          To grade the programs on secret tests, run{" "}
          <code>{`answerkey grade ${problem} ${folder}.zip${flags.join("")}`}</code>
        </p>
      </div>
      <ErrorNotice message={fault} />
    </>
  );
}
