/** Sends scores to platforms, by Assignment and Grade Services. */
import * as z from "zod";
import { quote } from "../../text/faults.ts";
import { requestToken } from "../access-token.ts";
import { CANVAS_SUBMISSION, RESULT_SCOPE, SCORE_SCOPE } from "../claims.ts";
import {
  CallError,
  callPlatform,
  describeReply,
  isAllowedUrl,
  type PlatformReply,
  parseReply,
  type UrlPolicy,
} from "../outgoing.ts";
import { dueScores, type QueuedScore, type SendResult, settle, stamp } from "./outbox.ts";
import { findPlatforms, type Platform } from "./platforms.ts";
import type { Signer } from "./signer.ts";

/** A Worker may wait on six connections at once. */
const BATCH_SIZE = 5;
/** On the free plan, one run may make 50 calls, and a score can take three. */
const BATCHES_PER_RUN = 3;
const TOKEN_MARGIN_MS = 60_000;

/** Each can pass: a stale token, a slow or busy platform, or a second score in one second. */
const PASSING_STATUSES = [401, 408, 409, 425, 429];

/** Gradebooks round what they store. */
const SAME_SHARE = 1e-4;

const resultsSchema = z.array(
  z.object({
    userId: z.coerce.string(),
    resultScore: z.number().nullish(),
    resultMaximum: z.number().positive().catch(1),
  }),
);

/** Moodle's line item ends in a query, so this can't just be appended. */
function serviceUrl(lineItemUrl: string, service: "scores" | "results"): URL {
  const url = new URL(lineItemUrl);
  url.pathname = `${url.pathname.replace(/\/$/, "")}/${service}`;
  return url;
}

/** How long Retry-After asks us to wait, in seconds or as a date. */
function pauseOf({ headers }: PlatformReply): number | undefined {
  const value = headers.get("Retry-After") ?? "";
  const pauseMs = /^\d+$/.test(value) ? 1000 * Number(value) : Date.parse(value) - Date.now();
  return pauseMs > 0 ? pauseMs : undefined;
}

export function outcomeOf(reply: PlatformReply): SendResult {
  const { status, text } = reply;
  if (status < 300) return { kind: "delivered" };
  const note = `The platform answered ${describeReply(reply)}`;
  // Canvas answers 400 to a timestamp that is older than its own, and 403 when it throttles.
  const isPassingOnCanvas = (status === 400 && /timestamp/i.test(text)) || (status === 403 && /rate limit/i.test(text));
  const canPass = status >= 500 || PASSING_STATUSES.includes(status) || isPassingOnCanvas;
  return canPass ? { kind: "retry", note, pauseMs: pauseOf(reply) } : { kind: "refused", note };
}

/** Undefined if the score may be sent, given the share of the maximum that the gradebook holds. */
function outcomeBeside(grade: number, { passed, total, mode }: QueuedScore): SendResult | undefined {
  const excess = grade - passed / total;
  if (mode === "raise" && excess < SAME_SHARE) return undefined;
  if (Math.abs(excess) < SAME_SHARE) return { kind: "delivered" };
  return { kind: "withheld", note: `The gradebook has ${Math.round(100 * grade)}%, which stays.` };
}

function scoreOf({ user, passed, total, bestAt, mode }: QueuedScore, sentAt: number): object {
  return {
    userId: user,
    scoreGiven: passed,
    scoreMaximum: total,
    activityProgress: "Completed",
    gradingProgress: "FullyGraded",
    timestamp: new Date(sentAt).toISOString(),
    // Without it, Canvas takes a grade that was held up for late work.
    submission: { submittedAt: new Date(bestAt).toISOString() },
    // With it, Canvas leaves any grade that it has alone, even where the tool may not read them.
    [CANVAS_SUBMISSION]: mode === "fill" ? { prioritize_non_tool_grade: true, new_submission: false } : undefined,
  };
}

export class ScoreSender {
  private readonly sql: SqlStorage;
  private readonly signer: Signer;
  private readonly policy: UrlPolicy;
  /** By platform and scope. Scores that are sent together share one request for a token. */
  private readonly tokens = new Map<string, { value: Promise<string>; expiresAt: number }>();

  constructor(sql: SqlStorage, signer: Signer, policy: UrlPolicy) {
    this.sql = sql;
    this.signer = signer;
    this.policy = policy;
  }

  async deliverDue(): Promise<void> {
    for (let batch = 0; batch < BATCHES_PER_RUN; batch++) {
      const scores = dueScores(this.sql, BATCH_SIZE);
      await Promise.all(scores.map(async (score) => settle(this.sql, score, await this.deliver(score))));
    }
  }

  forget(platform: string): void {
    for (const key of this.tokens.keys()) if (key.startsWith(platform)) this.tokens.delete(key);
  }

  private async deliver(score: QueuedScore): Promise<SendResult> {
    if (!isAllowedUrl(score.lineItemUrl, this.policy)) {
      return { kind: "refused", note: `The line item ${quote(score.lineItemUrl)} is not a public HTTPS address.` };
    }
    const [platform] = findPlatforms(this.sql, { id: score.platform });
    try {
      const token = await this.tokenFor(platform, score.canReadGrades ? `${SCORE_SCOPE} ${RESULT_SCOPE}` : SCORE_SCOPE);
      return (await this.consultGradebook(score, token)) ?? (await this.send(score, token));
    } catch (error) {
      if (!(error instanceof CallError)) throw error;
      return { kind: "retry", note: `The grade could not be sent: ${error.message}.` };
    }
  }

  /** Undefined if nothing in the gradebook stands in the score's way. */
  private async consultGradebook(score: QueuedScore, token: string): Promise<SendResult | undefined> {
    if (!score.canReadGrades || score.mode === "replace") return undefined;
    const url = serviceUrl(score.lineItemUrl, "results");
    url.searchParams.set("user_id", score.user);
    const headers = { Authorization: `Bearer ${token}`, Accept: "application/vnd.ims.lis.v2.resultcontainer+json" };
    const reply = await callPlatform(url.href, { headers }, this.policy);
    if (reply.status >= 400) {
      const outcome = this.outcomeFor(score, reply);
      // A platform that will never show its grades must still get new ones.
      return outcome.kind === "refused" && score.mode === "raise" ? undefined : outcome;
    }
    const result = parseReply(reply, "the present grade", resultsSchema.parse).find(
      ({ userId }) => userId === score.user,
    );
    if (typeof result?.resultScore !== "number") return undefined;
    return outcomeBeside(result.resultScore / result.resultMaximum, score);
  }

  private async send(score: QueuedScore, token: string): Promise<SendResult> {
    const sentAt = stamp(this.sql, score);
    if (sentAt === undefined) return { kind: "refused", note: "The score has been erased." };
    const headers = { Authorization: `Bearer ${token}`, "Content-Type": "application/vnd.ims.lis.v1.score+json" };
    const init = { method: "POST", headers, body: JSON.stringify(scoreOf(score, sentAt)) } as const;
    return this.outcomeFor(score, await callPlatform(serviceUrl(score.lineItemUrl, "scores").href, init, this.policy));
  }

  private outcomeFor({ platform }: QueuedScore, reply: PlatformReply): SendResult {
    if (reply.status === 401) this.forget(platform);
    return outcomeOf(reply);
  }

  private tokenFor(platform: Platform, scope: string): Promise<string> {
    const key = `${platform.id} ${scope}`;
    const held = this.tokens.get(key);
    if (held && held.expiresAt > Date.now()) return held.value;
    const entry = {
      expiresAt: Number.POSITIVE_INFINITY,
      value: requestToken(platform, scope, this.signer.sign, this.policy).then(
        (token): string => {
          entry.expiresAt = Date.now() + 1000 * token.expires_in - TOKEN_MARGIN_MS;
          return token.access_token;
        },
        (error): never => {
          this.tokens.delete(key);
          throw error;
        },
      ),
    };
    this.tokens.set(key, entry);
    return entry.value;
  }
}
