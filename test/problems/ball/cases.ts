import fc from "fast-check";
import { expect, test } from "vitest";
import { solve } from "../../../src/index.ts";
import { builtIn } from "../../../src/problems/index.ts";
import { answer, limit, testHeaviest, testLimits } from "../limits.ts";
import { range } from "../lists.ts";
import { between, expectAgreement } from "../random.ts";
import { testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest } from "./heaviest.ts";
import { ball } from "./oracle.ts";

testSamples("ball", [
  { name: "the published sample", text: ["3 3", "2"], json: [{ players: 3, passes: 3 }, { ways: "2" }] },
  { name: "no passes is one sequence", text: ["3 0", "1"], json: [{ players: 3, passes: 0 }, { ways: "1" }] },
]);

testLimits("ball", heaviest, [
  limit("players", { service: [3, 1_000_000], contest: [3, 30] }, (players) => ({ players, passes: 6 })),
  limit("passes", { service: [0, 10_000], contest: [1, 30] }, (passes) => ({ players: 5, passes })),
]);

// After an odd number of passes among four, exactly one of the two last passes reaches the first player.
testHeaviest("ball", heaviest, () => answer([2n ** 9999n], { ways: String(2n ** 9999n) }));

testStatement(builtIn.ball, ["3 ≤ `n` ≤ 30", "1 ≤ `m` ≤ 30"]);

test("agrees with its brute force", () => {
  expectAgreement("ball", fc.record({ players: between(3, 40), passes: between(0, 150) }), ball);
});

test("agrees with the ring DP on every small input", () => {
  for (const players of range(3, 32)) {
    for (const passes of range(0, 32)) {
      expect(solve("ball", { players, passes }), `${players} ${passes}`).toEqual(ball({ players, passes }));
    }
  }
});

test.each([
  { players: 3, passes: 9999 },
  { players: 7, passes: 10_000 },
  { players: 301, passes: 1001 },
])("is exact for %j", (input) => {
  expect(solve("ball", input)).toEqual(ball(input));
});

test("counts only balanced sequences when the ring is too large to go round", () => {
  const factorial = (last: number) => range(1, last).reduce((product, factor) => product * BigInt(factor), 1n);
  const balanced = factorial(10_000) / factorial(5000) ** 2n;
  expect(solve("ball", { players: 1_000_000, passes: 10_000 })).toEqual({ ways: String(balanced) });
  expect(solve("ball", { players: 10_000, passes: 10_000 })).toEqual({ ways: String(balanced + 2n) });
});
