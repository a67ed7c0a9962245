import * as z from "zod";
import type { Input } from "./solve.ts";

const MAX_EXAMPLES = 20;

export const explanationSchema = z.object({
  examples: z
    .array(z.array(z.int()))
    .max(MAX_EXAMPLES)
    .describe(
      `The first ${MAX_EXAMPLES} sequences, in lexicographic order. Each lists the m + 1 holders of the ball, numbered from 1, and starts and ends with 1.`,
    ),
});

/** Spare passes can only be used up in twos, there and back, so one of the two ways round must leave an even number. */
function canReturn(players: number, holder: number, passes: number): boolean {
  return [holder - 1, players - (holder - 1)].some((distance) => distance <= passes && (passes - distance) % 2 === 0);
}

/** The search enters no dead end, so each example costs O(passes), and finding that there are none O(1). */
export function explain({ players, passes }: Input): z.infer<typeof explanationSchema> {
  const examples: number[][] = [];
  function passTo(holder: number, before: number[]): void {
    const passesLeft = passes - before.length;
    if (examples.length === MAX_EXAMPLES || !canReturn(players, holder, passesLeft)) return;
    const holders = [...before, holder];
    if (passesLeft === 0) {
      examples.push(holders);
      return;
    }
    const neighbours = [holder === 1 ? players : holder - 1, (holder % players) + 1];
    for (const next of neighbours.sort((a, b) => a - b)) passTo(next, holders);
  }
  passTo(1, []);
  return { examples };
}
