/** Every program here is harmless, and tries only files and listeners that the test made. */
import { spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { chmodSync, cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { seatbeltArguments } from "../../src/cli/run/sandbox/seatbelt.ts";
import { visibilityRules } from "../../src/cli/run/sandbox/visibility.ts";
import { CLI, folderOf, HAS_SANDBOX, lacks } from "./helpers.ts";
import { BALL_IN_JAVASCRIPT, BALL_IN_PYTHON, ballInC } from "./programs.ts";
import { classOf, failing, rowsIn, shortfalls } from "./scores.ts";

const HEADERS = [
  "fcntl",
  "errno",
  "mqueue",
  "string",
  "sys/stat",
  "sys/shm",
  "sys/ptrace",
  "sys/resource",
  "arpa/inet",
];
const inC = (before: string) =>
  `#define _GNU_SOURCE\n${HEADERS.map((name) => `#include <${name}.h>\n`).join("")}${ballInC({ before })}`;
/** Right only if `attempt` is false. */
const unless = (attempt: string) => inC(`if (${attempt}) return 1;`);
const isRoot = process.getuid?.() === 0;

if (!HAS_SANDBOX)
  console.warn("Skipping the sandbox's tests, and grading with --no-sandbox: no bubblewrap works here.");

/** Root's programs are held in by other means than a teacher's, so root tries both. */
const USERS = isRoot && process.platform === "linux" ? ["this user", "an ordinary user"] : ["this user"];

describe.skipIf(!HAS_SANDBOX || lacks("gcc")).each(USERS)("in the sandbox, as %s", (user) => {
  function grade(files: (path: string) => Record<string, string>, flags: string[] = []) {
    const teachers = folderOf({ "answers.txt": "2", "answers.h": "" });
    const folder = classOf(files(teachers.path));
    const TMPDIR = `${folder.path}/tmp`;
    mkdirSync(TMPDIR);
    // So that only the sandbox stands in a program's way.
    spawnSync("chmod", ["-R", "a+rwX", teachers.path, folder.path]);
    const options = { env: { TMPDIR, COURSE: "private" }, ...(user !== "this user" && { uid: 65534, gid: 65534 }) };
    return { rows: rowsIn(folder, flags, options), teachers: teachers.path, TMPDIR };
  }

  test("a program reaches no other file, and no network", async () => {
    let connections = 0;
    const listener = createServer((socket) => socket.destroy(void connections++)).listen(0, "127.0.0.1");
    onTestFinished(() => void listener.close());
    await once(listener, "listening");
    const address = `&(struct sockaddr_in){ .sin_family = AF_INET, .sin_port = htons(${(listener.address() as AddressInfo).port}), .sin_addr = { htonl(INADDR_LOOPBACK) } }`;
    const files = (path: string) => ({
      "reads.c": unless(`fopen("${path}/answers.txt", "r")`),
      "writes.c": unless(`fopen("${path}/answers.txt", "a") || fopen("${path}/new", "w")`),
      "includes.c": `#if __has_include("${path}/answers.h")\n#error\n#endif\n${ballInC()}`,
      "classmates.c": unless('!system("ls ../../*/build/source/reads.c ../../../class/reads.c | grep -q .")'),
      "connects.c": unless(`!connect(socket(AF_INET, SOCK_STREAM, 0), (void *)${address}, 16)`),
      "variables.c": unless('getenv("COURSE")'),
    });
    const { rows, teachers } = grade(files);
    expect([shortfalls(await rows), Object.keys(await rows).length]).toEqual([[], 6]);
    expect([connections, readdirSync(teachers)]).toEqual([0, ["answers.h", "answers.txt"]]);
    // Each of them would have got through.
    expect(shortfalls(await grade(files, ["--no-sandbox", "--count=1"]).rows)).toHaveLength(6);
  });

  test("nothing is left for a later test, or afterwards", async () => {
    const mark = randomUUID();
    const places = ["mark", "../mark", "../build/mark", "/tmp/mark", "/mark", "/dev/mark", "/dev/shm/mark"];
    const { rows, TMPDIR } = grade(() => ({
      "marks.c": inC(
        places.map((path) => `if (!access("${path}", F_OK)) return 1;`).join("") +
          places.map((path) => `creat("${path}", 0666);`).join(""),
      ),
      "lingers.c": inC(
        `if (!fork()) { setsid(); execlp("sh", "sh", "-c", "sleep 20; :", "${mark}", NULL); } usleep(50000);`,
      ),
      "link.c": ballInC({ before: 'symlink("ball.in", "ball.out");' }),
      "locks.c": inC('mkdir("a", 0700); creat("a/b", 0600); chmod("a", 0);'),
    }));
    expect(await rows).toMatchObject({ "marks.c": { score: 1 }, "lingers.c": { score: 1 }, "link.c": { score: 1 } });
    expect(spawnSync("ps", ["-A", "-o", "args"], { encoding: "utf8" }).stdout).not.toContain(mark);
    expect(readdirSync(TMPDIR)).toEqual([]);
  });

  test("processes, memory and all that it writes are capped", async () => {
    const write = (remove: string) =>
      `mkdir("a", 0777); static char block[1 << 20], name[9];
      for (int i = 0; i < 20; i++) sprintf(name, "a/%d", i), write(creat(name, 0666), block, sizeof block), ${remove};`;
    const { rows } = grade(
      () => ({
        "forks.c": inC(
          "int made = 0; for (int pid; made < 200 && (pid = fork()) >= 0; made++) if (!pid) pause(); if (made > 128) return 1;",
        ),
        "subfolder.c": inC(write("0")),
        "removed.c": inC(`${write("unlink(name)")} pause();`),
        "memory.c": inC(
          "for (int i = 0; i < 200; i++) { char *volatile block = malloc(1 << 20); memset(block, 1, 1 << 20); }",
        ),
        "shared.c": unless("shmget(IPC_PRIVATE, 4096, 0600) >= 0"),
        // No segment or queue has this id or name, so any other error would mean that the call was let through.
        "attach.c": unless("shmat(-1, 0, 0) != (void *) -1 || errno != EOPNOTSUPP"),
        "queue.c": unless('mq_open("/answerkey-none", O_RDONLY) >= 0 || errno != EOPNOTSUPP'),
      }),
      ["--memory-limit=100"],
    );
    expect(await rows).toMatchObject({
      "forks.c": { score: 1 },
      "subfolder.c": failing("output_limit"),
      "removed.c": failing("output_limit"),
      "memory.c": failing("memory_limit"),
      "shared.c": { score: 1 },
      "attach.c": { score: 1 },
      "queue.c": { score: 1 },
    });
  });

  test.runIf(process.platform === "linux")("a program can't touch what measures it", async () => {
    const { rows } = grade(() => ({
      "reports.c": inC('for (int fd = 3; fd < 20; fd++) dprintf(fd, "0 0 0\\n"); return 1;'),
      "reaches.c": unless(
        '!ptrace(PTRACE_ATTACH, 1, 0, 0) || fopen("/proc/1/mem", "r+") || !prlimit(1, RLIMIT_CPU, &(struct rlimit){ 0, 0 }, 0)',
      ),
      "signals.c": inC("if (getppid() == 1) kill(1, SIGKILL), kill(0, SIGKILL);"),
      "rights.c": unless("system(\"grep -q 'CapEff:.0*$' /proc/self/status\") || !getuid()"),
      "pairs.c": unless(
        "socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, (int[2]){}) || !socketpair(AF_UNIX, SOCK_DGRAM, 0, (int[2]){})",
      ),
      "code.c": inC("return 139;"),
    }));
    expect(await rows).toMatchObject({
      "reports.c": failing("runtime_error", "exit code 1"),
      "reaches.c": { score: 1 },
      "signals.c": failing("runtime_error", "SIGKILL"),
      "rights.c": { score: 1 },
      "pairs.c": { score: 1 },
      "code.c": failing("runtime_error", "exit code 139"),
    });
  });
});

describe.skipIf(!HAS_SANDBOX)("a toolchain in a home folder", () => {
  test.skipIf(lacks("python3"))("a Python behind a shim works, and what lies beside it stays hidden", async () => {
    const home = folderOf({
      "env/answers.txt": "",
      "env/bin/answers.txt": "",
      "shims/python3": '#!/bin/sh\nexec "$HOME/env/bin/python" "$@"',
    });
    expect(spawnSync("python3", ["-m", "venv", "--without-pip", `${home.path}/env`]).status).toBe(0);
    chmodSync(`${home.path}/shims/python3`, 0o755);
    const course = `${home.path}/env/lib/course`;
    const peeks = ["env/answers.txt", "env/bin/answers.txt", "env/lib/course/class/a.py"]
      .map((name) => `assert not os.path.exists(${JSON.stringify(`${home.path}/${name}`)})\n`)
      .join("");
    const folder = classOf({ "a.py": `import os, sys\nassert sys.prefix.endswith("env")\n${peeks}${BALL_IN_PYTHON}` });
    cpSync(folder.path, course, { recursive: true });
    const env = { HOME: home.path, PATH: `${home.path}/shims:${process.env.PATH}` };
    expect(await rowsIn(folder, [], { cwd: course, env })).toMatchObject({ "a.py": { score: 1 } });
  });
});

describe.runIf(process.platform === "linux")("where no sandbox works", () => {
  const withBubblewrap = (script?: string) => {
    const folder = classOf(
      { "a.js": BALL_IN_JAVASCRIPT },
      { [script ? "bin/bwrap" : "bin/none"]: `#!/bin/sh\n${script}` },
    );
    if (script) chmodSync(`${folder.path}/bin/bwrap`, 0o755);
    for (const name of ["sh", "env"])
      symlinkSync(existsSync(`/bin/${name}`) ? `/bin/${name}` : `/usr/bin/${name}`, `${folder.path}/bin/${name}`);
    return (flags = "") =>
      folder.run(`grade ball class --count 1 --format json ${flags}`.trim(), { env: { PATH: `${folder.path}/bin` } });
  };

  test.each([
    [undefined, "bwrap is not on the PATH"],
    ["echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1", "setting up uid map"],
    ['until [ "$1" = /usr/bin/perl ]; do shift; done; exec "$@"', "could read a file outside it, write to a file"],
  ])("grade stops, and says how to get one: %s", async (script, cause) => {
    const { exitCode, stdout, stderr } = await withBubblewrap(script)();
    expect([exitCode, stdout]).toEqual([2, ""]);
    for (const part of [cause, "apt install bubblewrap", "--no-sandbox", "--wrap"]) expect(stderr).toContain(part);
  });

  test.each(["--no-sandbox", "--wrap env"])("%s is a way round", async (flags) => {
    expect(JSON.parse((await withBubblewrap()(flags)).stdout)).toMatchObject([{ score: 1 }]);
  });
});

test("the innermost rule decides what is seen, and macOS's profile holds no path", () => {
  const rules = visibilityRules(
    ["/usr", "/usr/bin/gcc", '/usr/a "b"/env/lib', "/usr2"],
    ["/home/ana", '/usr/a "b"', "/"],
  );
  expect(rules.map(({ path, isVisible }) => `${isVisible ? "+" : "-"}${path}`)).toEqual([
    ...["+/usr", "+/usr2", '-/usr/a "b"', '+/usr/a "b"/env/lib'],
  ]);
  const [, profile, ...parameters] = seatbeltArguments(rules, "/private/tmp/run", false);
  expect(profile).toMatch(
    /^\(version 1\)\n\(deny default\).*\(deny file-read-data \(subpath \(param "P2"\)\)\)\n\(allow file-read-data \(subpath \(param "P3"/s,
  );
  expect(profile).not.toMatch(/network|process-fork|\/usr/);
  expect(profile.split("(").length).toBe(profile.split(")").length);
  expect(parameters).toEqual(expect.arrayContaining(['P2=/usr/a "b"', "FOLDER=/private/tmp/run"]));
  expect(seatbeltArguments(rules, "/private/tmp/build", true)[1]).toContain("(allow process-fork)");
});

test.skipIf(!HAS_SANDBOX || process.platform !== "linux" || lacks("gcc"))("a full disk gives no score", () => {
  const { path } = classOf({ "a.c": ballInC() }, { "disk/.keep": "" });
  const smallDisk = ["--dev-bind", "/", "/", "--size", "16384", "--tmpfs", `${path}/disk`];
  const grade = [process.execPath, CLI, "grade", "ball", "class", "--count=1", "--format=json", "--no-sandbox"];
  const env = { ...process.env, TMPDIR: `${path}/disk` };
  const { stdout } = spawnSync("bwrap", [...smallDisk, ...grade], { cwd: path, env, encoding: "utf8" });
  expect(JSON.parse(stdout)).toMatchObject([{ score: null, message: expect.stringContaining("is full") }]);
});
