import { installationOf } from "../toolchain.ts";
import type { Invocation, Language } from "./language.ts";

const NODE = process.execPath;

export const JAVASCRIPT: Language = {
  name: "JavaScript",
  extensions: [".js", ".mjs", ".cjs"],
  slowness: 2,
  overheadMb: 96,
  outOfMemory: /JavaScript heap out of memory|Array buffer allocation failed/,
  emptyProgram: "",
  findToolchain: async () => ({
    paths: installationOf(NODE, /^lib(64)?$/),
    async build(source, { writeSource, run, memoryMb, stackMb }): Promise<Invocation> {
      const entry = writeSource(source);
      await run([NODE, "--check", entry]);
      // A little less than there is, so that an overflow is an exception and not a crash.
      const stack = stackMb ? [`--stack-size=${(stackMb - 1) * 1024}`] : [];
      return { command: [NODE, `--max-old-space-size=${memoryMb}`, ...stack, entry] };
    },
  }),
};
