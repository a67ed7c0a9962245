import { expect } from "vitest";
import { prepareLaunch } from "../mock/launching.ts";
import { LTI } from "../mock/names.ts";
import { student, TEACHER } from "../mock/site.ts";
import { Agent, formIn } from "./agent.ts";
import type { Course } from "./course.ts";
import { test } from "./fixture.ts";
import { expectRefusal } from "./refusal.ts";

/** The login that the LMS would post, as a GET. An empty value stands for none. */
async function loginUrl(course: Course, changes = {}): Promise<string> {
  const { action, fields } = formIn(await new Agent().open(prepareLaunch(course.site, { person: TEACHER }).url));
  return `${action}?${new URLSearchParams({ ...fields, ...changes })}`;
}

test("a login may be a GET, and needs no client id where the issuer has only one", async ({ course }) => {
  const agent = new Agent();
  const form = formIn(await agent.open(await loginUrl(course, { client_id: "" })));
  expect((await agent.post(form)).data.kind).toBe("picker");
});

test("its cookie is one that a frame may keep, and that no script can read", async ({ course }) => {
  const { headers } = await fetch(await loginUrl(course), { redirect: "manual", headers: { Connection: "close" } });
  expect(headers.get("Set-Cookie")).toMatch(/^__Host-.*; Secure; HttpOnly; SameSite=None; Partitioned$/);
});

test.for([
  [{ iss: "https://other.example" }, 401, 'Unknown platform: The issuer "https://other.example"'],
  [{ client_id: "other" }, 401, 'with the client id "other" is not registered'],
  [{ login_hint: "" }, 400, "This is not a launch"],
] as const)("a login with %o is refused", async ([changes, status, message], { course }) => {
  expectRefusal(await new Agent().open(await loginUrl(course, changes)), status, message);
});

test("Canvas sites, which share an issuer, are told apart by their client ids", async ({ newCourse }) => {
  const courses = await Promise.all([newCourse({ flavour: "canvas" }), newCourse({ flavour: "canvas" })]);
  for (const course of courses) await course.shareIssuer();
  for (const course of courses) expect((await course.launchWith()).data.kind).toBe("exercise");
  expectRefusal(await new Agent().open(await loginUrl(courses[0], { client_id: "" })), 401, "several registrations");
});

test("two launches in one browser may overlap", async ({ course }) => {
  const agent = new Agent();
  const logIn = () => course.logIn(agent, { person: student("7"), link: course.addLink() });
  const forms = [...(await Promise.all([logIn(), logIn()])), await logIn()];
  for (const form of forms) expect((await agent.post(form)).data.kind).toBe("exercise");
});

test("the launch's address, opened by hand, says where to go", async ({ tool }) => {
  expectRefusal(await new Agent().open(`${tool.url}/lti/launch`), 400, "Open the activity from your course");
});

test.for([
  [["membership#Learner", "institution/person#Administrator"], "student"],
  [["membership/Instructor#TeachingAssistant"], "instructor"],
  [["membership#ContentDeveloper"], "instructor"],
  [["system/person#Administrator"], "instructor"],
  [["membership#Mentor", "institution/person#Instructor"], "guest"],
  [[], "guest"],
] as const)("the roles %j make a %s", async ([roles, role], { course }) => {
  const { page } = await course.visit({ id: "7", roles: [...roles] }, course.addLink());
  expect(page.role).toBe(role);
  expect("instructor" in page).toBe(role === "instructor");
});

test("the statement is in the link's language, or else the student's, or else English", async ({ course }) => {
  async function languageOf(custom: Record<string, string>, locale: string | null) {
    const claims = { [`${LTI}launch_presentation`]: { locale } };
    const { page } = await course.visit(student("7"), course.addLink(custom), { claims });
    return /lang="(.*?)"/.exec(page.statementHtml)?.[1];
  }
  expect(await languageOf({ lang: "ca" }, "es")).toBe("ca");
  expect(await languageOf({}, "es-MX")).toBe("es");
  expect(await languageOf({}, "zh_cn")).toBe("zh");
  expect(await languageOf({}, "fi")).toBe("en");
  expect(await languageOf({}, null)).toBe("en");
});
