/** Sorts a download's files by student, whether Moodle, Canvas or a person laid it out. */
import { openAsBlob, statSync } from "node:fs";
import { extname, relative, sep } from "node:path";
import { CommandError } from "../errors.ts";
import { cannotRead } from "../files.ts";
import { EXTENSIONS, languageOfFile } from "../run/languages.ts";
import { warn } from "../terminal.ts";
import { mentions } from "./entry.ts";
import { isZip, type ListedFile, listFolder, listZip, type SubmittedFile } from "./listing.ts";
import { sourcesIn } from "./sources.ts";

export interface Student {
  /** A group's, if the work is a group's. */
  name: string;
  lms?: "Moodle" | "Canvas";
  id?: string;
  isLate?: boolean;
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
  /^(?:([\p{Ll}\p{Lo}\p{M}\d_]*?)_)??(LATE_|late_)?([1-9]\d*|anon_\w{5})_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$/su;

const MAX_GLANCED_BYTES = 2 ** 20;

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
  if (!languageOfFile(name)) return undefined;
  const stem = name.slice(0, -extname(name).length);
  const id = ids.map((each) => each.replaceAll("-", "[-_ ]?")).join("|");
  const owner = stem.replace(new RegExp(`^(${id})[-_ .]+|[-_ .]+(${id})$`, "i"), "");
  return { student: { name: ids.length > 1 && owner !== stem ? owner : name }, fileName: name };
}

/** Whether files such as `cs_101_12345_ana.py` and `cs_101_67890_bo.py` are more programs than one student would have. */
async function isWholeClass(files: ListedFile[], ids: string[]): Promise<boolean> {
  if (ids.some((id) => files.filter(({ path }) => mentions(path[0], id)).length === 1)) return false;
  const readable = files.filter(({ path, size }) => languageOfFile(path[0]) && size < MAX_GLANCED_BYTES);
  let programs = files.filter(({ path }) => isZip(path[0])).length;
  for (const { path, read } of readable) {
    const [name, bytes] = [path[0], await read().catch(() => undefined)];
    const [source] = sourcesIn([{ path: name, submittedAs: name, origin: name, bytes }]);
    if (source?.canStart && source.readsInput) programs++;
  }
  return programs > ids.length;
}

/**
 * A person's names can look like Canvas's. But Canvas makes no folders, unless someone has unpacked a student's zip, gives
 * no two files one id, as `lab_1_2_ana.py` and `lab_1_2_bo.py` would have, and does not give a whole class one name and
 * number, nor two names one number.
 */
async function originsOf(files: ListedFile[], ids: string[]): Promise<(Origin | undefined)[]> {
  const origins = files.map(lmsOrigin);
  const looseFiles = files.filter(({ path }, index) => origins[index]?.student.lms === "Canvas" && path.length === 1);
  const loose = looseFiles.map(lmsOrigin);
  const keys = loose.map((origin) => `${origin?.student.name}/${origin?.student.id}/${origin?.fileId}`);
  const names = loose.map((origin, index) => `${keys[index]}/${origin?.fileName}`);
  const students = loose.flatMap((origin) => origin?.student ?? []);
  const hasOneName = new Set(students.map(({ name }) => name)).size === 1;
  const nameByNumber = new Map(students.map(({ id, name }) => [id, name]));
  const doubted = students.filter(({ id, name }) => hasOneName || nameByNumber.get(id) !== name);
  const numbers = new Set(doubted.map(({ id }) => id));
  const filesOf = (id?: string): ListedFile[] => looseFiles.filter((_, index) => loose[index]?.student.id === id);
  let isCanvas = loose.length > 0 && new Set(keys).size === new Set(names).size;
  for (const id of numbers) isCanvas &&= !(await isWholeClass(filesOf(id), ids));
  return origins.map((origin, index) =>
    origin && (isCanvas || origin.student.lms === "Moodle") ? origin : plainOrigin(files[index], ids),
  );
}

/** Takes away each folder or zip that an LMS's download lies in, and the one folder of a zip that a person made. */
async function unwrapped(files: ListedFile[], isZipped: boolean): Promise<ListedFile[]> {
  const items = new Map<string, ListedFile[]>();
  for (const file of files) {
    const item = items.get(file.path[0]) ?? [];
    item.push(file);
    items.set(file.path[0], item);
  }
  const result: ListedFile[][] = [];
  for (const [name, item] of items) {
    const isFolder = item[0].path.length > 1;
    const inside = lmsOrigin(item[0]) ? [] : await contentsOf(item);
    const systems = inside.map((file) => lmsOrigin(file)?.student.lms);
    const isCanvas = systems.includes("Canvas") && (items.size === 1 || /submissions/i.test(name));
    const isWrapper = isCanvas || systems.includes("Moodle") || (isZipped && isFolder && items.size === 1);
    // What has been unpacked beside its zip is taken from there.
    result.push(
      isWrapper && inside.length > 0 ? inside.filter(({ path }) => path[0] === name || !items.has(path[0])) : item,
    );
  }
  return result.flat();
}

async function contentsOf(item: ListedFile[]): Promise<ListedFile[]> {
  const [{ path, read }] = item;
  if (path.length > 1) return item.flatMap((file) => (file.path[1] ? { ...file, path: file.path.slice(1) } : []));
  // A student's own zip that can't be read says so in their row.
  return isZip(path[0])
    ? read()
        .then((bytes) => listZip(new Blob([bytes])))
        .catch(() => [])
    : [];
}

async function listDownload(download: string, ignored: string | undefined): Promise<ListedFile[]> {
  if (statSync(download).isFile()) {
    const zipped = await listZip(await openAsBlob(download)).catch(({ message }: Error) => {
      throw new Error(`expected a folder, or a whole zip (${message})`);
    });
    return unwrapped(zipped, true);
  }
  const inside = ignored ? relative(download, ignored).split(sep) : [".."];
  const isIgnored = ({ path }: ListedFile): boolean => inside.every((name, depth) => name === path[depth]);
  return unwrapped(
    listFolder(Buffer.from(download)).filter((file) => !isIgnored(file)),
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
  for (const [index, found] of (await originsOf(files, ids)).entries()) {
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
