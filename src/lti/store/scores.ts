/**
 * What students have done. `efforts` has a row for each exercise that a link has held, and `scores` the one grade that
 * goes to the gradebook. Each function runs without a pause, so racing requests can't interleave.
 */
import type {
  ClassScore,
  ClassScores,
  Dates,
  Delivery,
  ExerciseSettings,
  Progress,
  Score,
  Standing,
} from "../page-data.ts";
import { findLink, type StoredLink } from "./links.ts";
import { queue, type SendMode } from "./outbox.ts";
import { rowsOf } from "./schema.ts";

/** One person at one link, with the exercise that their page shows. */
export interface Participant {
  link: string;
  user: string;
  exercise: ExerciseSettings;
}

export interface HandIn {
  passed: number;
  /** Null for one that was too long to keep. */
  outputs: (string | null)[];
}

export interface JudgedAttempt extends Participant, HandIn, Dates {
  /** Of all the outputs, to know a repeat by. */
  digest: string;
  mistake?: string;
}

export interface Resending {
  /** Also those that have arrived, wherever the gradebook has lost them. */
  all?: boolean;
  /** The students whose best score is to replace whatever the gradebook has. */
  replace?: string[];
}

interface ScoreRow extends Score {
  user: string;
  delivery: Delivery;
  note: string | null;
  attempts: number | null;
  best: number | null;
  bestAt: number | null;
  lastAt: number | null;
  mistake: string | null;
  digest: string | null;
}

/** What decides a student's inputs and answers. It is stored, so its form is frozen. */
function exerciseKeyOf({ problem, options, count, generator }: ExerciseSettings): string {
  return JSON.stringify([problem, options, count, generator]);
}

/** One student's, or else the whole class's. */
function selectRows(sql: SqlStorage, { id, exercise }: StoredLink, ...user: [string] | []): ScoreRow[] {
  const query = `SELECT scores.user, scores.passed, total, delivery, note, attempts, efforts.passed AS best,
      efforts.best_at AS bestAt, last_at AS lastAt, mistake, digest
    FROM scores LEFT JOIN efforts ON efforts.link = scores.link AND efforts.user = scores.user AND work = ?
    WHERE scores.link = ? ${user.length > 0 ? "AND scores.user = ?" : ""} ORDER BY scores.rowid`;
  return rowsOf<ScoreRow>(sql, query, exerciseKeyOf(exercise), id, ...user);
}

/** Positive if the best score on the exercise in force is above the grade, and negative if below or unknown. */
function leadOf({ best, passed, total }: ScoreRow, { exercise }: StoredLink): number {
  return best === null ? -1 : best * total - passed * exercise.count;
}

function standingOf(row: ScoreRow, link: StoredLink): Standing {
  const lead = leadOf(row, link);
  return {
    passed: row.best,
    total: link.exercise.count,
    attempts: row.attempts ?? 0,
    delivery: lead > 0 ? "late" : row.delivery,
    grade: lead === 0 ? undefined : { passed: row.passed, total: row.total },
  };
}

function currentLink(sql: SqlStorage, { link, exercise }: Participant): StoredLink | undefined {
  const found = findLink(sql, link);
  return found && exerciseKeyOf(found.exercise) === exerciseKeyOf(exercise) ? found : undefined;
}

export function progressOf(sql: SqlStorage, participant: Participant): Progress | "stale" {
  const link = currentLink(sql, participant);
  if (!link) return "stale";
  const [row] = selectRows(sql, link, participant.user);
  return { maxAttempts: link.exercise.attempts, standing: row && standingOf(row, link) };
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

function saveAttempt(sql: SqlStorage, attempt: JudgedAttempt, now: number): void {
  const { link, user, exercise, passed, outputs } = attempt;
  const insert = "INSERT OR IGNORE INTO scores (link, user, passed, total, best_at) VALUES (?, ?, ?, ?, ?)";
  sql.exec(insert, link, user, passed, exercise.count, now);
  sql.exec(
    `INSERT INTO efforts VALUES (?, ?, ?, 1, ?, ?, ?, ?, ?, ?) ON CONFLICT (link, user, work) DO UPDATE SET
       attempts = attempts + 1, passed = MAX(COALESCE(passed, 0), excluded.passed),
       best_at = CASE WHEN passed >= excluded.passed THEN best_at ELSE excluded.best_at END,
       last_at = excluded.last_at, mistake = excluded.mistake, digest = excluded.digest, hand_in = excluded.hand_in`,
    link,
    user,
    exerciseKeyOf(exercise),
    passed,
    now,
    now,
    attempt.mistake ?? null,
    attempt.digest,
    JSON.stringify({ passed, outputs } satisfies HandIn),
  );
}

/** Counts an attempt, and queues its score if it is the best so far. The same outputs again change nothing. */
export function recordAttempt(
  sql: SqlStorage,
  attempt: JudgedAttempt,
): (Progress & { isRepeat: boolean }) | "stale" | "closed" | "no-attempts-left" {
  const link = currentLink(sql, attempt);
  if (!link) return "stale";
  const { user, dueAt = Number.POSITIVE_INFINITY, closesAt = Number.POSITIVE_INFINITY } = attempt;
  const maxAttempts = link.exercise.attempts;
  const now = Date.now();
  const [before] = selectRows(sql, link, user);
  if (before?.digest === attempt.digest) return { maxAttempts, standing: standingOf(before, link), isRepeat: true };
  if (now > closesAt) return "closed";
  if (maxAttempts > 0 && (before?.attempts ?? 0) >= maxAttempts) return "no-attempts-left";

  saveAttempt(sql, attempt, now);
  const [after] = selectRows(sql, link, user);
  // Canvas's late policy takes points off the newest submission, which can leave less than the one before had.
  const couldLower = (after.bestAt ?? now) > dueAt && after.passed > 0 && link.lineItemUrl !== null;
  if (!before || (leadOf(after, link) > 0 && !couldLower)) promote(sql, link, after, "raise");
  return { maxAttempts, standing: standingOf(selectRows(sql, link, user)[0], link), isRepeat: false };
}

export function classScores(sql: SqlStorage, id: string): ClassScores {
  const link = findLink(sql, id);
  if (!link) return { isGraded: false, canReadGrades: false, scores: [] };
  const scores = selectRows(sql, link).map((row): ClassScore => {
    const { user, note, lastAt, mistake } = row;
    return { user, ...standingOf(row, link), note, lastAt, mistake };
  });
  return { isGraded: link.lineItemUrl !== null, canReadGrades: link.canReadGrades === 1, scores };
}

/** Without a choice, it queues afresh, for now, each score of a link that has not arrived. */
export function resendScores(sql: SqlStorage, id: string, { all, replace }: Resending): void {
  const link = findLink(sql, id);
  if (!link) return;
  if (replace) {
    const users = new Set(replace);
    for (const row of selectRows(sql, link)) if (users.has(row.user)) promote(sql, link, row, "replace");
    return;
  }
  queue(sql, id, null, "delivery IN ('pending', 'refused')");
  if (all) queue(sql, id, "fill", "delivery IN ('delivered', 'withheld')");
}
