/** The scores that wait for delivery. A score leaves only once the platform has taken it, or has refused it for good. */
import { rowsOf } from "./schema.ts";

/** What a score may do to a grade that the gradebook holds: raise it, only fill in for a lost one, or replace it. */
export type SendMode = "raise" | "fill" | "replace";

export interface QueuedScore {
  platform: string;
  link: string;
  lineItemUrl: string;
  canReadGrades: 0 | 1;
  user: string;
  passed: number;
  total: number;
  /** When the score was handed in. */
  bestAt: number;
  mode: SendMode;
  revision: number;
  tries: number;
}

export type SendResult =
  | { kind: "delivered" }
  /** The gradebook holds another grade, which stays. */
  | { kind: "withheld"; note: string }
  | { kind: "refused"; note: string }
  /** `pauseMs` holds back every score for the platform. */
  | { kind: "retry"; note: string; pauseMs?: number };

/** Moodle compares timestamps in whole seconds, and refuses a second score in the same one. */
const MIN_SEND_GAP_MS = 1100;
const MAX_DELAY_MS = 3_600_000;
/** About a week. */
const MAX_TRIES = 180;

/**
 * Queues afresh the scores of a link that meet an SQL condition. Without a mode, each keeps its own. `revision` lets a
 * delivery that is under way see that its score has been overtaken.
 */
export function queue(
  sql: SqlStorage,
  link: string,
  mode: SendMode | null,
  condition: string,
  ...values: SqlStorageValue[]
): void {
  sql.exec(
    `UPDATE scores SET delivery = 'pending', mode = COALESCE(?, mode), revision = revision + 1, tries = 0, note = NULL,
     due_at = MAX(?, sent_at + ${MIN_SEND_GAP_MS}) WHERE link = ? AND ${condition}`,
    mode,
    Date.now(),
    link,
    ...values,
  );
}

/** When the next score is due, if any waits. */
export function nextDueAt(sql: SqlStorage): number | undefined {
  const query = "SELECT MIN(due_at) AS dueAt FROM scores WHERE delivery = 'pending'";
  return rowsOf<{ dueAt: number | null }>(sql, query)[0].dueAt ?? undefined;
}

/** First tries go first, so that a platform that is down does not hold up the others. */
export function dueScores(sql: SqlStorage, limit: number): QueuedScore[] {
  return rowsOf<QueuedScore>(
    sql,
    `SELECT platform, link, line_item_url AS lineItemUrl, can_read_grades AS canReadGrades, user, passed, total,
       best_at AS bestAt, mode, revision, tries
     FROM scores JOIN links ON links.id = link WHERE delivery = 'pending' AND due_at <= ? ORDER BY tries, due_at LIMIT ?`,
    Date.now(),
    limit,
  );
}

/**
 * Gives the timestamp to send, which is stored first and only ever grows. A platform drops a score that is older than
 * the one it holds, so a call that timed out and arrives late can't lower a grade.
 */
export function stamp(sql: SqlStorage, { link, user }: QueuedScore): number | undefined {
  const query = `UPDATE scores SET sent_at = MAX(?, sent_at + 1000) WHERE link = ? AND user = ? RETURNING sent_at AS sentAt`;
  return rowsOf<{ sentAt: number }>(sql, query, Date.now(), link, user)[0]?.sentAt;
}

export function settle(sql: SqlStorage, score: QueuedScore, outcome: SendResult): void {
  const tries = score.tries + 1;
  const givesUp = outcome.kind === "retry" && tries >= MAX_TRIES;
  const delivery = givesUp ? "refused" : outcome.kind === "retry" ? "pending" : outcome.kind;
  const note = outcome.kind === "delivered" ? null : `${givesUp ? "Gave up after a week. " : ""}${outcome.note}`;
  const delay = Math.min(MAX_DELAY_MS, MIN_SEND_GAP_MS * 2 ** score.tries);
  // A student who is erased begins again at the first revision, so the time must match too.
  sql.exec(
    `UPDATE scores SET delivery = ?, note = ?, tries = ?, due_at = ?
     WHERE link = ? AND user = ? AND revision = ? AND best_at = ?`,
    delivery,
    note,
    tries,
    Date.now() + delay,
    score.link,
    score.user,
    score.revision,
    score.bestAt,
  );
  if (outcome.kind !== "retry" || !outcome.pauseMs) return;
  const until = Date.now() + Math.min(MAX_DELAY_MS, outcome.pauseMs);
  sql.exec(
    "UPDATE scores SET due_at = ? WHERE delivery = 'pending' AND due_at < ? AND link IN (SELECT id FROM links WHERE platform = ?)",
    until,
    until,
    score.platform,
  );
}
