import { basename, extname } from "node:path";
import type { Command } from "commander";
import { MOODLE_UPLOAD_BYTES } from "../../exports/bank-size.ts";
import { pathOf } from "../../trial/api.ts";
import { Api, type ApiFlags } from "../api.ts";
import { apiCommand, type LanguageFlags, languageOption, withLine } from "../arguments.ts";
import { STANDARD_STREAM, save } from "../files.ts";
import { harmless, print, warn } from "../terminal.ts";

interface ExportFlags extends ApiFlags, LanguageFlags {
  output?: string;
}

const HELP = `
Every other flag goes to the export as its query option. With no id, or several with commas, it is a question bank.

  answerkey export seat icpc.zip --seed secret --count 30
  answerkey export seat tests.zip
  answerkey export ball,seat coderunner.xml --type multilanguage`;

function uploadNote(bytes: number): string {
  const size = `This file is ${(bytes / 1024 / 1024).toFixed(1)} MB, and many Moodle sites take uploads of at most 2 MB.`;
  return `${size} If yours refuses it, export again with a lower --count, or fewer problems.`;
}

export function addExport(parent: Command): void {
  apiCommand(parent, "export", "[id] <export>")
    .description("write a file for a judge or for Moodle, such as icpc.zip")
    .option("-o, --output <file>", "where to write it; - is standard output (default: the export's own name)")
    .addOption(languageOption())
    .addHelpText("after", HELP)
    .action(
      withLine<ExportFlags>([1, 2], async ({ operands, flags, query }, command) => {
        const [wanted, ids] = operands.toReversed() as [string, string?];
        // The guide and the API's own advice name some exports with a query, such as tests.zip?for=dmoj.
        const [name, search] = wanted.split(/\?(.*)/s);
        if (!name.includes(".")) command.error(`Found "${name}" last; expected an export, such as icpc.zip`);
        const route = `/exports/${encodeURIComponent(name)}`;
        const isBank = ids === undefined || ids.includes(",");
        const api = await Api.open(
          flags,
          ids?.split(",").map((id) => id.trim()),
        );
        const { headers, bytes } = await api.call(isBank ? `/v1${route}` : pathOf(ids, route), {
          ...Object.fromEntries(new URLSearchParams(search)),
          ...query,
          ...(flags.lang && { lang: flags.lang }),
          ...(isBank && ids && { problems: ids }),
        });
        if (flags.output === STANDARD_STREAM) return void process.stdout.write(bytes);
        const offered = /filename="(\w[^"]*)"/.exec(headers.get("Content-Disposition") ?? "")?.[1];
        const path = flags.output ?? basename(offered?.endsWith(extname(name)) ? offered : name);
        await save(path, bytes);
        print(`Wrote ${harmless(path)} (${bytes.length} bytes).`);
        if (name.endsWith(".xml") && bytes.length > MOODLE_UPLOAD_BYTES) warn(uploadNote(bytes.length));
      }),
    );
}
