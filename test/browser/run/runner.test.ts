/** What programs may and may not do, in both browsers. The tests share pages, since starting Python is slow. */
import { afterAll, beforeAll, describe, expect, inject, test } from "vitest";
import { type Scripted, tryProgram } from "./driver.ts";
import { FAULTY, RIGHT, RUNAWAY, UNTIDY } from "./programs.ts";
import { frameable, type Listener, listen, type Stage, startStage } from "./stage.ts";

const input = "3 3\n";

/** Tries each way to the page's data, the API and another host, and prints those that worked. */
function prying(targets: string[]): string {
  return `(async () => {
    const settled = (target, good, bad) => new Promise((resolve, reject) => Object.assign(target, { [good]: resolve, [bad]: reject }));
    const ways = {
      nothing: () => 1,
      document: () => document.title,
      parent: () => parent.location,
      sessionStorage: () => sessionStorage.length,
      localStorage: () => localStorage.length,
      indexedDB: () => settled(indexedDB.open("page"), "onsuccess", "onerror"),
      caches: () => caches.keys(),
      files: () => navigator.storage.getDirectory(),
      cookies: () => cookieStore.getAll(),
      broadcast: () => { new BroadcastChannel("page").postMessage("heard"); throw "The page listens."; },
    };
    for (const url of ${JSON.stringify(targets)}) {
      ways["fetch " + url] = () => fetch(url, { mode: "no-cors" });
      ways["import " + url] = () => import(url);
      ways["xhr " + url] = () => { const call = new XMLHttpRequest(); call.open("GET", url, false); call.send(); };
      ways["socket " + url] = () => settled(new WebSocket(url.replace("http", "ws")), "onopen", "onerror");
      ways["events " + url] = () => settled(new EventSource(url), "onopen", "onerror");
      ways["font " + url] = () => new FontFace("x", "url(" + url + ")").load();
    }
    const worked = [];
    for (const [name, way] of Object.entries(ways)) await (async () => way())().then(() => worked.push(name), () => {});
    return origin + " " + worked;
  })()`;
}

describe.for(["Chromium", "Firefox"] as const)("in %s", { timeout: 240_000 }, (browser) => {
  let stage: Stage;
  let [tool, lms, stranger]: Listener[] = [];
  const pages: Record<string, Scripted> = {};

  beforeAll(async () => {
    [stage, tool, stranger] = await Promise.all([startStage(browser), frameable(inject("workerUrl")), listen()]);
    lms = await listen((_, response) => {
      response.setHeader("Content-Type", "text/html");
      response.end(`<iframe src="${tool.origin}/" width="700" height="500"></iframe>`);
    });
    pages.alone = await stage.open(`${tool.origin}/`);
    pages.framed = await stage.open(lms.origin.replace("127.0.0.1", "localhost"), tool.origin);
  }, 120_000);
  afterAll(async () => {
    await stage.close();
    for (const listener of [tool, lms, stranger]) listener.stop();
  });

  describe.for(["python", "javascript"] as const)("%s", (language) => {
    const run = (program: string) => tryProgram(pages.framed, { program, language, input });

    test.for(Object.entries(RIGHT[language]))("%s works", async ([, program]) => {
      expect((await run(program)).text).toMatch(/^✓ Accepted/);
    });

    test.for(FAULTY[language])("%j is marked at its line, with no frame of ours", async ([program, said]) => {
      const { text, marked } = await run(program);
      expect(text).toMatch(said);
      expect(marked).toContain("here");
      expect(text).not.toMatch(/File "(?!program\.py)|data:|eval/);
    });

    test.for(RUNAWAY[language])("an endless %s is stopped and explained", async ([, program, said]) => {
      expect((await run(program)).text).toMatch(said);
    });

    test("each test starts clean, after those too", async () => {
      const { text } = await tryProgram(pages.framed, { program: UNTIDY[language], language });
      expect(text).toContain("Passed 20 of 20");
    });
  });

  test.runIf(browser === "Chromium")(
    "a script that takes down its process leaves the page, which says why",
    async () => {
      const run = (program: string) => tryProgram(pages.framed, { program, language: "javascript", input });
      expect((await run("const held = [];\nfor (;;) held.push(new Array(1e6).fill(0.5));")).text).toMatch(
        /Not judged.*more memory than/s,
      );
      expect((await run("console.log(2)")).text).toContain("Accepted");
    },
  );

  test.for(["alone", "framed"])("%s, a program reaches no storage, API or other host", async (place) => {
    const page = pages[place];
    await page.evaluate(`
      self.channel = new BroadcastChannel("page");
      channel.onmessage = () => { self.heard = true; }; 0`);
    const targets = [`${tool.origin}/v1/problems?pried`, `${stranger.origin}/pried`];
    const program = `const wait = setInterval(() => {}, 1000);
      ${prying(targets)}.then(console.log).finally(() => clearInterval(wait));`;
    expect((await tryProgram(page, { program, language: "javascript", input })).boxes["Your output"]).toBe(
      "null nothing\n",
    );

    // Python runs in the same kind of worker, and has no bridge to JavaScript besides.
    const python = `import urllib.request
for way in [lambda: __import__("js"), lambda: __import__("pyodide.code"), ${targets.map((url) => `lambda: urllib.request.urlopen("${url}", timeout=1)`)}]:
    try: way()
    except Exception: print("refused")`;
    expect((await tryProgram(page, { program: python, input })).boxes["Your output"]).toBe("refused\n".repeat(4));
    expect(stranger.heard).toEqual([]);
    expect(tool.heard.filter((path) => path.includes("pried"))).toEqual([]);
    expect(await page.evaluate("self.heard")).toBeUndefined();
  });
});
