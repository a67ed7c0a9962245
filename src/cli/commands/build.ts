import type { Command } from "commander";
import { PROBLEMS_FOLDER, withBundle } from "../course/index.ts";
import { CommandError } from "../errors.ts";
import { print } from "../terminal.ts";

interface BuildFlags {
  output: string;
  accept?: string[];
}

async function buildWorker(path: string, { output: outfile, accept = [] }: BuildFlags): Promise<void> {
  const [{ moduleOf, writeWorker }, { loadAll }, { requireSameInputs }, { createApp }] = [
    await import("../course/worker.ts"),
    await import("../course/load.ts"),
    await import("../course/fingerprints.ts"),
    await import("../../app.ts"),
  ];
  await withBundle(path, async (bundle) => {
    const loaded = await loadAll(bundle, "server");
    const module = await moduleOf(bundle, loaded);
    const problems = loaded.flatMap((each) => each.problems);
    const { length } = problems;
    // Wrangler names the command that it builds for.
    const { WRANGLER_COMMAND = "" } = process.env;
    if (!["dev", "types"].includes(WRANGLER_COMMAND)) {
      await requireSameInputs(problems, { accepted: accept, isDeploy: WRANGLER_COMMAND !== "" });
    }
    const app = createApp({ problems });
    const spec: Record<string, string> = {};
    for (const format of ["json", "yaml"]) {
      const response = await app.request(`/openapi.${format}`);
      if (!response.ok) throw new CommandError("A problem's code failed on one of its samples. Run: answerkey verify");
      spec[format] = await response.text();
    }
    await writeWorker(outfile, module, spec);
    print(`Wrote ${outfile}, with ${length} ${length === 1 ? "problem" : "problems"}.`);
  });
}

export function addBuild(parent: Command): void {
  parent
    .command("build")
    .description("write a Cloudflare Worker that serves your problems; a course's wrangler runs this")
    .argument("[path]", "a problem's file or folder, or a folder of them", PROBLEMS_FOLDER)
    .option("-o, --output <file>", "where to write it", "dist/worker.js")
    .option(
      "--accept <id>",
      "let this problem's inputs differ from the last deploy's; repeat it for several",
      (id, ids: string[] = []) => [...ids, id],
    )
    .action(buildWorker);
}
