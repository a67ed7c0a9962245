import { CPU_SECONDS } from "../../../trial/limits.ts";
import { installationOf } from "../toolchain.ts";
import type { Invocation, ProgrammingLanguage } from "./language.ts";

const NODE = process.execPath;
/** Otherwise `process.exit()` drops what a full pipe has not taken yet, as it would not in a terminal. */
const BLOCKING_OUTPUT = "process.stdout._handle?.setBlocking(true);\n";

export const JAVASCRIPT: ProgrammingLanguage = {
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  timeLimit: CPU_SECONDS.javascript,
  overheadMb: 96,
  outOfMemory: /JavaScript heap out of memory|Array buffer allocation failed/,
  emptyProgram: "",
  findToolchain: async () => ({
    paths: installationOf(NODE, /^lib(64)?$/),
    async build(source, { write, writeSource, run, memoryMb, stackMb }): Promise<Invocation> {
      const entry = writeSource(source);
      await run([NODE, "--check", entry]);
      // A little less than there is, so that an overflow is an exception and not a crash.
      const stack = stackMb ? [`--stack-size=${(stackMb - 1) * 1024}`] : [];
      const preload = ["--require", write("blocking.cjs", BLOCKING_OUTPUT)];
      return { command: [NODE, `--max-old-space-size=${memoryMb}`, ...stack, ...preload, entry] };
    },
  }),
};
