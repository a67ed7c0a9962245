/** Chooses the file that starts each of a student's programs, as a person would, and never guesses between equals. */
import { posix } from "node:path";
import picomatch from "picomatch";
import { decode } from "../../text/encoding.ts";
import { likeliestName, readsInput } from "../../trial/call/code.ts";
import { isOldCopy, wordsOf } from "../run/source.ts";
import { type SourceFile, sourcesIn, withAllUsed } from "./sources.ts";
import { ONLINE_TEXT, type StudentFile } from "./unpack.ts";

export interface Wanted {
  id: string;
  /** From `--file`. */
  pattern?: string;
  /** The function that may be called, and whether a program serves as well. */
  function?: { name: string; isOptional: boolean };
  /** False where the problem has none, so that reading it marks no program. */
  hasInput?: boolean;
}

/** Why a file has no score unless it passes that many tests, since another may be the program, or it may lack its data. */
export interface Doubt {
  why: string;
  mustPass: "one" | "all";
}

/** `isMissing` is for an exercise of a sheet that the student plainly left out. */
export type EntryChoice = { file: StudentFile; doubt?: Doubt } | { why: string; isMissing?: true };

const MAX_NAMED = 5;
const MAX_COPIES = 5;
const UNIT_TEST = /^(tests?_.+|.+[_.](tests?|spec)|.+Tests?|setup|conftest|__init__)$/;
/** At the end of a string. */
const FILE_NAME = /["'/\\]([^"'/\\\n]{1,100})(?=["'])/g;
/** Files that can't be an exercise in a form that we don't run. */
const BY_PRODUCT =
  /\.(h|hh|hpp|o|obj|exe|class|pyc|in|out|ans|md|iml|xml|json|toml|cbp|layout|depend|sln|vcxproj|filters|user|properties|mf)$|(^|\/)(readme[^/]*|makefile|cmakelists\.txt|requirements\.txt|(in|out)put\.txt|[^/]*feedback\.txt|desktop\.ini|thumbs\.db)$/i;

/** A copy's number, as in `ball (1)` or `ball-2`, leaves the name as good as the original's. */
function isNamed(name: string, id: string): boolean {
  const joined = (text: string): string => wordsOf(text).replaceAll(" ", "");
  return [name, name.replace(/( ?\(\d+\)|-\d+|\.zip)$/i, "")].some((text) => joined(text) === joined(id));
}

export function mentions(name: string, id: string): boolean {
  return isNamed(name, id) || ` ${wordsOf(name)} `.includes(` ${wordsOf(id)} `);
}

/** Nearest first. */
function namesOf({ path, submittedAs }: SourceFile): string[] {
  return [posix.parse(submittedAs).name, posix.parse(path).name, ...path.split("/").slice(0, -1).reverse()];
}

function isMentioned(source: SourceFile, id: string): boolean {
  return namesOf(source).some((name) => mentions(name, id));
}

function isOld(source: SourceFile, id: string): boolean {
  return namesOf(source).some((name) => isOldCopy(name) && !isNamed(name, id));
}

function isMain({ stem }: SourceFile): boolean {
  return isNamed(stem, "main");
}

function matches({ path, submittedAs }: SourceFile, pattern: string | undefined): boolean {
  if (!pattern) return false;
  return [path, submittedAs].some((name) => picomatch.isMatch(name, `**/${pattern}`, { nocase: true, dot: true }));
}

function defines({ functions }: SourceFile, wanted: Wanted): boolean {
  return !!wanted.function && functions.includes(wanted.function.name);
}

/** Whether it has the function, if misspelt, and no more is asked of it. */
function isCalled(source: SourceFile, wanted: Wanted): boolean {
  if (!wanted.function || !likeliestName(source.functions, wanted.function.name)) return false;
  return !wanted.function.isOptional || !source.readsInput;
}

function takesInput(source: SourceFile, { hasInput = true }: Wanted): boolean {
  return !hasInput || withAllUsed(source).some(({ readsInput }) => readsInput);
}

/** The exercises that a file's pattern, name or folder points to. `sum_two.py` is not for `sum` if `sum-two` is set. */
function exercisesOf(source: SourceFile, sheet: Wanted[]): string[] {
  const matched = sheet.filter(({ pattern }) => matches(source, pattern));
  if (matched.length > 0) return matched.map(({ id }) => id);
  for (const name of namesOf(source)) {
    const ids = sheet.map(({ id }) => id).filter((id) => mentions(name, id));
    if (ids.length > 0)
      return ids.filter((id) => !ids.some((other) => other.length > id.length && mentions(other, id)));
  }
  return [];
}

/** Each preference narrows the choice, unless no file meets it. Copies of one file count once. */
function likeliest(candidates: SourceFile[], wanted: Wanted): SourceFile[] {
  const { id } = wanted;
  const starts = candidates.filter(({ canStart }) => canStart);
  const usersOf = (source: SourceFile): SourceFile[] =>
    starts.filter((start) => start.uses.includes(source) && !UNIT_TEST.test(start.stem));
  const preferences: ((source: SourceFile) => boolean)[] = [
    ({ stem }) => isNamed(stem, id) || !UNIT_TEST.test(stem),
    // A program that reads its input goes before the module that holds its function, and that before a mere trial of it.
    (source) =>
      isCalled(source, wanted) || (!!wanted.function?.isOptional && source.canStart && takesInput(source, wanted)),
    (source) => isCalled(source, wanted) || source.canStart,
    (source) => !isCalled(source, wanted) || defines(source, wanted),
    (source) => !isOld(source, id),
    // A module may have a small demonstration of its own.
    (source) => !usersOf(source).some((user) => isMain(user) || !source.readsInput),
    (source) =>
      namesOf(source)
        .slice(0, 2)
        .some((name) => isNamed(name, id)),
    (source) => namesOf(source).some((name) => isNamed(name, id)),
    (source) => withAllUsed(source).some(({ stem }) => isNamed(stem, id)),
    (source) => usersOf(source).length === 0,
    (source) => takesInput(source, wanted),
    (source) => isMentioned(source, id) || isMain(source),
    (source) => isMentioned(source, id) && isMain(source),
  ];
  const chosen = preferences.reduce((left, isPreferred) => {
    const preferred = left.length > 1 ? left.filter(isPreferred) : left;
    return preferred.length > 0 ? preferred : left;
  }, candidates);
  const contentOf = (source: SourceFile): string =>
    source.stem +
    withAllUsed(source)
      .map(({ code }) => code)
      .join("\0");
  const nearestLast = chosen.toSorted((first, second) => second.path.length - first.path.length);
  return chosen.length > 1 && chosen.length <= MAX_COPIES
    ? [...new Map(nearestLast.map((source) => [contentOf(source), source])).values()]
    : chosen;
}

function some(files: StudentFile[]): string {
  const names = files.map(({ submittedAs }) => submittedAs).sort();
  return names.slice(0, MAX_NAMED).join(", ") + (names.length > MAX_NAMED ? ", …" : "");
}

function unclear(files: StudentFile[], id: string): { why: string } {
  return { why: `Can't tell which file is the program for ${id}: found ${some(files)}. Name it with --file.` };
}

/** In a sheet, a program must show which exercise it is for: by its own name, or by that of a file that it uses. */
function candidatesFor(wanted: Wanted, sources: SourceFile[], sheet: Wanted[]): SourceFile[] {
  if (sheet.length === 1) return sources;
  const { id } = wanted;
  const named = new Map(sources.map((source) => [source, exercisesOf(source, sheet)]));
  const exercises = (source: SourceFile): Set<string> => {
    const own = named.get(source) ?? [];
    return new Set(own.length > 0 ? own : withAllUsed(source).flatMap((used) => named.get(used) ?? []));
  };
  const candidates = sources.filter((source) => exercises(source).size === 1 && exercises(source).has(id));
  // A function shows its exercise by its own name, and one file may hold those of a whole sheet.
  const others = sheet.flatMap((other) => (other === wanted ? [] : (other.function?.name ?? [])));
  const called = sources.filter((source) =>
    isCalled(
      {
        ...source,
        functions: source.functions.filter((name) => name === wanted.function?.name || !others.includes(name)),
      },
      wanted,
    ),
  );
  // Such as the modules behind one menu, or a library whose caller has no telling name.
  const isPart =
    !candidates.some(({ canStart }) => canStart) &&
    sources.some((other) => other.canStart && exercises(other).size !== 1);
  return [...new Set([...(isPart ? [] : candidates), ...called])];
}

interface Choice {
  id: string;
  chosen: SourceFile[];
  /** The files that belong to this exercise. */
  explained: SourceFile[];
  /** Whole programs that lost by too little to be ruled out. */
  rivals: SourceFile[];
  /** Those that may be a later version of the chosen one, or what it is only a part or a template of. */
  successors: SourceFile[];
}

function successorsOf(entry: SourceFile, candidates: SourceFile[], wanted: Wanted): SourceFile[] {
  const { id } = wanted;
  const parts = withAllUsed(entry);
  const isWhole = (source: SourceFile): boolean =>
    isCalled(source, wanted) || (source.canStart && !isCalled(entry, wanted) && takesInput(source, wanted));
  // A call of the entry's own `read()` or `get_input()` is no reading of the caller's.
  const readsItself = ({ code }: SourceFile): boolean =>
    readsInput(code.replace(/\w+/g, (name) => (entry.functions.includes(name) ? "" : name)));
  const takesOver = (source: SourceFile): boolean =>
    !takesInput(entry, wanted) || (source.uses.includes(entry) && !readsItself(source));
  return candidates
    .filter((source) => isWhole(source) && !UNIT_TEST.test(source.stem) && !isOld(source, id))
    .filter((source) => !parts.some(({ code }) => code === source.code))
    .filter((source) => mentions(source.stem, id) || (!isCalled(entry, wanted) && takesOver(source)));
}

function choiceFor(wanted: Wanted, sources: SourceFile[], sheet: Wanted[]): Choice {
  const { id, pattern } = wanted;
  const matched = sources.filter((source) => matches(source, pattern));
  if (matched.length > 0)
    return {
      id,
      chosen: likeliest(matched, wanted),
      explained: matched.flatMap(withAllUsed),
      rivals: [],
      successors: [],
    };
  const candidates = candidatesFor(wanted, sources, sheet);
  const chosen = likeliest(candidates, wanted);
  const parts = chosen.flatMap(withAllUsed);
  const isOtherProgram = ({ canStart, stem, code }: SourceFile): boolean =>
    canStart && !mentions(stem, id) && !UNIT_TEST.test(stem) && !parts.some((part) => part.code === code);
  const isRival = (source: SourceFile): boolean =>
    isOtherProgram(source) &&
    takesInput(source, wanted) &&
    (isMentioned(source, id) || !chosen.some((entry) => isMentioned(entry, id)));
  const isPlain = parts.some((part) => mentions(part.stem, id) || isCalled(part, wanted));
  const rivals = isPlain ? [] : candidates.filter(isRival);
  return {
    id,
    chosen,
    explained: candidates.filter((source) => isCalled(source, wanted) || !isOtherProgram(source)).flatMap(withAllUsed),
    rivals,
    successors: chosen.length === 1 ? successorsOf(chosen[0], candidates, wanted) : [],
  };
}

/** `unexplained` are the student's files that belong to no exercise. */
function doubtAbout({ id, chosen, rivals, successors }: Choice, unexplained: StudentFile[]): Doubt | undefined {
  const others = new Set([...successors, ...rivals]);
  if (others.size > 0)
    return { ...unclear([...chosen, ...others], id), mustPass: successors.length > 0 ? "all" : "one" };
  const code = chosen
    .flatMap(withAllUsed)
    .map((part) => part.code)
    .join("\n");
  const strings = new Set(Array.from(code.matchAll(FILE_NAME), ([, name]) => name));
  const data = unexplained.filter(({ path, bytes }) => !bytes && strings.has(posix.basename(path)));
  if (data.length === 0) return undefined;
  return { why: `The program names ${some(data)}, but is given only its source files.`, mustPass: "one" };
}

/** Moodle gives every student a text, which is mostly empty or a note. */
function isByProduct({ path, bytes }: StudentFile): boolean {
  return bytes && ONLINE_TEXT.test(path) ? !readsInput(decode(bytes)) : BY_PRODUCT.test(path);
}

/** An entry for each exercise of the sheet. */
export function chooseEntries(files: StudentFile[], sheet: Wanted[]): EntryChoice[] {
  const sources = sourcesIn(files);
  if (sources.length === 0) {
    const why = files.length > 0 ? `Found no source file, only ${some(files)}.` : "Found no files.";
    return sheet.map(() => ({ why }));
  }
  const choices = sheet.map((wanted) => choiceFor(wanted, sources, sheet));
  const explained = new Set(choices.flatMap((choice) => choice.explained).map(({ path }) => path));
  const unexplained = files.filter((file) => !explained.has(file.path) && !isByProduct(file));
  return choices.map((choice): EntryChoice => {
    const { id, chosen } = choice;
    if (chosen.length === 1) return { file: chosen[0], doubt: doubtAbout(choice, unexplained) };
    if (chosen.length > 1) return unclear(chosen, id);
    const doubtful =
      unexplained.length > 0 ? unexplained : files.filter(({ path }) => mentions(posix.parse(path).name, id));
    return doubtful.length > 0 ? unclear(doubtful, id) : { why: `Found no program for ${id}.`, isMissing: true };
  });
}
