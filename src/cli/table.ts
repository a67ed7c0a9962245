import stringWidth from "string-width";
import { harmless } from "./terminal.ts";

/** Rows of any text, in aligned columns. */
export function table(rows: string[][]): string {
  const cells = rows.map((row) => row.map((cell) => harmless(cell).replace(/\s+/g, " ")));
  const widths = cells[0]?.map((_cell, column) => Math.max(...cells.map((row) => stringWidth(row[column]))));
  const padded = (cell: string, column: number): string => cell + " ".repeat(widths[column] - stringWidth(cell));
  return cells.map((row) => row.map(padded).join("  ").trimEnd()).join("\n");
}
