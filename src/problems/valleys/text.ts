import { type Batches, type Body, listWriter } from "../../kit.ts";

export function writeYesOrNo(valley: boolean): string {
  return valley ? "YES\n" : "NO\n";
}

export const writeCells: (cells: Batches) => Body = listWriter({ item: "# #\n" });
