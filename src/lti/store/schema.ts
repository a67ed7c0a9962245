/** Entry n takes the database from version n to n + 1. A released entry never changes; add another. */
const MIGRATIONS = [
  `CREATE TABLE secrets (name TEXT PRIMARY KEY, value TEXT NOT NULL);
   CREATE TABLE invitations (digest TEXT PRIMARY KEY, expires_at INTEGER NOT NULL);
   CREATE TABLE nonces (nonce TEXT PRIMARY KEY, expires_at INTEGER NOT NULL);
   CREATE INDEX nonces_by_expiry ON nonces (expires_at);
   CREATE TABLE platforms (
     id TEXT PRIMARY KEY,
     issuer TEXT NOT NULL,
     client_id TEXT NOT NULL,
     deployment_ids TEXT NOT NULL,
     authorization_url TEXT NOT NULL,
     token_url TEXT NOT NULL,
     keys_url TEXT NOT NULL,
     UNIQUE (issuer, client_id)
   );
   CREATE TABLE links (
     id TEXT PRIMARY KEY,
     platform TEXT NOT NULL REFERENCES platforms ON DELETE CASCADE,
     exercise TEXT NOT NULL,
     line_item_url TEXT
   );
   CREATE INDEX links_by_platform ON links (platform);
   CREATE TABLE scores (
     link TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
     user TEXT NOT NULL,
     passed INTEGER NOT NULL,
     total INTEGER NOT NULL,
     attempts INTEGER NOT NULL,
     best_at INTEGER NOT NULL DEFAULT 0,
     delivery TEXT NOT NULL DEFAULT 'ungraded',
     revision INTEGER NOT NULL DEFAULT 0,
     tries INTEGER NOT NULL DEFAULT 0,
     due_at INTEGER NOT NULL DEFAULT 0,
     sent_at INTEGER NOT NULL DEFAULT 0,
     note TEXT,
     PRIMARY KEY (link, user)
   );
   CREATE INDEX pending_scores ON scores (due_at) WHERE delivery = 'pending';`,

  // Version 1 counted attempts only on a link's current exercise, and kept one best score across all of them. That score
  // is taken as the current exercise's, unless it has another number of inputs.
  `ALTER TABLE platforms ADD COLUMN early_deployment_ids TEXT NOT NULL DEFAULT '[]';
   UPDATE platforms SET early_deployment_ids = deployment_ids;
   ALTER TABLE invitations ADD COLUMN platform TEXT REFERENCES platforms ON DELETE CASCADE;
   ALTER TABLE links ADD COLUMN anchor TEXT;
   ALTER TABLE links ADD COLUMN can_read_grades INTEGER NOT NULL DEFAULT 0;
   CREATE INDEX links_by_anchor ON links (anchor);
   CREATE TABLE efforts (
     link TEXT NOT NULL,
     user TEXT NOT NULL,
     work TEXT NOT NULL,
     attempts INTEGER NOT NULL,
     passed INTEGER,
     best_at INTEGER,
     last_at INTEGER,
     mistake TEXT,
     digest TEXT,
     hand_in TEXT,
     PRIMARY KEY (link, user, work),
     FOREIGN KEY (link, user) REFERENCES scores ON DELETE CASCADE
   );
   INSERT INTO efforts (link, user, work, attempts, passed, best_at)
     SELECT link, user, json_extract(exercise, '$.problem', '$.options', '$.count', '$.generator'), attempts,
       CASE total WHEN json_extract(exercise, '$.count') THEN passed END, best_at
     FROM scores JOIN links ON links.id = link WHERE attempts > 0;
   ALTER TABLE scores DROP COLUMN attempts;
   ALTER TABLE scores ADD COLUMN mode TEXT NOT NULL DEFAULT 'raise';`,

  // An input or a draft has a row to itself, since a row holds 2 MB at most. Version 2 kept only the first of the mistakes
  // that fitted a hand-in, and a digest of outputs that were not in normal form.
  `CREATE TABLE inputs (
     link TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
     user TEXT NOT NULL,
     work TEXT NOT NULL,
     number INTEGER NOT NULL,
     text TEXT NOT NULL,
     is_replaced INTEGER NOT NULL,
     PRIMARY KEY (link, user, work, number)
   );
   CREATE TABLE drafts (
     link TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
     user TEXT NOT NULL,
     work TEXT NOT NULL,
     box TEXT NOT NULL,
     text TEXT NOT NULL,
     PRIMARY KEY (link, user, work, box)
   );
   CREATE TABLE programs (
     link TEXT NOT NULL,
     user TEXT NOT NULL,
     work TEXT NOT NULL,
     language TEXT NOT NULL,
     text TEXT NOT NULL,
     passed INTEGER NOT NULL,
     at INTEGER NOT NULL,
     PRIMARY KEY (link, user, work),
     FOREIGN KEY (link, user) REFERENCES scores ON DELETE CASCADE
   );
   CREATE TABLE extra_attempts (
     link TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
     user TEXT NOT NULL,
     work TEXT NOT NULL,
     count INTEGER NOT NULL,
     PRIMARY KEY (link, user, work)
   );
   CREATE TABLE languages (
     platform TEXT NOT NULL REFERENCES platforms ON DELETE CASCADE,
     user TEXT NOT NULL,
     language TEXT NOT NULL,
     PRIMARY KEY (platform, user)
   );
   CREATE TABLE early_exercises (
     link TEXT NOT NULL REFERENCES links ON DELETE CASCADE,
     work TEXT NOT NULL,
     fingerprint TEXT,
     PRIMARY KEY (link, work)
   );
   INSERT INTO early_exercises (link, work)
     SELECT id, json_extract(exercise, '$.problem', '$.options', '$.count', '$.generator') FROM links
     UNION SELECT link, work FROM efforts;
   ALTER TABLE links ADD COLUMN course TEXT;
   ALTER TABLE links ADD COLUMN title TEXT NOT NULL DEFAULT '';
   ALTER TABLE links ADD COLUMN dates TEXT NOT NULL DEFAULT '{}';
   CREATE INDEX links_by_course ON links (course);
   ALTER TABLE efforts RENAME COLUMN mistake TO hints;
   UPDATE efforts SET digest = NULL, hints = CASE
     WHEN hints LIKE 'slip-%' THEN json_array(json_object('id', hints))
     WHEN hints IS NOT NULL THEN json_array(json_object('id', hints, 'isUncertain', json('true'))) END;`,
];

export function migrate(storage: DurableObjectStorage): void {
  const { sql } = storage;
  storage.transactionSync(() => {
    sql.exec("CREATE TABLE IF NOT EXISTS schema_version (version INTEGER NOT NULL)");
    const version = sql.exec<{ version: number }>("SELECT version FROM schema_version").toArray()[0]?.version ?? 0;
    if (version === MIGRATIONS.length) return;
    if (version > MIGRATIONS.length) {
      throw new Error(
        `The LTI data has schema version ${version}; this release knows only up to ${MIGRATIONS.length}.`,
      );
    }
    for (const migration of MIGRATIONS.slice(version)) sql.exec(migration);
    sql.exec("DELETE FROM schema_version");
    sql.exec("INSERT INTO schema_version VALUES (?)", MIGRATIONS.length);
  });
}

/** The rows of a query, whose columns must have the names and types of `Row`. */
export function rowsOf<Row>(sql: SqlStorage, query: string, ...values: SqlStorageValue[]): Row[] {
  return sql.exec(query, ...values).toArray() as Row[];
}
