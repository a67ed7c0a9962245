import { realpathSync } from "node:fs";
import { basename, delimiter, dirname, parse } from "node:path";
import { decode } from "../../../text/encoding.ts";
import { CPU_SECONDS } from "../../../trial/limits.ts";
import { askTool, IS_WINDOWS, partsOf } from "../toolchain.ts";
import type { ProgrammingLanguage, Toolchain, Workspace } from "./language.ts";

const NAME = IS_WINDOWS ? "python" : "python3";
const ABOUT = `import json, site, sys
print(json.dumps([sys.executable, sys.prefix, sys.base_prefix, site.getuserbase(), site.getusersitepackages()]))`;
/** A call takes about 500 bytes. A limit near that of memory lets endless recursion end in a traceback. */
const CALLS_PER_MB = 2000;

/**
 * Python imports this by itself, so no frame of ours shows in a traceback. Since 3.14 a pool's workers come from a server
 * on a socket, which the sandbox refuses. Where sockets can't pass descriptors, it spawns them, as on Windows and macOS.
 */
function siteCustomization(entry: string, { folder, memoryMb }: Workspace): string {
  // An IDE imports from the project's root, which may be any folder above the entry.
  const roots = [dirname(entry)];
  while (roots[roots.length - 1] !== folder) roots.push(dirname(roots[roots.length - 1]));
  return `import sys
sys.path += ${JSON.stringify(roots)}
sys.setrecursionlimit(${memoryMb * CALLS_PER_MB})
if sys.version_info >= (3, 14):
    import _socket
    vars(_socket).pop("SCM_RIGHTS", None)
`;
}

async function findInterpreter(): Promise<{ executable: string; paths: string[]; env?: Record<string, string> }> {
  const { stdout } = await askTool(NAME, ["-I", "-c", ABOUT]);
  const [executable, prefix, basePrefix, userBase, userPackages]: string[] = JSON.parse(stdout);
  const libraries = [prefix, basePrefix].flatMap((folder) =>
    partsOf(folder, /^(lib(64)?|pyvenv\.cfg|Python3?|Resources)$/),
  );
  const paths = [executable, realpathSync(executable), ...libraries, userPackages];
  return { executable, paths, env: { PYTHONUSERBASE: userBase } };
}

async function findToolchain(isWrapped: boolean): Promise<Toolchain> {
  const { executable, paths, env } = isWrapped ? { executable: NAME, paths: [], env: {} } : await findInterpreter();
  return {
    paths,
    async build(source, workspace): ReturnType<Toolchain["build"]> {
      const entry = workspace.writeSource(source);
      // Isolated, so that no file beside the source is imported in place of the standard library's.
      await workspace.run([executable, "-I", "-S", "-m", "py_compile", entry]);
      const site = workspace.write("site/sitecustomize.py", siteCustomization(entry, workspace));
      const PYTHONPATH = [dirname(site), process.env.PYTHONPATH].filter(Boolean).join(delimiter);
      // A relative import works only in a module of a package.
      const isModule = /^from +\./m.test(decode(source.files.get(source.entry) as Uint8Array));
      return {
        command: [executable, ...(isModule ? ["-m", `${basename(dirname(entry))}.${parse(entry).name}`] : [entry])],
        env: { ...env, PYTHONPATH, PYTHONUTF8: "1", PYTHONDONTWRITEBYTECODE: "1" },
      };
    },
  };
}

export const PYTHON: ProgrammingLanguage = {
  name: "Python",
  extensions: [".py"],
  timeLimit: CPU_SECONDS.python,
  outOfMemory: /^MemoryError\b/m,
  emptyProgram: "",
  findToolchain,
};
