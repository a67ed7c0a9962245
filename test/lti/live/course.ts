/** A mock LMS and the tool, and what people do with the two. */
import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import type { ClassScore, ExercisePage, SubmissionReply } from "../../../src/lti/page-data.ts";
import type { MockLms } from "../mock/index.ts";
import { prepareLaunch } from "../mock/launching.ts";
import { registrationUrl } from "../mock/registration.ts";
import { type Launch, type Link, type Person, type Site, student, type Tampering, TEACHER } from "../mock/site.ts";
import type { Trouble } from "../mock/trouble.ts";
import { Agent, type Form, type Page } from "./agent.ts";
import { answersTo } from "./answers.ts";
import type { JsonReply } from "./operator.ts";
import type { RunningTool } from "./tool.ts";

/** An exercise's page, open in one person's browser. */
export interface Visit {
  agent: Agent;
  page: ExercisePage;
  html: string;
  submit(outputs: string[]): Promise<JsonReply<SubmissionReply>>;
  /** Hands in this many right outputs, and for the rest wrong ones that it has not handed in before. */
  score(right: number): Promise<JsonReply<SubmissionReply>>;
  /** With a body, it first acts on the class. */
  classScores(body?: object): Promise<JsonReply>;
  /** One of the page's other calls. */
  post(path: string, body: object): Promise<JsonReply>;
  get(path: string): Promise<JsonReply>;
}

export class Course {
  readonly site: Site;
  readonly trouble: Trouble;

  constructor(
    readonly tool: RunningTool,
    lms: MockLms,
  ) {
    this.site = lms.site;
    this.trouble = lms.trouble;
  }

  async register(invitationUrl?: string): Promise<Page> {
    return new Agent().open(registrationUrl(this.site, invitationUrl ?? (await this.tool.operator.invite())));
  }

  /** The operator edits the site's entry. */
  async saveByHand(changes: object): Promise<void> {
    const platform = await this.tool.operator.platformOf(this.site);
    assert.equal((await this.tool.operator.call("POST", "platforms", { ...platform, ...changes })).status, 200);
  }

  /** As a hosted Canvas is. The issuer is only a name: nothing calls it. */
  async shareIssuer(): Promise<void> {
    const { id } = await this.tool.operator.platformOf(this.site);
    this.site.issuer = "https://canvas.instructure.com";
    await this.saveByHand({ issuer: this.site.issuer });
    await this.tool.operator.call("DELETE", `platforms?id=${id}`);
  }

  /** As a registration that was made before the tool asked for this, or an administrator who turned it off. */
  withhold(scope: string): void {
    assert(this.site.tool);
    this.site.tool.scopes = this.site.tool.scopes.filter((granted) => granted !== scope);
  }

  /** A link that a teacher typed in. Of its four inputs, each right one is worth 25 points. */
  addLink(custom: Record<string, string> = {}): Link {
    const url = `${this.tool.url}/lti/launch`;
    return this.site.addLink({
      title: "Practice",
      url,
      maximum: 100,
      custom: { problem: "ball", count: "4", ...custom },
    });
  }

  logIn(agent: Agent, launch: Launch): Promise<Form> {
    return agent.logIn(prepareLaunch(this.site, launch).url);
  }

  async launch(launch: Launch, agent = new Agent()): Promise<Page> {
    return agent.post(await this.logIn(agent, launch));
  }

  /** A student's launch of a new link. */
  launchWith(tampering: Tampering = {}): Promise<Page> {
    return this.launch({ person: student("7"), link: this.addLink(), ...tampering });
  }

  async visit(person: Person, link: Link, tampering: Tampering = {}): Promise<Visit> {
    const agent = new Agent();
    const { data: page, html, message } = await this.launch({ person, link, ...tampering }, agent);
    assert.equal(page?.kind, "exercise", message);
    const { url } = this.tool;
    const submit: Visit["submit"] = (outputs) =>
      agent.call(`${url}/lti/submit`, page.ticket, { work: page.work, outputs });
    let answers: Promise<string[]> | undefined;
    return {
      agent,
      page,
      html,
      submit,
      async score(right) {
        answers ??= answersTo(url, page.problem, page.inputs);
        return submit((await answers).map((answer, index) => (index < right ? answer : `wrong ${randomUUID()}`)));
      },
      classScores: (body) => agent.call(`${url}/lti/scores`, page.ticket, body),
      post: (path, body) => agent.call(`${url}/lti/${path}`, page.ticket, body),
      get: (path) => agent.call(`${url}/lti/${path}`, page.ticket),
    };
  }

  /** Opens the teacher's page, and gives a way to read its table afresh. */
  async watchScores(link: Link): Promise<() => Promise<ClassScore[]>> {
    const { classScores } = await this.visit(TEACHER, link);
    return async () => (await classScores()).body.scores;
  }

  /** Each score that the tool has tried to send for a user, in order. */
  scoresSentFor(user: string): { scoreGiven: number; status: number | undefined }[] {
    return this.trouble.callsTo("lineitems").flatMap(({ body, status }) => {
      const { userId, scoreGiven } = JSON.parse(body);
      return userId === user ? [{ scoreGiven, status }] : [];
    });
  }
}

export function gradeOf(link: Link, user: string): number | undefined {
  return link.grades.get(user)?.points;
}
