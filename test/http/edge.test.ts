import { describe, expect, test } from "vitest";
import { call, PREFIX, postText } from "../support.ts";
import { CURL_DEFAULT_TYPE, expectError, headerList, solvePath } from "./helpers.ts";

const BALL = "/v1/problems/ball";

test("every link leads to a route", async () => {
  const { problems }: any = await (await call("/v1/problems")).json();
  const { links }: any = await (await call(`/v1/problems/${problems[0].id}`)).json();
  expect(links).toEqual(problems[0].links);
  for (const link of Object.values<string>(links)) {
    expect(link.startsWith(`${PREFIX}/v1/`), link).toBe(true);
    expect([200, 405], link).toContain((await call(link.slice(PREFIX.length), { method: "HEAD" })).status);
  }
});

test("OPTIONS says what is allowed", async () => {
  expect(headerList(await call(BALL, { method: "OPTIONS" }), "Allow")).toEqual(["get", "head", "options"]);
});

test("a client can't choose the id that is logged", async () => {
  const { headers } = await call("/health", { headers: { "X-Request-Id": "mine" } });
  expect(headers.get("X-Request-Id")).toMatch(/^[\da-f-]{36}$/);
});

test("no error is cached", async () => {
  for (const path of ["/nowhere", solvePath("ball"), `${BALL}?colour=red`]) {
    expect((await call(path)).headers.get("Cache-Control"), path).toBe("no-store");
  }
});

test("keys are read from each request's env, so a revoked one stops at once", async () => {
  const statusWith = async (bindings: object) =>
    (await call(`${BALL}/tests`, { headers: { Authorization: "Bearer old" } }, bindings)).status;
  expect(await statusWith({ API_KEYS: "old,new" })).toBe(200);
  expect(await statusWith({ API_KEYS: "new" })).toBe(401);
  expect(await statusWith({ API_KEYS: "new", STUDENT_KEYS: "old" })).toBe(403);
});

describe("Accept-Language", () => {
  const languageFor = async (header: string) =>
    (await call(`${BALL}/statement`, { headers: { "Accept-Language": header } })).headers.get("Content-Language");

  test.each([
    ["*, en;q=0", "es"],
    ["*, en;q=0, es;q=0.1", "ca"],
    ["*;q=0, zh_CN;q=0.1", "zh"],
    [`${"*,".repeat(7000)}en;q=0,es;q=0,ca;q=0,zh;q=0`, "en"],
  ])("picks a language from case %#", async (header, language) => {
    expect(await languageFor(header)).toBe(language);
  });
});

describe("a query", () => {
  test.each([
    "tests?seed=%D6%D0%CE%C4",
    "inputs?seed=%B2%E2%CA%D4",
    "exports/tests.zip?seed=a%F1o",
    "tests?seed=%EF%BF%BD%FF",
  ])("that is not UTF-8 is refused with the cause: %s", async (rest) => {
    expect((await expectError(await call(`${BALL}/${rest}`), 400)).detail).toMatch(/not UTF-8 in "seed"/);
  });

  test.each([
    ["%E4%B8%AD%E6%96%87", "中文"],
    ["100%", "100%"],
    ["%ef%bf%bd", "\ufffd"],
    ["a+b=c?d&&_=%FF", "a b=c?d"],
    ["😀".repeat(64), "😀".repeat(64)],
  ])("with the seed %s is read", async (text, seed) => {
    expect(await (await call(`${BALL}/tests?count=1&seed=${text}`)).json()).toMatchObject({ seed });
  });

  test.each([
    ["tests?count=1e1", 'Found "1e1" for "count"; expected an integer from 1 to 100.'],
    ["tests?count=101", 'Found "101" for "count"; expected an integer from 1 to 100.'],
    ["tests?count=0", 'Found "0" for "count"; expected an integer from 1 to 100.'],
    ["tests?count=", 'Found "" for "count"; expected an integer from 1 to 100.'],
    ["tests?generator=3", 'Found "3" for "generator"; expected an integer from 1 to 2.'],
    [`tests?seed=${"s".repeat(65)}`, "expected at most 64 characters."],
    ["statement?fragment=TRUE", 'Found "TRUE" for "fragment"; expected true or false.'],
    ["statement?lang=fr", 'Found "fr" for "lang"; expected en, es, ca or zh.'],
  ])("%s says what is expected", async (rest, message) => {
    expect((await expectError(await call(`${BALL}/${rest}`), 400)).detail).toContain(message);
  });
});

describe("RFC 9110", () => {
  test.each([BALL, "/health", "/docs"])("If-Match on %s passes only its own strong ETag", async (path) => {
    const tag = (await call(path)).headers.get("ETag") as string;
    for (const held of [tag, `"old", ${tag}`, "*"]) {
      expect((await call(path, { headers: { "If-Match": held } })).status, held).toBe(200);
    }
    for (const held of ['"old"', `W/${tag}`]) {
      await expectError(await call(path, { headers: { "If-Match": held, "If-None-Match": tag } }), 412);
    }
  });

  test("If-Match fails on a POST, which has no ETag, and never hides another error", async () => {
    await expectError(await postText(solvePath("ball"), "3 3", { "If-Match": '"old"' }), 412);
    await expectError(await call("/v1/problems/bal", { headers: { "If-Match": '"old"' } }), 404);
    await expectError(
      await postText(solvePath("ball"), "3 3", { "If-Match": '"old"', "Content-Type": "image/png" }),
      415,
    );
    await expectError(await postText(solvePath("ball"), "3 3", { "If-Match": '"old"', Accept: "image/png" }), 406);
  });

  test.each(["solve", "check", "grade"])("%s's 415 for a compressed body has Accept-Encoding", async (route) => {
    const response = await postText(`${BALL}/${route}`, "{}", { "Content-Encoding": "gzip" });
    await expectError(response, 415);
    expect(response.headers.get("Accept-Encoding")).toBe("identity");
  });
});

describe("LTI", () => {
  const callLti = (path: string, init?: RequestInit) =>
    call(`/lti/${path}`, init, { LTI_SECRET: "secret", API_KEYS: "key" });

  test("is on or off as each request's env says", async () => {
    expect((await callLti("jwks")).status).toBe(200);
    for (const path of ["jwks", "submit", "nothing", "admin/links"]) {
      for (const method of ["GET", "POST", "PUT"]) {
        const response = await call(`/lti/${path}`, { method, headers: { "If-Match": '"old"' } });
        expect((await expectError(response, 404)).detail).toContain("LTI is off");
      }
    }
  });

  test("checks If-Match after the secret, and before it acts", async () => {
    const remove = (Authorization: string) =>
      callLti("admin/links?id=1", { method: "DELETE", headers: { Authorization, "If-Match": '"old"' } });
    expect([(await remove("Bearer wrong")).status, (await remove("Bearer secret")).status]).toEqual([401, 412]);
  });

  test.each([
    ["GET", "login?iss=https://lms.example&login_hint=%D6%D0", "login_hint"],
    ["GET", "register?invitation=%D6%D0", "invitation"],
    ["DELETE", "admin/students?platform=1&user=%D6%D0%CE%C4", "user"],
  ])("refuses %s %s, which is not UTF-8", async (method, path, name) => {
    const response = await callLti(path, { method, headers: { Authorization: "Bearer secret" } });
    expect([response.status, await response.text()]).toEqual([
      400,
      expect.stringMatching(`not UTF-8 in .{1,6}${name}`),
    ]);
  });

  test("names its paths with the prefix in messages", async () => {
    const response = await callLti("admin/links?platform=1", { headers: { Authorization: "Bearer secret" } });
    expect(await response.text()).toContain(`GET ${PREFIX}/lti/admin/platforms`);
  });

  test.each([
    ["GET", "admin/platforms"],
    ["POST", "submit"],
    ["POST", "launch"],
    ["GET", "login?iss=https://lms.example&login_hint=1"],
  ])("the 401 for %s %s has a challenge", async (method, path) => {
    const { status, headers } = await callLti(path, { method });
    expect([status, headers.get("WWW-Authenticate")]).toEqual([401, expect.stringMatching(/^Bearer /)]);
  });

  test.each(["login", "launch", "jwks", "register"])("HEAD %s is answered as GET is", async (path) => {
    expect((await callLti(path, { method: "HEAD" })).status).toBe((await callLti(path)).status);
    expect(headerList(await callLti(path, { method: "PUT" }), "Allow")).toContain("head");
  });

  test("gives out its URLs, and loads its pages' files, from where it is mounted", async () => {
    const headers = { Authorization: "Bearer secret" };
    const base = `http://answerkey.test${PREFIX}/lti`;
    expect(await (await callLti("admin/platforms", { headers })).json()).toMatchObject({
      tool: { login: `${base}/login` },
    });
    const { url }: any = await (await callLti("admin/invitations", { method: "POST", headers })).json();
    expect(url).toContain(`${base}/register?`);
    expect(await (await callLti("launch")).text()).toContain(`href="${PREFIX}/assets/lti.css"`);
  });
});

describe("advice", () => {
  test.each([
    ["/v1/exports/icpc.zip", "/v1/problems/{id}/exports/icpc.zip"],
    ["/v1/exports/moodle.xml", "/v1/exports/coderunner.xml"],
    ["/v1/solve", "/v1/problems/{id}/solve"],
    ["/v1/problems/ball/icpc.zip", `${BALL}/exports/icpc.zip`],
    ["/v1/problems/ball/slove", `${BALL}/solve`],
    ["/v1/problems/ball/", BALL],
    ["/problems/ball", BALL],
    ["/v1/problems/", "/v1/problems"],
    ["/openapi.yml", "/openapi.yaml"],
  ])("%s suggests %s", async (path, nearest) => {
    expect((await expectError(await call(path), 404)).detail).toContain(`The nearest is ${PREFIX}${nearest}.`);
  });

  test.each(["/favicon.ico", "/swagger", "/wp-admin/setup.php", `${BALL}/leaderboard`])(
    "%s suggests nothing",
    async (path) => {
      expect((await expectError(await call(path), 404)).detail).not.toContain("nearest");
    },
  );

  test.each(["image/png", "text/plain", "multipart/form-data"])("grade's 415 for %s offers only JSON", async (type) => {
    const { detail } = await expectError(await postText(`${BALL}/grade`, "3 3", { "Content-Type": type }), 415);
    expect(detail).toMatch(/expected application\/json\.$/);
  });

  test.each(["image/png", "text/plain"])("check's 415 for %s offers only what it reads", async (type) => {
    const { detail } = await expectError(await postText(`${BALL}/check`, "3 3", { "Content-Type": type }), 415);
    expect(detail).toMatch(/expected application\/json or multipart\/form-data\.$/);
  });

  test.each([
    ["word", "canción"],
    ["ball", "3 x"],
  ])("curl -d is not blamed for %s, whose input is one line", async (id, text) => {
    const response = await postText(solvePath(id), text, { "Content-Type": CURL_DEFAULT_TYPE });
    expect((await expectError(response, 422)).detail).not.toContain("curl");
  });
});
