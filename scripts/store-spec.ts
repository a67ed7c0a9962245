import { readFile, writeFile } from "node:fs/promises";
import { parse } from "yaml";

/** Writes openapi.yaml again as JSON, for the Worker to import. As a .txt file, it costs start-up no parsing. */
export async function storeSpec(): Promise<void> {
  await writeFile("dist/openapi.txt", JSON.stringify(parse(await readFile("openapi.yaml", "utf8"))));
}
