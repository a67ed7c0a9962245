import { rowsOf } from "./schema.ts";

/** A registration with one LMS. All hosted Canvas sites share an issuer, so it takes the client id too to name one. */
export interface PlatformSettings {
  issuer: string;
  clientId: string;
  deploymentIds: string[];
  authorizationUrl: string;
  tokenUrl: string;
  keysUrl: string;
}

export interface Platform extends PlatformSettings {
  id: string;
}

const COLUMNS = `id, issuer, client_id AS clientId, deployment_ids AS deploymentIds,
  authorization_url AS authorizationUrl, token_url AS tokenUrl, keys_url AS keysUrl`;

/** Finds the platforms that match whichever of these are given. */
export type PlatformFilter = Partial<Pick<Platform, "id" | "issuer" | "clientId">>;

export function findPlatforms(sql: SqlStorage, { id, issuer, clientId }: PlatformFilter): Platform[] {
  const rows = rowsOf<Omit<Platform, "deploymentIds"> & { deploymentIds: string }>(
    sql,
    `SELECT ${COLUMNS} FROM platforms
     WHERE id = COALESCE(?, id) AND issuer = COALESCE(?, issuer) AND client_id = COALESCE(?, client_id) ORDER BY rowid`,
    id ?? null,
    issuer ?? null,
    clientId ?? null,
  );
  return rows.map((row) => ({ ...row, deploymentIds: JSON.parse(row.deploymentIds) }));
}

/** Adds a platform, or changes the one with this issuer and client id and keeps its data. */
export function savePlatform(sql: SqlStorage, settings: PlatformSettings): Platform {
  const { issuer, clientId, deploymentIds, authorizationUrl, tokenUrl, keysUrl } = settings;
  sql.exec(
    `INSERT INTO platforms (id, issuer, client_id, deployment_ids, authorization_url, token_url, keys_url)
     VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (issuer, client_id) DO UPDATE SET
       deployment_ids = excluded.deployment_ids, authorization_url = excluded.authorization_url,
       token_url = excluded.token_url, keys_url = excluded.keys_url`,
    crypto.randomUUID(),
    issuer,
    clientId,
    JSON.stringify(deploymentIds),
    authorizationUrl,
    tokenUrl,
    keysUrl,
  );
  return findPlatforms(sql, { issuer, clientId })[0];
}

/** Its deployments, with those that it had under schema version 1, whose links are known only by them. */
export function deploymentsOf(sql: SqlStorage, id: string): string[] {
  const query = `SELECT value FROM platforms, json_each(deployment_ids) WHERE platforms.id = ?
    UNION SELECT value FROM platforms, json_each(early_deployment_ids) WHERE platforms.id = ?`;
  return rowsOf<{ value: string }>(sql, query, id, id).map(({ value }) => value);
}
