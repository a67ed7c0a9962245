/** What is kept for a student besides their scores: the inputs that they were given, their drafts and their language. */
import type { Drafts } from "../page-data.ts";
import { currentLink, exerciseKeyOf, type Participant } from "./links.ts";
import { rowsOf } from "./schema.ts";

export interface StoredInput {
  /** From 1. */
  number: number;
  text: string;
  /** It took another's place, and the student has not handed in since. */
  isReplaced: 0 | 1;
}

export interface GivenInputs {
  /** Empty until their first visit. */
  inputs: StoredInput[];
  /** The exercise was in use before inputs were stored, so they may have seen some all the same. */
  isEarly: boolean;
}

const OWN_ROWS = "link = ? AND user = ? AND work = ?";

/** The tables with a `link` and a `user`. `efforts` and `programs` go with `scores`. */
const STUDENT_TABLES = ["scores", "inputs", "drafts", "extra_attempts"];

function keyOf({ link, user, exercise }: Participant): [link: string, user: string, work: string] {
  return [link, user, exerciseKeyOf(exercise)];
}

export function inputsOf(sql: SqlStorage, participant: Participant): GivenInputs | "stale" {
  if (!currentLink(sql, participant)) return "stale";
  const [link, user, work] = keyOf(participant);
  const query = `SELECT number, text, is_replaced AS isReplaced FROM inputs WHERE ${OWN_ROWS} ORDER BY number`;
  return {
    inputs: rowsOf<StoredInput>(sql, query, link, user, work),
    isEarly: rowsOf(sql, "SELECT 1 FROM early_exercises WHERE link = ? AND work = ?", link, work).length > 0,
  };
}

export function saveInputs(sql: SqlStorage, participant: Participant, inputs: StoredInput[]): void {
  if (!currentLink(sql, participant)) return;
  for (const { number, text, isReplaced } of inputs) {
    sql.exec(
      "INSERT OR REPLACE INTO inputs VALUES (?, ?, ?, ?, ?, ?)",
      ...keyOf(participant),
      number,
      text,
      isReplaced,
    );
  }
}

export function clearReplaced(sql: SqlStorage, participant: Participant): void {
  sql.exec(`UPDATE inputs SET is_replaced = 0 WHERE ${OWN_ROWS} AND is_replaced`, ...keyOf(participant));
}

/** Keeps the first fingerprint of an early exercise's generator, and says whether this one is another. */
export function hasGeneratorChanged(sql: SqlStorage, participant: Participant, fingerprint: string): boolean {
  const query = `UPDATE early_exercises SET fingerprint = COALESCE(fingerprint, ?) WHERE link = ? AND work = ?
    RETURNING fingerprint`;
  const [link, , work] = keyOf(participant);
  return rowsOf<{ fingerprint: string }>(sql, query, fingerprint, link, work)[0]?.fingerprint !== fingerprint;
}

export function draftsOf(sql: SqlStorage, participant: Participant): Drafts {
  const query = `SELECT box, text FROM drafts WHERE ${OWN_ROWS}`;
  return Object.fromEntries(sql.exec(query, ...keyOf(participant)).raw());
}

/** Only the boxes that are named change, so two tabs don't undo each other. False if the page is out of date. */
export function saveDrafts(sql: SqlStorage, participant: Participant, drafts: Drafts): boolean {
  if (!currentLink(sql, participant)) return false;
  const upsert = "INSERT INTO drafts VALUES (?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET text = excluded.text";
  for (const [box, text] of Object.entries(drafts)) sql.exec(upsert, ...keyOf(participant), box, text);
  return true;
}

export function chosenLanguageOf(sql: SqlStorage, platform: string, user: string): string | undefined {
  const query = "SELECT language FROM languages WHERE platform = ? AND user = ?";
  return rowsOf<{ language: string }>(sql, query, platform, user)[0]?.language;
}

/** For every link of the platform. */
export function saveLanguage(sql: SqlStorage, { link, user }: Participant, language: string): void {
  sql.exec("INSERT OR REPLACE INTO languages SELECT platform, ?, ? FROM links WHERE id = ?", user, language, link);
}

/** Gives the number of links that held something of theirs, or undefined if nothing at all was stored. */
export function removeStudent(sql: SqlStorage, platform: string, user: string): number | undefined {
  const links = STUDENT_TABLES.flatMap((table) => {
    const query = `DELETE FROM ${table} WHERE user = ? AND link IN (SELECT id FROM links WHERE platform = ?) RETURNING link`;
    return rowsOf<{ link: string }>(sql, query, user, platform).map(({ link }) => link);
  });
  const languages = rowsOf(sql, "DELETE FROM languages WHERE platform = ? AND user = ? RETURNING 1", platform, user);
  return links.length + languages.length > 0 ? new Set(links).size : undefined;
}
