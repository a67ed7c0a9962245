import { DurableObject } from "cloudflare:workers";
import type { JWK, JWTPayload } from "jose";
import { type UrlPolicyBindings, urlPolicyOf } from "../outgoing.ts";
import type { ClassAction, ClassScores, Drafts, Progress, StoredProgram } from "../page-data.ts";
import * as links from "./links.ts";
import { nextDueAt } from "./outbox.ts";
import { type KeyLookup, PlatformKeys } from "./platform-keys.ts";
import type { Platform } from "./platforms.ts";
import * as platforms from "./platforms.ts";
import { programsOf } from "./programs.ts";
import { migrate, rowsOf } from "./schema.ts";
import { ScoreSender } from "./score-sender.ts";
import * as scores from "./scores.ts";
import { loadSigner, type Signer } from "./signer.ts";
import * as students from "./students.ts";

/** If a run of the alarm is cut short, another follows after this long. Runs never overlap, so one may take longer. */
const WATCHDOG_MS = 10_000;

/**
 * All of the tool's data, in one object, so that every change is one transaction. The runtime holds back a reply until
 * its writes are on disk. Judging stays in the Worker.
 */
export class LtiStore extends DurableObject<UrlPolicyBindings> {
  private readonly sql = this.ctx.storage.sql;
  /** By their URL. */
  private readonly platformKeys = new Map<string, PlatformKeys>();
  private signer: Signer | undefined;
  private sender: ScoreSender | undefined;

  constructor(ctx: DurableObjectState, env: UrlPolicyBindings) {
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
    return receipt?.id ? platforms.findPlatforms(this.sql, { id: receipt.id })[0] : undefined;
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

  findPlatforms(filter: platforms.PlatformFilter): Platform[] {
    return platforms.findPlatforms(this.sql, filter);
  }

  savePlatform(settings: platforms.PlatformSettings): Platform {
    const platform = platforms.savePlatform(this.sql, settings);
    this.sender?.forget(platform.id);
    return platform;
  }

  /** Undefined if it is known with other settings: an invitation must not let one platform take over another. */
  addPlatform(settings: platforms.PlatformSettings): Platform | undefined {
    const { issuer, clientId } = settings;
    const [known] = platforms.findPlatforms(this.sql, { issuer, clientId });
    if (!known) return platforms.savePlatform(this.sql, settings);
    // Moodle's "Update" registers again, with nothing changed.
    const hasSameUrls = (["authorizationUrl", "tokenUrl", "keysUrl"] as const).every(
      (name) => known[name] === settings[name],
    );
    return hasSameUrls && settings.deploymentIds.every((id) => known.deploymentIds.includes(id)) ? known : undefined;
  }

  /** Its links and scores go with it. */
  removePlatform(id: string): boolean {
    this.sender?.forget(id);
    return rowsOf(this.sql, "DELETE FROM platforms WHERE id = ? RETURNING 1", id).length > 0;
  }

  platformKey(keysUrl: string, kid: string): Promise<KeyLookup> {
    const keys = this.platformKeys.get(keysUrl) ?? new PlatformKeys(keysUrl, urlPolicyOf(this.env));
    this.platformKeys.set(keysUrl, keys);
    return keys.find(kid);
  }

  deploymentsOf(platform: string): string[] {
    return platforms.deploymentsOf(this.sql, platform);
  }

  linksForPicker(course: string | null, named?: links.LinkIds): ReturnType<typeof links.linksForPicker> {
    return links.linksForPicker(this.sql, course, named);
  }

  /** With the language that this user has chosen, if they have. */
  async openLink(
    launch: links.LinkLaunch,
    user: string,
  ): Promise<ReturnType<typeof links.openLink> & { language?: string }> {
    const opened = this.ctx.storage.transactionSync(() => links.openLink(this.sql, launch));
    await this.wakeWhenDue();
    return { ...opened, language: students.chosenLanguageOf(this.sql, launch.platform, user) };
  }

  listLinks(platform: string): links.LinkSummary[] {
    return links.listLinks(this.sql, platform);
  }

  /** Its scores and hand-ins go with it. */
  removeLink(id: string): boolean {
    return rowsOf(this.sql, "DELETE FROM links WHERE id = ? RETURNING 1", id).length > 0;
  }

  removeStudent(platform: string, user: string): number | undefined {
    return students.removeStudent(this.sql, platform, user);
  }

  inputsOf(participant: links.Participant): students.GivenInputs | "stale" {
    return students.inputsOf(this.sql, participant);
  }

  saveInputs(participant: links.Participant, inputs: students.StoredInput[]): void {
    this.ctx.storage.transactionSync(() => students.saveInputs(this.sql, participant, inputs));
  }

  hasGeneratorChanged(participant: links.Participant, fingerprint: string): boolean {
    return students.hasGeneratorChanged(this.sql, participant, fingerprint);
  }

  saveDrafts(participant: links.Participant, drafts: Drafts): boolean {
    return students.saveDrafts(this.sql, participant, drafts);
  }

  saveLanguage(participant: links.Participant, language: string): void {
    students.saveLanguage(this.sql, participant, language);
  }

  progressOf(participant: links.Participant): Progress | "stale" {
    return scores.progressOf(this.sql, participant);
  }

  savedText(participant: links.Participant): { handIn?: scores.HandIn; drafts: Drafts } {
    return { handIn: scores.lastHandIn(this.sql, participant), drafts: students.draftsOf(this.sql, participant) };
  }

  async recordAttempt(attempt: scores.JudgedAttempt): Promise<ReturnType<typeof scores.recordAttempt>> {
    const result = this.ctx.storage.transactionSync(() => scores.recordAttempt(this.sql, attempt));
    await this.wakeWhenDue();
    return result;
  }

  classScores(link: string): ClassScores | "stale" {
    return scores.classScores(this.sql, link);
  }

  programsOf(link: string, users: string[]): StoredProgram[] | "stale" {
    return programsOf(this.sql, link, users);
  }

  async actOnClass(link: string, action: ClassAction): Promise<void> {
    this.ctx.storage.transactionSync(() => scores.actOnClass(this.sql, link, action));
    await this.wakeWhenDue();
  }

  override async alarm(): Promise<void> {
    await this.ctx.storage.setAlarm(Date.now() + WATCHDOG_MS);
    this.sender ??= new ScoreSender(this.sql, await this.getSigner(), urlPolicyOf(this.env));
    await this.sender.deliverDue();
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
