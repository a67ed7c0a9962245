import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import type { ExerciseSettings } from "../../src/lti/page-data.ts";
import type { LtiStore } from "../../src/lti/store/index.ts";
import { type LinkLaunch, openLink } from "../../src/lti/store/links.ts";
import { savePlatform } from "../../src/lti/store/platforms.ts";
import { actOnClass, recordAttempt } from "../../src/lti/store/scores.ts";
import { saveDrafts, saveInputs, saveLanguage } from "../../src/lti/store/students.ts";

export const EXERCISE: ExerciseSettings = { problem: "ball", options: {}, count: 4, attempts: 0, generator: 1 };

/** Runs inside a new, empty store. */
export function inStore(run: (store: LtiStore, storage: DurableObjectStorage) => void): Promise<void> {
  const stub = (env as any).LTI_STORE.getByName(crypto.randomUUID());
  return runInDurableObject(stub, (store: LtiStore, state: DurableObjectState) => run(store, state.storage));
}

export function launchOf(platform: string, name: string, changes: Partial<LinkLaunch> = {}): LinkLaunch {
  const names = { id: name, stableId: name, aliases: [], course: null, lineItemUrl: "unused", title: "", dates: {} };
  return {
    ...names,
    platform,
    exercise: EXERCISE,
    namesGenerator: true,
    defaultOptions: {},
    canReadGrades: false,
    ...changes,
  };
}

/** Adds a platform with one link, both named `name`, and queues a score for each user. It sets no alarm, so none is sent. */
export function addClass(sql: SqlStorage, name: string, users: string[]): string {
  const urls = { authorizationUrl: "", tokenUrl: "", keysUrl: "" };
  const { id } = savePlatform(sql, { issuer: name, clientId: name, deploymentIds: [], ...urls });
  openLink(sql, launchOf(id, name));
  for (const user of users) {
    const participant = { link: name, user, exercise: EXERCISE };
    saveInputs(sql, participant, [{ number: 1, text: "3", isReplaced: 0 }]);
    saveDrafts(sql, participant, { 1: "2" });
    saveLanguage(sql, participant, "ca");
    actOnClass(sql, name, { allow: { user, count: 1 } });
    const program = { language: "python" as const, text: "print(2)" };
    recordAttempt(sql, { ...participant, passed: 1, outputs: [], digest: "", hints: [], program });
  }
  return id;
}
