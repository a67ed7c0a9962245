import { DurableObject } from "cloudflare:workers";
import type { JWK, JWTPayload } from "jose";
import { type LtiBindings, urlPolicyOf } from "../bindings.ts";
import type { ClassScores, Exercise, Progress } from "../page-data.ts";
import type { Platform, PlatformSettings } from "../platform.ts";
import { Courier } from "./courier.ts";
import { identifyLink, type LinkLaunch, type LinkNames, type LinkSummary, listLinks, openLink } from "./links.ts";
import { nextDueAt } from "./outbox.ts";
import { type KeyLookup, PlatformKeys } from "./platform-keys.ts";
import { deploymentsOf, findPlatforms, type PlatformFilter, savePlatform } from "./platforms.ts";
import { migrate, rowsOf } from "./schema.ts";
import {
  type Attempt,
  classScores,
  type HandIn,
  lastHandIn,
  progressOf,
  type Resending,
  recordAttempt,
  resendScores,
  type Sitting,
} from "./scores.ts";
import { loadSigner, type Signer } from "./signer.ts";

/** If a run of the alarm is cut short, another follows after this long. Runs never overlap, so one may take longer. */
const WATCHDOG_MS = 10_000;

/**
 * All of the tool's data, in one object, so that every change is one transaction. The runtime holds back a reply until
 * its writes are on disk. Judging stays in the Worker.
 */
export class LtiStore extends DurableObject<LtiBindings> {
  private readonly sql = this.ctx.storage.sql;
  /** By their URL. */
  private readonly platformKeys = new Map<string, PlatformKeys>();
  private signer: Signer | undefined;
  private courier: Courier | undefined;

  constructor(ctx: DurableObjectState, env: LtiBindings) {
    super(ctx, env);
    migrate(ctx.storage);
    ctx.blockConcurrencyWhile(() => this.wakeWhenDue());
  }

  async toolKeys(): Promise<{ publicKey: JWK; macKey: Uint8Array }> {
    const { publicKey, macKey } = await this.getSigner();
    return { publicKey, macKey };
  }

  async sign(claims: JWTPayload): Promise<string> {
    return (await this.getSigner()).sign(claims);
  }

  /** With a platform, it is the receipt of a finished registration. */
  addInvitation(digest: string, expiresAt: number, platform?: string): void {
    this.sql.exec("DELETE FROM invitations WHERE expires_at < ?", Date.now());
    this.sql.exec("INSERT INTO invitations VALUES (?, ?, ?)", digest, expiresAt, platform ?? null);
  }

  platformOfReceipt(digest: string): Platform | undefined {
    const query = "SELECT platform AS id FROM invitations WHERE digest = ? AND expires_at >= ?";
    const [receipt] = rowsOf<{ id: string | null }>(this.sql, query, digest, Date.now());
    return receipt?.id ? findPlatforms(this.sql, { id: receipt.id })[0] : undefined;
  }

  /** True only once, and only in time. */
  useInvitation(digest: string): boolean {
    const query = "DELETE FROM invitations WHERE digest = ? AND expires_at >= ? RETURNING 1";
    return rowsOf(this.sql, query, digest, Date.now()).length > 0;
  }

  /** True only once. After `expiresAt` the nonce is forgotten, so the caller must refuse it by then. */
  useNonce(nonce: string, expiresAt: number): boolean {
    this.sql.exec("DELETE FROM nonces WHERE expires_at < ?", Date.now());
    return rowsOf(this.sql, "INSERT OR IGNORE INTO nonces VALUES (?, ?) RETURNING 1", nonce, expiresAt).length > 0;
  }

  findPlatforms(filter: PlatformFilter): Platform[] {
    return findPlatforms(this.sql, filter);
  }

  savePlatform(settings: PlatformSettings): Platform {
    const platform = savePlatform(this.sql, settings);
    this.courier?.forget(platform.id);
    return platform;
  }

  /** Undefined if it is known with other settings: an invitation must not let one platform take over another. */
  addPlatform(settings: PlatformSettings): Platform | undefined {
    const { issuer, clientId } = settings;
    const [known] = findPlatforms(this.sql, { issuer, clientId });
    if (!known) return savePlatform(this.sql, settings);
    // Moodle's "Update" registers again, with nothing changed.
    const hasSameUrls = (["authorizationUrl", "tokenUrl", "keysUrl"] as const).every(
      (name) => known[name] === settings[name],
    );
    return hasSameUrls && settings.deploymentIds.every((id) => known.deploymentIds.includes(id)) ? known : undefined;
  }

  /** Its links and scores go with it. */
  removePlatform(id: string): boolean {
    this.courier?.forget(id);
    return rowsOf(this.sql, "DELETE FROM platforms WHERE id = ? RETURNING 1", id).length > 0;
  }

  platformKey(keysUrl: string, kid: string): Promise<KeyLookup> {
    const keys = this.platformKeys.get(keysUrl) ?? new PlatformKeys(keysUrl, urlPolicyOf(this.env));
    this.platformKeys.set(keysUrl, keys);
    return keys.find(kid);
  }

  deploymentsOf(platform: string): string[] {
    return deploymentsOf(this.sql, platform);
  }

  exerciseOf(names: LinkNames): Exercise | undefined {
    return identifyLink(this.sql, names)?.exercise;
  }

  async openLink(launch: LinkLaunch): Promise<ReturnType<typeof openLink>> {
    const opened = this.ctx.storage.transactionSync(() => openLink(this.sql, launch));
    await this.wakeWhenDue();
    return opened;
  }

  listLinks(platform: string): LinkSummary[] {
    return listLinks(this.sql, platform);
  }

  /** Its scores and hand-ins go with it. */
  removeLink(id: string): boolean {
    return rowsOf(this.sql, "DELETE FROM links WHERE id = ? RETURNING 1", id).length > 0;
  }

  /** Gives the number of links that they had a score in. */
  removeStudent(platform: string, user: string): number {
    const query = "DELETE FROM scores WHERE user = ? AND link IN (SELECT id FROM links WHERE platform = ?) RETURNING 1";
    return rowsOf(this.sql, query, user, platform).length;
  }

  progressOf(sitting: Sitting): Progress | "stale" {
    return progressOf(this.sql, sitting);
  }

  lastHandIn(sitting: Sitting): HandIn | undefined {
    return lastHandIn(this.sql, sitting);
  }

  async recordAttempt(attempt: Attempt): Promise<ReturnType<typeof recordAttempt>> {
    const result = this.ctx.storage.transactionSync(() => recordAttempt(this.sql, attempt));
    await this.wakeWhenDue();
    return result;
  }

  classScores(link: string): ClassScores {
    return classScores(this.sql, link);
  }

  async resendScores(link: string, resending: Resending): Promise<ClassScores> {
    this.ctx.storage.transactionSync(() => resendScores(this.sql, link, resending));
    await this.wakeWhenDue();
    return classScores(this.sql, link);
  }

  override async alarm(): Promise<void> {
    await this.ctx.storage.setAlarm(Date.now() + WATCHDOG_MS);
    this.courier ??= new Courier(this.sql, await this.getSigner(), urlPolicyOf(this.env));
    await this.courier.deliverDue();
    const dueAt = nextDueAt(this.sql);
    await (dueAt === undefined ? this.ctx.storage.deleteAlarm() : this.ctx.storage.setAlarm(dueAt));
  }

  private async getSigner(): Promise<Signer> {
    this.signer ??= await loadSigner(this.sql);
    return this.signer;
  }

  private async wakeWhenDue(): Promise<void> {
    const dueAt = nextDueAt(this.sql);
    if (dueAt === undefined) return;
    const alarm = await this.ctx.storage.getAlarm();
    if (alarm === null || alarm > dueAt) await this.ctx.storage.setAlarm(dueAt);
  }
}
