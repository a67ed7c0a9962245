import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import type { ExerciseSettings } from "../../src/lti/page-data.ts";
import type { LtiStore } from "../../src/lti/store/index.ts";
import { type LinkLaunch, openLink } from "../../src/lti/store/links.ts";
import { savePlatform } from "../../src/lti/store/platforms.ts";
import { recordAttempt } from "../../src/lti/store/scores.ts";

export const EXERCISE: ExerciseSettings = { problem: "ball", options: {}, count: 4, attempts: 0, generator: 1 };

/** Runs inside a new, empty store. */
export function inStore(run: (store: LtiStore, storage: DurableObjectStorage) => void): Promise<void> {
  const stub = (env as any).LTI_STORE.getByName(crypto.randomUUID());
  return runInDurableObject(stub, (store: LtiStore, state: DurableObjectState) => run(store, state.storage));
}

export function launchOf(platform: string, name: string, changes: Partial<LinkLaunch> = {}): LinkLaunch {
  const names = { id: name, stableId: name, aliases: [], lineItemUrl: "unused" };
  return { ...names, platform, exercise: EXERCISE, namesGenerator: true, canReadGrades: false, ...changes };
}

/** Adds a platform with one link, both named `name`, and queues a score for each user. It sets no alarm, so none is sent. */
export function addClass(sql: SqlStorage, name: string, users: string[]): string {
  const urls = { authorizationUrl: "", tokenUrl: "", keysUrl: "" };
  const { id } = savePlatform(sql, { issuer: name, clientId: name, deploymentIds: [], ...urls });
  openLink(sql, launchOf(id, name));
  for (const user of users)
    recordAttempt(sql, { link: name, user, exercise: EXERCISE, passed: 1, outputs: [], digest: "" });
  return id;
}
