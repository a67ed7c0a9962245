import type { Command } from "commander";
import { PROBLEMS_FOLDER, withBundle } from "../course/index.ts";
import { print } from "../terminal.ts";

interface BuildFlags {
  output: string;
  accept?: string[];
}

async function buildWorker(path: string, { output: outfile, accept = [] }: BuildFlags): Promise<void> {
  const [{ compile, specifierOf }, { loadAll }, { requireSameInputs }] = [
    await import("../course/bundle.ts"),
    await import("../course/load.ts"),
    await import("../course/fingerprints.ts"),
  ];
  await withBundle(path, async (bundle) => {
    const problems = await loadAll(bundle);
    const { length } = problems;
    // Wrangler names the command that it builds for.
    const { WRANGLER_COMMAND = "" } = process.env;
    if (!["dev", "types"].includes(WRANGLER_COMMAND)) {
      await requireSameInputs(problems, { accepted: accept, isDeploy: WRANGLER_COMMAND !== "" });
    }
    const worker = [
      'import { createWorker } from "answerkey/worker";',
      'export { LtiStore } from "answerkey/worker";',
      ...bundle.files.map((file, index) => `import file${index} from ${specifierOf(file)};`),
      `export default createWorker({ problems: [${bundle.files.map((_file, index) => `file${index}`)}].flat() });`,
    ];
    // Wrangler bundles the packages, with the conditions that Workers need.
    await compile(worker.join("\n"), "answerkey", { outfile, packages: "external" });
    print(`Wrote ${outfile}, with ${length} ${length === 1 ? "problem" : "problems"}.`);
  });
}

export function addBuild(parent: Command): void {
  parent
    .command("build")
    .description("write a Cloudflare Worker that serves your problems; a course's wrangler runs this")
    .argument("[path]", "a problem's file, or a folder of them", PROBLEMS_FOLDER)
    .option("-o, --output <file>", "where to write it", "dist/worker.js")
    .option(
      "--accept <id>",
      "let this problem's inputs differ from the last deploy's; repeat it for several",
      (id, ids: string[] = []) => [...ids, id],
    )
    .action(buildWorker);
}
