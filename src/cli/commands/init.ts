import { execSync } from "node:child_process";
import { existsSync } from "node:fs";
import { cp, mkdir, readFile, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Command } from "commander";
import { VERSION } from "../../version.ts";
import { courseFiles, SET_KEY } from "../course/templates.ts";
import { CommandError } from "../errors.ts";
import { cannotWrite } from "../files.ts";
import { temporaryFolder } from "../run/cleanup.ts";
import { print } from "../terminal.ts";

/** Relative to the bundle, which is in dist/. */
const PACKAGE = fileURLToPath(new URL("..", import.meta.url));
const TARBALL = `answerkey-${VERSION}.tgz`;

interface Manifest {
  files: string[];
  devDependencies: Record<string, string>;
}

/** The running copy as a tarball, since no registry has it. Its scripts stay behind: `prepare` needs the source. */
async function packed(manifest: Manifest): Promise<Buffer> {
  const { path, remove } = temporaryFolder();
  for (const name of new Set(manifest.files.map((pattern) => pattern.split("/")[0]))) {
    await cp(join(PACKAGE, name), join(path, name), { recursive: true });
  }
  await writeFile(join(path, "package.json"), JSON.stringify({ ...manifest, scripts: undefined }, undefined, 2));
  try {
    execSync("npm pack --pack-destination . --dry-run=false", { cwd: path, stdio: "pipe" });
    return await readFile(join(path, TARBALL));
  } catch (error) {
    throw new CommandError(`Can't pack answerkey for the course. ${(error as Error).message}`);
  } finally {
    await remove();
  }
}

/** As npm and Cloudflare both allow. */
function nameOf(folder: string): string {
  const words = basename(resolve(folder)).normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().slice(0, 50);
  return words.match(/[a-z0-9]+/g)?.join("-") ?? "course";
}

async function init(folder: string): Promise<void> {
  const manifest: Manifest = JSON.parse(await readFile(join(PACKAGE, "package.json"), "utf8"));
  const tarball = `vendor/${TARBALL}`;
  const texts = courseFiles({ name: nameOf(folder), tarball, wrangler: manifest.devDependencies.wrangler });
  const taken = [...Object.keys(texts), tarball].filter((name) => existsSync(join(folder, name)));
  if (taken.length > 0) throw new CommandError(`${folder} already has ${taken.join(", ")}. Name a new folder.`);
  for (const [name, content] of Object.entries({ ...texts, [tarball]: await packed(manifest) })) {
    const file = join(folder, name);
    await mkdir(dirname(file), { recursive: true }).catch(cannotWrite(file));
    await writeFile(file, content).catch(cannotWrite(file));
  }
  print(`Made a course in ${folder}, with one problem. In that folder, run:

  npm install && npm start     # serve it, with the playground
  npx answerkey new two-sum    # add a problem
  npm test                     # verify them all

Once deployed, it shows answers, tests and solutions only to the teacher's key. Choose a long random one:

  npx wrangler login && npm run deploy
  ${SET_KEY}`);
}

export function addInit(parent: Command): void {
  parent
    .command("init")
    .description("make a course: a project that serves and deploys your own problems")
    .argument("<folder>")
    .action(init);
}
