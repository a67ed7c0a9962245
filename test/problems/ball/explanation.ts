import fc from "fast-check";
import { expect, test } from "vitest";
import { between, explained, RUNS } from "../random.ts";

const areNeighbours = (players: number, a: number, b: number) => [1, players - 1].includes(Math.abs(a - b));

test("the examples are the first of all sequences that come back", async () => {
  const property = fc.asyncProperty(between(3, 12), between(0, 11), async (players, passes) => {
    const ring = Array.from({ length: players }, (_, index) => index + 1);
    let walks = [[1]];
    for (let pass = 0; pass < passes; pass++) {
      walks = walks.flatMap((walk) =>
        ring.filter((next) => areNeighbours(players, walk[pass], next)).map((next) => [...walk, next]),
      );
    }
    const { explanation } = await explained("ball", { players, passes });
    expect(explanation.examples).toEqual(walks.filter((walk) => walk[passes] === 1).slice(0, 20));
  });
  await fc.assert(property, RUNS);
});

test("long examples are real, distinct and in order, even where few or none exist", async () => {
  const property = fc.asyncProperty(between(3, 30), between(12, 30), async (players, passes) => {
    const { ways, explanation } = await explained("ball", { players, passes });
    const examples: number[][] = explanation.examples;
    expect(examples).toHaveLength(Math.min(20, Number(ways)));
    for (const holders of examples) {
      expect([holders.length, holders[0], holders[passes]]).toEqual([passes + 1, 1, 1]);
      expect(holders.every((holder) => holder >= 1 && holder <= players)).toBe(true);
      expect(holders.slice(1).every((holder, pass) => areNeighbours(players, holders[pass], holder))).toBe(true);
    }
    const keys = examples.map((holders) => String.fromCharCode(...holders));
    expect(keys).toEqual([...new Set(keys)].sort());
  });
  await fc.assert(property, {
    ...RUNS,
    examples: [
      [30, 29],
      [29, 29],
      [30, 30],
    ],
  });
});
