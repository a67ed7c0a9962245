import type { Batches, Body } from "../../text/types.ts";
import { listWriter } from "../../text/writer.ts";

export function writeYesOrNo(valley: boolean): string {
  return valley ? "YES\n" : "NO\n";
}

export const writeCells: (cells: Batches) => Body = listWriter({ item: "# #\n" });
