import { strToU8, zipSync } from "fflate";
import type { StoredProgram } from "../../../lti/page-data.ts";
import { PROGRAM_LANGUAGES } from "../../run/source.ts";

const MAX_PART_LENGTH = 40;

/** Safe on any disk. With no underscore, `grade` can't take it for a name that Moodle or Canvas made. */
function plain(text: string): string {
  const words = text.normalize().match(/[\p{L}\p{M}\d-]+/gu) ?? [];
  return [...words.join(" ")].slice(0, MAX_PART_LENGTH).join("").trim();
}

/** As `answerkey grade` takes it: one folder, and in it a folder for each student, such as `Ann Lee (7)`. */
export function zipPrograms(folder: string, programs: (StoredProgram & { name?: string })[]): Uint8Array<ArrayBuffer> {
  const counts = new Map<string, number>();
  const files = programs.map(({ name = "Student", user, language, text }) => {
    const owner = `${plain(name)} (${plain(user)})`.trim();
    // Many disks ignore case.
    const count = (counts.get(owner.toLowerCase()) ?? 0) + 1;
    counts.set(owner.toLowerCase(), count);
    return [`${folder}/${owner}${count > 1 ? ` ${count}` : ""}/${PROGRAM_LANGUAGES[language].fileName}`, strToU8(text)];
  });
  return new Uint8Array(zipSync(Object.fromEntries(files)));
}
