/** The activities that platforms have launched. */
import type { ExerciseSettings } from "../page-data.ts";
import { queue } from "./outbox.ts";
import { rowsOf } from "./schema.ts";

/** The keyed hashes by which a launch's link may be known. */
export interface LinkIds {
  /** A link's id, which seeds its inputs, is made from the deployment that first launched it. This is the launch's. */
  id: string;
  /** The same under every deployment. A link from schema version 1 has none until its next launch. */
  stableId: string;
  /** The id under each deployment of the platform. */
  aliases: string[];
  /** Of the course, if the launch names one. */
  course: string | null;
  lineItemUrl?: string;
}

export interface LinkLaunch extends LinkIds, Pick<StoredLink, "title" | "dates"> {
  platform: string;
  /** As the launch gives it, with the newest generator where it names none. */
  exercise: ExerciseSettings;
  namesGenerator: boolean;
  defaultOptions: ExerciseSettings["options"];
  canReadGrades: boolean;
}

export interface StoredLink {
  id: string;
  stableId: string | null;
  exercise: ExerciseSettings;
  lineItemUrl: string | null;
  canReadGrades: 0 | 1;
  course: string | null;
  title: string;
  /** The date parameters that an instructor wrote by hand, for the picker to keep. */
  dates: Record<string, string>;
}

/** One person at one link, with the exercise that their page shows. */
export interface Participant {
  link: string;
  user: string;
  exercise: ExerciseSettings;
}

export interface LinkSummary extends Pick<StoredLink, "id" | "exercise" | "lineItemUrl"> {
  students: number;
}

/** What decides a student's inputs and answers. It is stored, in the columns named `work`, so its form is frozen. */
export function exerciseKeyOf({ problem, options, count, generator }: ExerciseSettings): string {
  return JSON.stringify([problem, options, count, generator]);
}

/** The newest first. */
function selectLinks(sql: SqlStorage, condition: string, ...values: SqlStorageValue[]): StoredLink[] {
  const query = `SELECT id, anchor AS stableId, exercise, line_item_url AS lineItemUrl, can_read_grades AS canReadGrades,
    course, title, dates FROM links WHERE ${condition} ORDER BY rowid DESC`;
  const rows = rowsOf<Omit<StoredLink, "exercise" | "dates"> & { exercise: string; dates: string }>(
    sql,
    query,
    ...values,
  );
  return rows.map((row) => ({ ...row, exercise: JSON.parse(row.exercise), dates: JSON.parse(row.dates) }));
}

export function findLink(sql: SqlStorage, id: string): StoredLink | undefined {
  return selectLinks(sql, "id = ?", id)[0];
}

/** Undefined if it has been erased, or has another exercise by now. */
export function currentLink(sql: SqlStorage, { link, exercise }: Participant): StoredLink | undefined {
  const found = findLink(sql, link);
  return found && exerciseKeyOf(found.exercise) === exerciseKeyOf(exercise) ? found : undefined;
}

/** Canvas names a column by whichever of a school's host names the launch came through. */
function columnOf(lineItemUrl: string | null | undefined): string | undefined {
  return lineItemUrl?.replace(/^https?:\/\/[^/]+/, "");
}

export function identifyLink(sql: SqlStorage, { id, stableId, aliases, lineItemUrl }: LinkIds): StoredLink | undefined {
  // Two deployments may give one id to different links, and without a stable id only the column tells those apart.
  const fits = (link: StoredLink): boolean =>
    !link.lineItemUrl || !lineItemUrl || columnOf(link.lineItemUrl) === columnOf(lineItemUrl);
  return (
    findLink(sql, id) ??
    selectLinks(sql, "anchor = ?", stableId)[0] ??
    selectLinks(sql, "id IN (SELECT value FROM json_each(?)) AND anchor IS NULL", JSON.stringify(aliases)).find(fits)
  );
}

/** The one that the link last used for a problem. */
function generatorOf(sql: SqlStorage, { id, exercise }: StoredLink, problem: string): number | undefined {
  if (exercise.problem === problem) return exercise.generator;
  const query = `SELECT json_extract(work, '$[3]') AS generator FROM (
      SELECT work, last_at FROM efforts WHERE link = ? UNION SELECT work, NULL FROM inputs WHERE link = ?
    ) WHERE json_extract(work, '$[0]') = ? ORDER BY last_at DESC LIMIT 1`;
  return rowsOf<{ generator: number }>(sql, query, id, id, problem)[0]?.generator;
}

/** The stored ones, if they mean the same: they key the students' work, which an option added to the problem must not hide. */
function optionsOf(
  known: StoredLink | undefined,
  { exercise, defaultOptions }: LinkLaunch,
): ExerciseSettings["options"] {
  if (known?.exercise.problem !== exercise.problem) return exercise.options;
  const meant = { ...defaultOptions, ...known.exercise.options };
  const isSame = Object.keys({ ...meant, ...exercise.options }).every((name) => meant[name] === exercise.options[name]);
  return isSame ? known.exercise.options : exercise.options;
}

/** Brings a link up to date with a verified launch, and gives its id and the exercise in force. */
export function openLink(sql: SqlStorage, launch: LinkLaunch): { link: string; exercise: ExerciseSettings } {
  const known = identifyLink(sql, launch);
  const kept = known && !launch.namesGenerator ? generatorOf(sql, known, launch.exercise.problem) : undefined;
  const link: StoredLink = {
    id: known?.id ?? launch.id,
    stableId: launch.stableId,
    exercise: { ...launch.exercise, options: optionsOf(known, launch), generator: kept ?? launch.exercise.generator },
    lineItemUrl: launch.lineItemUrl ?? known?.lineItemUrl ?? null,
    canReadGrades: launch.canReadGrades ? 1 : 0,
    course: launch.course,
    title: launch.title,
    dates: launch.dates,
  };
  if (JSON.stringify(link) !== JSON.stringify(known)) {
    sql.exec(
      `INSERT INTO links (id, platform, anchor, exercise, line_item_url, can_read_grades, course, title, dates)
       VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (id) DO UPDATE SET
         anchor = excluded.anchor, exercise = excluded.exercise, line_item_url = excluded.line_item_url,
         can_read_grades = excluded.can_read_grades, course = excluded.course, title = excluded.title, dates = excluded.dates`,
      link.id,
      launch.platform,
      link.stableId,
      JSON.stringify(link.exercise),
      link.lineItemUrl,
      link.canReadGrades,
      link.course,
      link.title,
      JSON.stringify(link.dates),
    );
  }
  if (known && columnOf(link.lineItemUrl) !== columnOf(known.lineItemUrl)) queue(sql, link.id, "raise", "TRUE");
  return { link: link.id, exercise: link.exercise };
}

export function listLinks(sql: SqlStorage, platform: string): LinkSummary[] {
  return selectLinks(sql, "platform = ?", platform).map(({ id, exercise, lineItemUrl }) => ({
    id,
    exercise,
    lineItemUrl,
    ...rowsOf<{ students: number }>(sql, "SELECT COUNT(*) AS students FROM scores WHERE link = ?", id)[0],
  }));
}

/** The links that a picker may be editing: the one that its launch names, or else all of the course's. */
export function linksForPicker(
  sql: SqlStorage,
  course: string | null,
  named: LinkIds | undefined,
): (StoredLink & { students: number })[] {
  const query = `SELECT COUNT(*) AS students FROM (
    SELECT user FROM inputs WHERE link = ?1 AND work = ?2 UNION SELECT user FROM efforts WHERE link = ?1 AND work = ?2)`;
  const found = named ? [identifyLink(sql, named) ?? []].flat() : selectLinks(sql, "course = ?", course);
  return found.map((link) => ({
    ...link,
    ...rowsOf<{ students: number }>(sql, query, link.id, exerciseKeyOf(link.exercise))[0],
  }));
}
