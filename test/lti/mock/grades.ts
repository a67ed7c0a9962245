import { randomUUID } from "node:crypto";
import type { HttpBindings } from "@hono/node-server";
import { Hono } from "hono";
import { RESULT_SCOPE, SCORE_SCOPE } from "./names.ts";
import { demand, demandScope, demandValues } from "./replies.ts";
import { verifyFromTool } from "./signatures.ts";
import type { Link, Site } from "./site.ts";

const SCORE_TYPE = "application/vnd.ims.lis.v1.score+json";
const CANVAS_EXTENSION = "https://canvas.instructure.com/lti/submission";
const DAY_MS = 86_400_000;

interface Score {
  userId: string;
  scoreGiven: number;
  scoreMaximum: number;
  activityProgress: string;
  gradingProgress: string;
  timestamp: string;
  submission?: { submittedAt: string };
  [CANVAS_EXTENSION]?: { prioritize_non_tool_grade?: boolean };
}

function applyMoodleRules(_: Site, link: Link, { userId, timestamp }: Score): void {
  const secondOf = (time: number): number => Math.floor(time / 1000);
  demand(secondOf(Date.parse(timestamp)) > secondOf(link.grades.get(userId)?.at ?? 0), "[]", 409);
}

function applyCanvasRules(site: Site, link: Link, { userId, timestamp, scoreMaximum }: Score): void {
  demand(/T[\d:]{8}\.\d+(Z|[+-][\d:]+)$/.test(timestamp), "The timestamp needs sub-second precision");
  demand(Date.parse(timestamp) >= (link.grades.get(userId)?.at ?? 0), "The timestamp is older than the result");
  demand(site.gradableUsers.has(userId), "The user is not a student of the course", 422);
  demand(scoreMaximum > 0, "scoreGiven needs scoreMaximum", 422);
  demand(link.isPublished, "The assignment is not published", 422);
}

/** The latest score wins, even if it is lower. One that is not final is taken, and thrown away. */
function record(site: Site, link: Link, score: Score): void {
  const held = link.grades.get(score.userId);
  // In Moodle, a grade set by hand overrides the tool's.
  if (site.isMoodle ? held?.isByHand : held && score[CANVAS_EXTENSION]?.prioritize_non_tool_grade) return;
  const share = score.gradingProgress === "FullyGraded" ? score.scoreGiven / score.scoreMaximum : Number.NaN;
  const lateMs = Date.parse(score.submission?.submittedAt ?? score.timestamp) - (link.dueAt ?? Infinity);
  const percent = Math.max(0, 100 * share - 10 * Math.max(0, Math.ceil(lateMs / DAY_MS)));
  link.grades.set(score.userId, { points: (percent * (link.maximum ?? 0)) / 100, at: Date.parse(score.timestamp) });
}

export function gradeRoutes(site: Site): Hono<{ Bindings: HttpBindings }> {
  const usedAssertions = new Set<unknown>();

  return new Hono<{ Bindings: HttpBindings }>()
    .post("/token", async (c) => {
      const form = await c.req.parseBody<Record<string, string>>();
      demandValues(form, {
        grant_type: "client_credentials",
        client_assertion_type: "urn:ietf:params:oauth:client-assertion-type:jwt-bearer",
      });
      const scopes = form.scope.split(" ");
      demand(
        scopes.every((scope) => site.tool?.scopes.includes(scope)),
        "the tool did not register this scope",
      );
      const { sub, jti } = await verifyFromTool(site, form.client_assertion, `${site.origin}/token`, ["jti"]);
      demand(sub === site.clientId && !usedAssertions.has(jti), "sub must be the client id, and jti new");
      usedAssertions.add(jti);
      const access_token = randomUUID();
      site.accessTokens.set(access_token, scopes);
      return c.json({ access_token, token_type: "Bearer", expires_in: 3600, scope: form.scope });
    })
    .on("GET", ["/lineitems/:id/results", "/lineitems/:id/lineitem/results"], (c) => {
      demandScope(site, c, RESULT_SCOPE);
      demand(!site.isMoodle || c.req.query("type_id") === "4", "the line item's query is lost");
      const { grades, maximum } = site.links[Number(c.req.param("id"))];
      const found = [...grades].filter(([user]) => user === (c.req.query("user_id") ?? user));
      return c.json(found.map(([userId, { points }]) => ({ userId, resultScore: points, resultMaximum: maximum })));
    })
    .post("/lineitems/:id/*", async (c) => {
      const link = site.links[Number(c.req.param("id"))];
      const path = `/lineitems/${link.id}${site.isMoodle ? "/lineitem/scores?type_id=4" : "/scores"}`;
      demand(c.req.url === site.origin + path, "this is not the line item's scores URL");
      demandScope(site, c, SCORE_SCOPE);
      demand(c.req.header("Content-Type") === SCORE_TYPE, `the type must be ${SCORE_TYPE}`);
      const score: Score = await c.req.json();
      demand(score.activityProgress && Date.parse(score.timestamp), "activityProgress and timestamp are needed");
      if (site.isMoodle && !site.gradableUsers.has(score.userId)) {
        c.env.outgoing.statusMessage = `Incorrect score received${JSON.stringify(score)}`;
        return c.text("[]", 400);
      }
      (site.isMoodle ? applyMoodleRules : applyCanvasRules)(site, link, score);
      record(site, link, score);
      return c.body(null, 200);
    });
}
