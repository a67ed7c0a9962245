import { join, posix } from "node:path";
import { decode } from "../../../text/encoding.ts";
import { CPU_SECONDS } from "../../../trial/limits.ts";
import { CompileError } from "../../../trial/program.ts";
import { CommandError } from "../../errors.ts";
import { words } from "../../words.ts";
import { extensionOf, nearestFirst, type Source } from "../source.ts";
import { askTool, partsOf } from "../toolchain.ts";
import type { ProgrammingLanguage, Toolchain, Workspace } from "./language.ts";
import { firstToBuild, SOURCE_FOLDER, withoutCommentsAndStrings } from "./language.ts";

const NAME = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const MARKS = new RegExp(
  [
    "[{}]",
    String.raw`(?<isPublic>\bpublic\s+(?:(?:final|abstract|sealed|strictfp)\s+)*)?(?<![.\w])(?:class|enum|interface|record)\s+(?<name>${NAME.source})`,
    String.raw`(?<main>\bvoid\s+main\s*\(\s*(?:\)|(?:final\s+)?(?:java\.lang\.)?String\b))`,
  ].join("|"),
  "gu",
);
/** The most that the virtual machine takes. */
const MAX_STACK_MB = 1024;
const QUIET_MACHINE = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-XX:ActiveProcessorCount=2"];
/** With the user's own, 0.5 would be printed and read as 0,5 in Spain, and "í" as "?" on a server. */
const LOCALE = [
  ...["file", "stdin", "stdout", "stderr", "sun.stdout", "sun.stderr"].map((name) => `-D${name}.encoding=UTF-8`),
  ...["-Duser.language=en", "-Duser.country=US"],
];

function packageOf(code: string): string[] {
  return (
    /\bpackage\s+([\p{L}\p{N}_$.]+)\s*;/u.exec(withoutCommentsAndStrings(code))?.[1].split(".").filter(Boolean) ?? []
  );
}

interface Outline {
  topLevel: string[];
  publicClass?: string;
  /** The classes that have a `main`, by their binary names. "" is the class that a compact source file implies. */
  mains: string[];
}

function outlineOf(code: string): Outline {
  const outline: Outline = { topLevel: [], mains: [] };
  /** For each open brace, the class that it starts, if any. */
  const open: (string | undefined)[] = [];
  let declared: string | undefined;
  for (const { 0: mark, groups: { isPublic, name, main } = {} } of withoutCommentsAndStrings(code).matchAll(MARKS)) {
    if (name) {
      declared = name;
      if (open.length === 0) outline.topLevel.push(name);
      if (open.length === 0 && isPublic) outline.publicClass ??= name;
    } else if (main) {
      if (open.length < 8 && open.every(Boolean)) outline.mains.push(open.join("$"));
    } else if (mark === "{") {
      open.push(declared);
      declared = undefined;
    } else open.pop();
  }
  return outline;
}

interface JavaFile extends Outline {
  code: string;
  packages: string[];
  /** The student's folder that holds it, and the one that holds its packages. */
  folder: string;
  root: string;
  /** The name that javac wants, which an LMS does not keep. */
  className: string;
}

function readJava(path: string, { files }: Source): JavaFile {
  // A comment in an older encoding would stop the compiler, though it does not on its author's machine.
  const code = decode(files.get(path) as Uint8Array);
  const [outline, packages, { dir: folder, name: stem }] = [outlineOf(code), packageOf(code), posix.parse(path)];
  const folders = folder.split("/");
  const isInPackage = packages.length > 0 && folders.slice(-packages.length).join() === packages.join();
  const root = isInPackage ? folders.slice(0, -packages.length).join("/") : folder;
  const { publicClass, topLevel, mains } = outline;
  const className = mains.includes("")
    ? ["Main", "Main$"][Number(topLevel.includes("Main"))]
    : (publicClass ?? (topLevel.includes(stem) ? stem : (topLevel[0] ?? "Main")));
  return { ...outline, code, packages, folder, root, className };
}

/** javac finds a class only in a file of its name, so a file that holds a wanted class beside another is named to it. */
function withSecondaryClasses(entry: JavaFile, others: JavaFile[]): JavaFile[] {
  const wanted = new Set([entry]);
  const candidates = others.filter(({ packages }) => `${packages}` === `${entry.packages}`);
  for (const { code } of wanted) {
    for (const name of new Set(withoutCommentsAndStrings(code).match(NAME))) {
      if ([...wanted].some(({ topLevel }) => topLevel.includes(name))) continue;
      const holders = candidates.filter(({ topLevel }) => topLevel.includes(name));
      const holder = holders.find(({ className }) => className === name) ?? holders[0];
      if (holder) wanted.add(holder);
    }
  }
  return [...wanted];
}

/** Gives the main class. Only the files that the entry needs are compiled. */
async function compile(javac: string, source: Source, workspace: Workspace): Promise<string> {
  const entry = readJava(source.entry, source);
  const pathOf = ({ packages, className }: JavaFile): string => join(SOURCE_FOLDER, ...packages, `${className}.java`);
  const byPath = new Map([[pathOf(entry), entry]]);
  for (const name of nearestFirst(source).filter((path) => extensionOf(path) === ".java")) {
    const file = readJava(name, source);
    const isSameProject = file.root === entry.root || file.folder === entry.folder;
    if (isSameProject && !byPath.has(pathOf(file))) byPath.set(pathOf(file), file);
  }
  for (const [path, { code }] of byPath) workspace.write(path, code);

  const machine = [...QUIET_MACHINE, ...LOCALE, "-XX:TieredStopAtLevel=1", "-Xmx1g", "-Xss64m"].map(
    (flag) => `-J${flag}`,
  );
  const sources = join(workspace.folder, SOURCE_FOLDER);
  const command = [javac, ...machine, "-encoding", "UTF-8", "-proc:none", "-cp", sources, "-d", "."];
  const build = (files: JavaFile[]): Promise<string> =>
    workspace.run([...command, ...files.map((file) => join(workspace.folder, pathOf(file)))]);
  // A file with a `main` is most likely another exercise, so its classes are taken only if the program fails without them.
  const all = [...byPath.values()];
  const helpers = all.filter(({ mains }) => mains.length === 0);
  const [narrow, wide] = [helpers, [...helpers, ...all]].map((files) => withSecondaryClasses(entry, files));
  await (wide.length > narrow.length
    ? firstToBuild(
        () => build(narrow),
        () => build(wide),
      )
    : build(narrow));

  const { mains, className, packages } = entry;
  const main = mains.includes("") ? className : ([className, "Main"].find((name) => mains.includes(name)) ?? mains[0]);
  if (!main) throw new CompileError(words.noMainMethod);
  return [...packages, main].join(".");
}

async function findHome(): Promise<string> {
  const { stderr } = await askTool("javac", ["-J-XshowSettings:properties", "-J-XX:TieredStopAtLevel=1", "-version"]);
  const home = /^\s*java\.home = (.*)$/m.exec(stderr)?.[1];
  if (!home) throw new CommandError(words.cannotStart("javac", stderr.trim()));
  // Java 8 names the runtime inside the kit.
  return home.replace(/[\\/]jre$/, "");
}

function pathsOf(home: string): string[] {
  // conda keeps the kit in lib/jvm, and the libraries that it links to in lib. Debian and Fedora keep its settings in /etc.
  const own = home.endsWith("/lib/jvm") ? [join(home, "..")] : partsOf(home, /^(bin|lib|conf|jre|release)$/);
  return process.platform === "linux" ? [...own, ...partsOf("/etc", /^(java|crypto-policies)/)] : own;
}

async function findToolchain(isWrapped: boolean): Promise<Toolchain> {
  // Both tools come from one kit, since an older `java` on the PATH could not run what `javac` builds.
  const home = isWrapped ? undefined : await findHome();
  const tool = (name: string): string => (home ? join(home, "bin", name) : name);
  return {
    paths: home ? pathsOf(home) : [],
    async build(source, workspace): ReturnType<Toolchain["build"]> {
      const main = await compile(tool("javac"), source, workspace);
      const { memoryMb, folder } = workspace;
      // A small young generation leaves room for one array of most of the limit.
      const memory = [`-Xmx${memoryMb}m`, `-Xmn${memoryMb >> 3}m`, `-Xss${Math.min(memoryMb, MAX_STACK_MB)}m`];
      const properties = ["-DONLINE_JUDGE=true", "-Djava.io.tmpdir=.", "-XX:MaxJavaStackTraceDepth=12"];
      return {
        command: [tool("java"), ...QUIET_MACHINE, ...LOCALE, ...memory, ...properties, "-cp", folder, main],
      };
    },
  };
}

export const JAVA: ProgrammingLanguage = {
  name: "Java",
  extensions: [".java"],
  timeLimit: CPU_SECONDS.java,
  overheadMb: 96,
  outOfMemory: /\bjava\.lang\.OutOfMemoryError\b/,
  emptyProgram: "public class Main { public static void main(String[] args) {} }\n",
  hasMain: (code) => outlineOf(code).mains.length > 0,
  packageOf,
  compiledName: (path, source) => `${readJava(path, source).className}.java`,
  findToolchain,
};
