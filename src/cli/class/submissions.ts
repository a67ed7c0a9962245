/** Sorts a download's files by student, whether Moodle, Canvas or a person laid it out. */
import { openAsBlob, statSync } from "node:fs";
import { extname, relative, sep } from "node:path";
import { CommandError } from "../errors.ts";
import { cannotRead } from "../files.ts";
import { EXTENSIONS, languageOf } from "../run/languages.ts";
import { warn } from "../terminal.ts";
import { isZip, type ListedFile, listFolder, listZip } from "./listing.ts";

export interface Student {
  /** A group's, if the work is a group's. */
  name: string;
  lms?: "Moodle" | "Canvas";
  id?: string;
  isLate?: boolean;
}

export interface SubmittedFile extends ListedFile {
  /** The file or folder of the download that it is in. */
  origin: string;
}

/** All that one student handed in, with paths from their own folder. */
export interface Submission {
  student: Student;
  files: SubmittedFile[];
}

/** `Name_12_assignsubmission_file`, then a folder's files, or `_` and a file's name. The default group has no id. */
const MOODLE = /^(.*?)(?:_(\d+))?_assignsubmission_[a-z\d]+(?:_(.*))?$/s;
/** `name_LATE_41_901_main.py`. An anonymous student is `anon_Ab3dE`, and text has no file id. */
const CANVAS =
  /^(?:([\p{Ll}\p{Lo}\p{M}\d_]*?)_)??(LATE_|late_)?(\d+|anon_\w{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/su;

/** Whose a file or folder of the download is, and the name that they gave it, if it is a file. */
interface Origin {
  student: Student;
  fileName?: string;
  fileId?: string;
}

function lmsOrigin({ path }: ListedFile): Origin | undefined {
  const moodle = MOODLE.exec(path[0]);
  if (moodle) return { student: { lms: "Moodle", name: moodle[1], id: moodle[2] }, fileName: moodle[3] };
  const [, name, late, id, fileId, fileName, page] = CANVAS.exec(path[0].normalize()) ?? [];
  if (!id || (name === undefined && !id.startsWith("anon"))) return undefined;
  return { student: { lms: "Canvas", name: name ?? id, id, isLate: !!late }, fileName: fileName ?? page, fileId };
}

/** For a sheet, `ana_ball.py` and `ana_seat.py` are one student's. */
function plainOrigin({ path: [name, ...rest] }: ListedFile, ids: string[]): Origin | undefined {
  if (rest.length > 0 || isZip(name)) return { student: { name }, fileName: name };
  if (!languageOf(name)) return undefined;
  const stem = name.slice(0, -extname(name).length);
  const id = ids.map((each) => each.replaceAll("-", "[-_ ]?")).join("|");
  const owner = stem.replace(new RegExp(`^(${id})[-_ .]+|[-_ .]+(${id})$`, "i"), "");
  return { student: { name: ids.length > 1 && owner !== stem ? owner : name }, fileName: name };
}

/** Canvas never gives two files one id, so names such as `lab_1_2_ana.py` and `lab_1_2_bo.py` are not its own. */
function originsOf(files: ListedFile[], ids: string[]): (Origin | undefined)[] {
  const origins = files.map(lmsOrigin);
  const names = new Map<string, Set<string>>();
  const keyOf = (origin?: Origin): string => `${origin?.student.name}/${origin?.student.id}/${origin?.fileId}`;
  for (const [index, origin] of origins.entries()) {
    if (origin?.fileId) names.set(keyOf(origin), (names.get(keyOf(origin)) ?? new Set()).add(files[index].path[0]));
  }
  // One that was unpacked where it lay has a folder beside it.
  const isShared = (origin: Origin): boolean => [...(names.get(keyOf(origin)) ?? [])].filter(languageOf).length > 1;
  return origins.map((origin, index) => (origin && !isShared(origin) ? origin : plainOrigin(files[index], ids)));
}

/** Takes away the folder or the zip that an LMS's download lies in, and the one folder of a zip that a person made. */
async function unwrapped(files: ListedFile[], isZipped: boolean): Promise<ListedFile[]> {
  const inside = (file: ListedFile): ListedFile => ({ ...file, path: file.path.slice(1) });
  const own = files.filter((file) => !lmsOrigin(file));
  const nested = own.filter(({ path }) => path.length > 1);
  const isOneFolder = nested.length === files.length && files.every(({ path }) => path[0] === files[0].path[0]);
  const isMoodle = (file: ListedFile): boolean => MOODLE.test(file.path[1]);
  const isDownload = (file: ListedFile): boolean => isMoodle(file) || (isOneFolder && !!lmsOrigin(inside(file)));
  const wrappers = new Set(
    nested.filter((file) => (isZipped && isOneFolder) || isDownload(file)).map(({ path }) => path[0]),
  );
  const result: ListedFile[] = [];
  for (const file of files) {
    if (wrappers.has(file.path[0])) result.push(inside(file));
    else if (file.path.length > 1 || !isZip(file.path[0]) || lmsOrigin(file)) result.push(file);
    else {
      // A student's own zip that can't be read says so in their row.
      const zipped = await file
        .read()
        .then((bytes) => listZip(new Blob([bytes])))
        .catch(() => []);
      const isLms = zipped.length > 0 && zipped.every(lmsOrigin);
      if (!isLms) result.push(file);
      else if (own.length === files.length) result.push(...zipped);
    }
  }
  return result.filter(({ path }) => path[0] !== "");
}

async function listDownload(download: string, ignored: string | undefined): Promise<ListedFile[]> {
  if (statSync(download).isFile()) return unwrapped(await listZip(await openAsBlob(download)), true);
  const inside = ignored ? relative(download, ignored).split(sep) : [".."];
  const files = listFolder(Buffer.from(download));
  return unwrapped(
    files.filter(({ path }) => inside.some((name, depth) => name !== path[depth])),
    false,
  );
}

/** `ignored` is a folder of ours, which may lie inside the download. */
export async function findSubmissions(download: string, ids: string[], ignored?: string): Promise<Submission[]> {
  const inNaturalOrder = new Intl.Collator("en", { numeric: true }).compare;
  const files = await listDownload(download, ignored).catch(cannotRead(download));
  files.sort((first, second) => inNaturalOrder(first.path[0], second.path[0]));
  const submissions = new Map<string, Submission>();
  const skipped: string[] = [];
  for (const [index, found] of originsOf(files, ids).entries()) {
    const [origin, ...rest] = files[index].path;
    if (!found) {
      skipped.push(origin);
      continue;
    }
    const { student, fileName } = found;
    const key = `${student.lms}/${student.name}/${student.id}`;
    const submission = submissions.get(key) ?? { student, files: [] };
    submission.files.push({ ...files[index], origin, path: rest.length > 0 ? rest : [fileName || origin] });
    submissions.set(key, submission);
  }
  if (skipped.length > 0) warn(`Skipped what is not a source file, a folder or a zip: ${skipped.join(", ")}`);
  if (submissions.size > 0) return [...submissions.values()];
  throw new CommandError(`Found no submissions in ${download}. Expected folders, or files in ${EXTENSIONS.join(" ")}`);
}
