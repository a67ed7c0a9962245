/** The programs that a teacher reads. As with the grade, a worse hand-in does not replace a better one. */
import type { StoredProgram } from "../page-data.ts";
import { exerciseKeyOf, findLink, type StoredLink } from "./links.ts";
import { rowsOf } from "./schema.ts";

export function saveProgram(sql: SqlStorage, { id, exercise }: StoredLink, program: StoredProgram): void {
  const { user, language, text, passed, at } = program;
  const upsert = `INSERT INTO programs VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT DO UPDATE SET
      language = excluded.language, text = excluded.text, passed = excluded.passed, at = excluded.at
    WHERE excluded.passed > passed OR (excluded.passed = passed AND excluded.text != text)`;
  sql.exec(upsert, id, user, exerciseKeyOf(exercise), language, text, passed, at);
}

export function usersWithPrograms(sql: SqlStorage, { id, exercise }: StoredLink): Set<string> {
  const query = "SELECT user FROM programs WHERE link = ? AND work = ?";
  return new Set(rowsOf<{ user: string }>(sql, query, id, exerciseKeyOf(exercise)).map(({ user }) => user));
}

/** For the exercise that the link has now. */
export function programsOf(sql: SqlStorage, id: string, users: string[]): StoredProgram[] | "stale" {
  const link = findLink(sql, id);
  if (!link) return "stale";
  const query = `SELECT user, language, text, passed, at FROM programs
    WHERE link = ? AND user IN (SELECT value FROM json_each(?)) AND work = ?`;
  return rowsOf<StoredProgram>(sql, query, id, JSON.stringify(users), exerciseKeyOf(link.exercise));
}
