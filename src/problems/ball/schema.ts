import * as z from "zod";
import { range } from "../../format/limits.ts";
import { decimalSchema, integer } from "../../format/schema.ts";

export const limits = {
  contest: { players: range(3, 30), passes: range(1, 30) },
  service: { players: range(3, 1_000_000), passes: range(0, 10_000) },
};

export type Bounds = typeof limits.service;

export const NAMES = { players: "the number of players (n)", passes: "the number of passes (m)" };

export interface Input {
  players: number;
  passes: number;
}

export function inputSchema({ players, passes }: Bounds): z.ZodType<Input> {
  return z.strictObject({ players: integer(NAMES.players, players), passes: integer(NAMES.passes, passes) });
}

export const outputSchema = z.object({ ways: decimalSchema.describe("The number of sequences, as a decimal string.") });
