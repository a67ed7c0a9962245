/** Turns a submission into the files that its author had: zips opened, names restored, environments left out. */
import { causeOf } from "../files.ts";
import { isSourceOrHeader } from "../run/languages.ts";
import { isZip, listZip, type SubmittedFile } from "./listing.ts";

export interface StudentFile {
  /** From the student's folder, with "/" between names. */
  path: string;
  /** The same, but as the download has it. */
  submittedAs: string;
  origin: string;
  /** Only a source, a header or Moodle's online text has them. */
  bytes?: Uint8Array;
}

export const ONLINE_TEXT = /(^|\/)onlinetext\.html$/;

const MIB = 1024 * 1024;
const MAX_ZIP_BYTES = 256 * MIB;
const MAX_ZIP_DEPTH = 3;
const MAX_SOURCE_BYTES = 16 * MIB;
const MAX_SOURCES = 300;
const MAX_FILES = 5000;
const TOO_MUCH = `Found more than ${MAX_SOURCE_BYTES / MIB} MiB or ${MAX_SOURCES} files of source, ${MAX_ZIP_BYTES / MIB} MiB of zips or ${MAX_FILES} files in all.`;

/** Canvas adds it to a name that the student has uploaded before. */
const RESUBMISSION_SUFFIX = /-(\d+|[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12})(?=\.\w+$)/;

function withoutEnvironments(files: SubmittedFile[]): SubmittedFile[] {
  const marks = files.flatMap(({ path }) => {
    const depth = path.findIndex((name) => name === "pyvenv.cfg" || name === "conda-meta");
    return depth < 0 ? [] : [path.slice(0, depth).join("/")];
  });
  const roots = new Set(marks);
  const isInstalled = (name: string, depth: number, path: string[]): boolean =>
    /^(bin|scripts|lib|lib64|include|share)$/i.test(name) &&
    (/^\.?v?env\d*$/.test(path[depth - 1]) || roots.has(path.slice(0, depth).join("/")));
  return files.filter(({ path }) => !["", "pyvenv.cfg"].includes(path[path.length - 1]) && !path.some(isInstalled));
}

function cannotOpen({ path }: SubmittedFile): (error: Error) => never {
  return (error) => {
    throw new Error(`Can't read ${path.join("/")}: ${causeOf(error)}.`);
  };
}

/** A zip becomes a folder of the same name. */
async function withZipsOpened(submitted: SubmittedFile[]): Promise<SubmittedFile[]> {
  let files = withoutEnvironments(submitted);
  let zipBytes = 0;
  for (let depth = 0; depth < MAX_ZIP_DEPTH; depth++) {
    if (files.length > MAX_FILES) break;
    const opened: SubmittedFile[][] = [];
    for (const file of files) {
      if (!isZip(file.path[file.path.length - 1])) {
        opened.push([file]);
        continue;
      }
      zipBytes += file.size;
      if (zipBytes > MAX_ZIP_BYTES) throw new Error(TOO_MUCH);
      const inside = await file
        .read()
        .then((bytes) => listZip(new Blob([bytes])))
        .catch(cannotOpen(file));
      opened.push(inside.map((entry) => ({ ...entry, origin: file.origin, path: [...file.path, ...entry.path] })));
    }
    files = withoutEnvironments(opened.flat());
  }
  return files;
}

/** Throws what a row should say, if the files can't be had. */
export async function unpack(submission: {
  student: { lms?: string };
  files: SubmittedFile[];
}): Promise<StudentFile[]> {
  const { student } = submission;
  const files = await withZipsOpened(submission.files);
  const isKept = ({ path, size }: SubmittedFile): boolean =>
    isSourceOrHeader(path.join("/")) || (ONLINE_TEXT.test(path.join("/")) && size < MIB);
  const sources = files.filter(isKept);
  const bytes = sources.reduce((sum, { size }) => sum + size, 0);
  if (files.length > MAX_FILES || sources.length > MAX_SOURCES || bytes > MAX_SOURCE_BYTES) throw new Error(TOO_MUCH);

  const restored = files.map(({ path }) =>
    student.lms === "Canvas" && path.length === 1 ? path[0].replace(RESUBMISSION_SUFFIX, "") : path.join("/"),
  );
  const unpacked = new Map<string, StudentFile>();
  for (const [index, file] of files.entries()) {
    const submittedAs = file.path.join("/");
    // With ex-1.py and ex-2.py, the numbers are the student's own.
    const isUnique = restored.indexOf(restored[index]) === restored.lastIndexOf(restored[index]);
    const wanted = isUnique ? restored[index] : submittedAs;
    const path = unpacked.has(wanted) ? `${file.origin} ${index}/${wanted}` : wanted;
    const content = isKept(file) ? await file.read().catch(cannotOpen(file)) : undefined;
    unpacked.set(path, {
      path,
      submittedAs: path.endsWith(submittedAs) ? path : submittedAs,
      origin: file.origin,
      bytes: content,
    });
  }
  return [...unpacked.values()];
}

/** By their paths. */
export function sourceFilesOf(files: StudentFile[]): Map<string, Uint8Array> {
  return new Map(files.flatMap(({ path, bytes }) => (bytes ? [[path, bytes]] : [])));
}
