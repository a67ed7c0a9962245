/**
 * What students have done. `efforts` has a row for each exercise that a link has held, and `scores` the one grade that
 * goes to the gradebook. Each function runs without a pause, so racing requests can't interleave.
 */
import { normalise } from "../../judge/output.ts";
import { decode, encode } from "../../text/encoding.ts";
import type * as page from "../page-data.ts";
import { currentLink, exerciseKeyOf, findLink, type Participant, type StoredLink } from "./links.ts";
import { queue, type SendMode } from "./outbox.ts";
import { saveProgram, usersWithPrograms } from "./programs.ts";
import { rowsOf } from "./schema.ts";
import { clearReplaced } from "./students.ts";

export interface HandIn extends page.ProgramRuns {
  passed: number;
  /** Null for one that was too long to keep. */
  outputs: (string | null)[];
}

export interface JudgedAttempt extends Participant, HandIn, page.Dates, Pick<page.HandInRequest, "isLast"> {
  /** Of all the outputs in normal form, to know a repeat by. */
  digest: string;
  hints: page.StoredHint[];
}

interface ScoreRow extends page.Score {
  user: string;
  delivery: page.Delivery;
  note: string | null;
  attempts: number | null;
  best: number | null;
  bestAt: number | null;
  lastAt: number | null;
  hints: string | null;
  digest: string | null;
}

/** Without what no verdict depends on, such as a final newline. */
function normalOutput(output: string): string {
  return decode(normalise(encode(output)));
}

/** One student's, or else the whole class's. */
function selectRows(sql: SqlStorage, { id, exercise }: StoredLink, ...user: [string] | []): ScoreRow[] {
  const query = `SELECT scores.user, scores.passed, total, delivery, note, attempts, efforts.passed AS best,
      efforts.best_at AS bestAt, last_at AS lastAt, hints, digest
    FROM scores LEFT JOIN efforts ON efforts.link = scores.link AND efforts.user = scores.user AND work = ?
    WHERE scores.link = ? ${user.length > 0 ? "AND scores.user = ?" : ""} ORDER BY scores.rowid`;
  return rowsOf<ScoreRow>(sql, query, exerciseKeyOf(exercise), id, ...user);
}

/** Positive if the best score on the exercise in force is above the grade, and negative if below or unknown. */
function leadOf({ best, passed, total }: ScoreRow, { exercise }: StoredLink): number {
  return best === null ? -1 : best * total - passed * exercise.count;
}

function standingOf(row: ScoreRow, link: StoredLink): page.Standing {
  const lead = leadOf(row, link);
  return {
    passed: row.best,
    total: link.exercise.count,
    attempts: row.attempts ?? 0,
    delivery: lead > 0 ? "late" : row.delivery,
    grade: lead === 0 ? undefined : { passed: row.passed, total: row.total },
  };
}

function maxAttemptsOf(sql: SqlStorage, { id, exercise }: StoredLink, user: string): number {
  if (exercise.attempts === 0) return 0;
  const query = "SELECT TOTAL(count) AS extra FROM extra_attempts WHERE link = ? AND user IN (?, '') AND work = ?";
  return exercise.attempts + rowsOf<{ extra: number }>(sql, query, id, user, exerciseKeyOf(exercise))[0].extra;
}

export function progressOf(sql: SqlStorage, participant: Participant): page.Progress | "stale" {
  const link = currentLink(sql, participant);
  if (!link) return "stale";
  const [row] = selectRows(sql, link, participant.user);
  return { maxAttempts: maxAttemptsOf(sql, link, participant.user), standing: row && standingOf(row, link) };
}

export function lastHandIn(sql: SqlStorage, { link, user, exercise }: Participant): HandIn | undefined {
  const query = "SELECT hand_in AS json FROM efforts WHERE link = ? AND user = ? AND work = ? AND hand_in IS NOT NULL";
  const [row] = rowsOf<{ json: string }>(sql, query, link, user, exerciseKeyOf(exercise));
  return row && JSON.parse(row.json);
}

/** Makes the best score on the exercise in force the grade, if it is higher, and queues the grade. */
function promote(sql: SqlStorage, link: StoredLink, row: ScoreRow, mode: SendMode): void {
  if (leadOf(row, link) > 0) {
    const update = "UPDATE scores SET passed = ?, total = ?, best_at = ? WHERE link = ? AND user = ?";
    sql.exec(update, row.best, link.exercise.count, row.bestAt, link.id, row.user);
  }
  if (link.lineItemUrl) queue(sql, link.id, mode, "user = ?", row.user);
}

function saveAttempt(sql: SqlStorage, attempt: JudgedAttempt, time: number, cost: 0 | 1): void {
  const { link, user, exercise, passed, outputs, program, failedRuns } = attempt;
  const insert = "INSERT OR IGNORE INTO scores (link, user, passed, total, best_at) VALUES (?, ?, ?, ?, ?)";
  sql.exec(insert, link, user, passed, exercise.count, time);
  sql.exec(
    `INSERT INTO efforts (link, user, work, attempts, passed, best_at, last_at, hints, digest, hand_in)
     VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (link, user, work) DO UPDATE SET
       attempts = attempts + excluded.attempts, passed = MAX(COALESCE(passed, 0), excluded.passed),
       best_at = CASE WHEN passed >= excluded.passed THEN best_at ELSE excluded.best_at END,
       last_at = excluded.last_at, hints = excluded.hints, digest = excluded.digest, hand_in = excluded.hand_in`,
    link,
    user,
    exerciseKeyOf(exercise),
    cost,
    passed,
    time,
    time,
    JSON.stringify(attempt.hints),
    attempt.digest,
    JSON.stringify({ passed, outputs, program, failedRuns } satisfies HandIn),
  );
}

/** A hand-in from schema version 2 has no digest. */
function repeatsLast(sql: SqlStorage, attempt: JudgedAttempt, { digest }: ScoreRow): boolean {
  if (digest !== null) return digest === attempt.digest;
  const isSame = (output: string | null, index: number): boolean => {
    const other = attempt.outputs[index];
    return output !== null && other !== null && normalOutput(output) === normalOutput(other);
  };
  return lastHandIn(sql, attempt)?.outputs.every(isSame) ?? false;
}

/**
 * Counts an attempt, and queues its score if it is the best so far. The same outputs again cost nothing, and count as
 * handed in when they first were, in case the problem has been mended since. Their program is kept only while hand-ins are
 * taken, since it may be graded again on other inputs.
 */
export function recordAttempt(
  sql: SqlStorage,
  attempt: JudgedAttempt,
): (page.Progress & { isRepeat: boolean }) | "stale" | "closed" | "noAttemptsLeft" | "lastAttempt" {
  const link = currentLink(sql, attempt);
  if (!link) return "stale";
  const { user, dueAt = Number.POSITIVE_INFINITY, closesAt = Number.POSITIVE_INFINITY } = attempt;
  const maxAttempts = maxAttemptsOf(sql, link, user);
  const now = Date.now();
  const [before] = selectRows(sql, link, user);
  const isRepeat = before !== undefined && repeatsLast(sql, attempt, before);
  const left = maxAttempts > 0 ? maxAttempts - (before?.attempts ?? 0) : Number.POSITIVE_INFINITY;
  if (isRepeat) saveAttempt(sql, attempt, before.lastAt ?? now, 0);
  else {
    if (now > closesAt) return "closed";
    if (left <= 0) return "noAttemptsLeft";
    if (left === 1 && attempt.isLast === false) return "lastAttempt";
    saveAttempt(sql, attempt, now, 1);
    clearReplaced(sql, attempt);
  }
  if (attempt.program && now <= closesAt && left > 0) {
    saveProgram(sql, link, { ...attempt.program, user, passed: attempt.passed, at: now });
  }

  const [after] = selectRows(sql, link, user);
  // Canvas's late policy takes points off the newest submission, which can leave less than the one before had.
  const couldLower = (after.bestAt ?? now) > dueAt && after.passed > 0 && link.lineItemUrl !== null;
  if (!before || (leadOf(after, link) > 0 && !couldLower)) promote(sql, link, after, "raise");
  return { maxAttempts, standing: standingOf(selectRows(sql, link, user)[0], link), isRepeat };
}

/** For the exercise that the link has now. */
export function classScores(sql: SqlStorage, id: string): page.ClassScores | "stale" {
  const link = findLink(sql, id);
  if (!link) return "stale";
  const { exercise, lineItemUrl, canReadGrades } = link;
  const query = "SELECT user, count FROM extra_attempts WHERE link = ? AND work = ?";
  const extraAttempts = rowsOf<page.ExtraAttempts>(sql, query, id, exerciseKeyOf(exercise));
  const authors = usersWithPrograms(sql, link);
  const scores = selectRows(sql, link).map((row): page.ClassScore => {
    const { user, note, lastAt, hints } = row;
    return {
      user,
      ...standingOf(row, link),
      note,
      lastAt,
      hints: JSON.parse(hints ?? "[]"),
      hasProgram: authors.has(user),
    };
  });
  return { isGraded: lineItemUrl !== null, canReadGrades: canReadGrades === 1, exercise, extraAttempts, scores };
}

export function actOnClass(sql: SqlStorage, id: string, { all, replace, allow }: page.ClassAction): void {
  const link = findLink(sql, id);
  if (!link) return;
  if (allow) {
    const upsert = `INSERT INTO extra_attempts VALUES (?, ?, ?, ?)
      ON CONFLICT DO UPDATE SET count = MAX(count, excluded.count)`;
    sql.exec(upsert, id, allow.user, exerciseKeyOf(link.exercise), allow.count);
  } else if (replace) {
    const users = new Set(replace);
    for (const row of selectRows(sql, link)) if (users.has(row.user)) promote(sql, link, row, "replace");
  } else {
    queue(sql, id, null, "delivery IN ('pending', 'refused')");
    if (all) queue(sql, id, "fill", "delivery IN ('delivered', 'withheld')");
  }
}
