import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Inputs, type ProblemId, sortablePermutation } from "../../scripts/heaviest.ts";
import { solve } from "../../src/index.ts";
import { problems } from "../../src/problems/index.ts";
import type { Cell } from "../../src/text/types.ts";
import {
  matchesFromTheLeft,
  messageByCubicDp,
  oracles,
  range,
  twostackByConflictGraph,
  type ValleyOptions,
} from "./oracles.ts";

const between = (min: number, max: number) => fc.integer({ min, max });
const exactly = <T>(length: number, item: fc.Arbitrary<T>) => fc.array(item, { minLength: length, maxLength: length });
const upTo = <T>(maxLength: number, item: fc.Arbitrary<T>, minLength = 1) =>
  fc.array(item, { minLength, maxLength, size: "max" });

const sides = (least: number, most: number) => fc.tuple(between(least, most), between(least, most));

/** Any shape, with single rows and single columns made common. */
const shapes = (most: number) =>
  fc.oneof(
    { weight: 6, arbitrary: sides(2, most) },
    { weight: 1, arbitrary: fc.tuple(fc.constant(1), between(1, 2 * most)) },
    { weight: 1, arbitrary: fc.tuple(between(1, 2 * most), fc.constant(1)) },
  );

/** Each grid takes all its cells from one of the kinds, so that some are full of ties and others have none. */
const grids = <T>(shape: fc.Arbitrary<[number, number]>, ...kinds: fc.Arbitrary<T>[]) =>
  fc.tuple(shape, fc.constantFrom(...kinds)).chain(([[rows, cols], cell]) => exactly(rows, exactly(cols, cell)));

const matrices = grids(
  shapes(7),
  between(0, 2),
  between(-9, 9),
  fc.integer(),
  fc.constantFrom(-(2 ** 31), 2 ** 31 - 1),
);
const kindnesses = [between(0, 1), between(0, 9), between(0, 10_000), fc.constantFrom(0, 0, 0, 0, 10_000)];
const coordinates = fc.oneof({ weight: 9, arbitrary: between(-1, 10) }, { weight: 1, arbitrary: fc.maxSafeInteger() });

const rooms = sides(1, 6).chain(([rows, cols]) => {
  const seats = range(1, rows).flatMap((row) => range(1, cols).map((col): Cell => [row, col]));
  const neighbours = seats.flatMap((a) =>
    seats.filter((b) => Math.hypot(a[0] - b[0], a[1] - b[1]) === 1).map((b): [Cell, Cell] => [a, b]),
  );
  return fc.record({
    rows: fc.constant(rows),
    cols: fc.constant(cols),
    rowAisles: between(0, rows - 1),
    colAisles: between(0, cols - 1),
    pairs: neighbours.length === 0 ? fc.constant([]) : upTo(25, fc.constantFrom(...neighbours), 0),
  });
});

const isbns = fc
  .tuple(exactly(9, fc.tuple(between(0, 9), fc.constantFrom("", "", "-"))), fc.constantFrom(..."0123456789X"))
  .map(([digits, check]) => digits.flat().join("") + check);

const words = fc
  .constantFrom("ab", "aaaaaabc", "aAzZm", "abcdefghijklmnopqrstuvwxyz")
  .chain((alphabet) => upTo(150, fc.constantFrom(...alphabet)))
  .map((letters) => letters.join(""));

const smallInputs: { [Id in ProblemId]: fc.Arbitrary<Inputs[Id]> } = {
  bishops: grids(shapes(9), fc.constantFrom(..."X."), fc.constantFrom(..."X....."), fc.constantFrom(..."XXXX.")).map(
    (rows) => ({ board: rows.map((row) => row.join("")) }),
  ),
  knight: fc.record({ row: coordinates, col: coordinates }),
  "is-valley": matrices.chain((matrix) =>
    fc.record({ matrix: fc.constant(matrix), row: between(1, matrix.length), col: between(1, matrix[0].length) }),
  ),
  valleys: fc.record({ matrix: matrices }),
  isbn: fc.record({ isbn: isbns }),
  seat: rooms,
  ball: fc.record({ players: between(3, 40), passes: between(0, 150) }),
  drawing: fc.record({ heights: grids(shapes(7), between(1, 2), between(1, 6), fc.constantFrom(1, 1, 1, 2, 15)) }),
  word: fc.record({ word: words }),
  matches: fc.record({ sticks: between(0, 20) }),
  message: fc.record({ grid: grids(shapes(5), ...kindnesses) }),
  twostack: between(1, 11).chain((length) =>
    fc.record({ permutation: fc.shuffledSubarray(range(1, length), { minLength: length }) }),
  ),
};

function expectAgreement<Id extends ProblemId>(
  id: Id,
  inputs: fc.Arbitrary<Inputs[Id]>,
  oracle = oracles[id],
  options: ValleyOptions = {},
) {
  const property = fc.property(inputs, (input) => {
    expect(solve(id, input, options)).toEqual(oracle(input, options));
  });
  fc.assert(property, { seed: 2008, numRuns: 300 });
}

test("every problem in the registry has an oracle", () => {
  expect(Object.keys(oracles).sort()).toEqual(problems.map(({ id }) => id).sort());
});

test.each(Object.keys(oracles) as ProblemId[])("%s agrees with its brute force", (id) => {
  expectAgreement(id, smallInputs[id]);
});

describe.each(["is-valley", "valleys"] as const)("%s", (id) => {
  test.each<ValleyOptions>([
    { neighbours: "8", borders: "include" },
    { neighbours: "8", borders: "exclude" },
    { neighbours: "4", borders: "include" },
    { neighbours: "4", borders: "exclude" },
  ])("agrees with its brute force under %j", (options) => {
    expectAgreement(id, smallInputs[id], oracles[id], options);
  });
});

test("knight is right on every square of the board, and all around it", () => {
  for (const row of range(-2, 11)) {
    for (const col of range(-2, 11)) expect(solve("knight", { row, col })).toEqual(oracles.knight({ row, col }));
  }
});

describe("ball", () => {
  test("agrees with the ring DP on every small input", () => {
    for (const players of range(3, 32)) {
      for (const passes of range(0, 32)) {
        expect(solve("ball", { players, passes }), `${players} ${passes}`).toEqual(oracles.ball({ players, passes }));
      }
    }
  });

  test.each([
    { players: 3, passes: 9999 },
    { players: 7, passes: 10_000 },
    { players: 301, passes: 1001 },
  ])("is exact for %j", (input) => {
    expect(solve("ball", input)).toEqual(oracles.ball(input));
  });

  test("counts only balanced sequences when the ring is too large to go round", () => {
    const factorial = (last: number) => range(1, last).reduce((product, factor) => product * BigInt(factor), 1n);
    const balanced = factorial(10_000) / factorial(5000) ** 2n;
    expect(solve("ball", { players: 1_000_000, passes: 10_000 })).toEqual({ ways: String(balanced) });
    expect(solve("ball", { players: 10_000, passes: 10_000 })).toEqual({ ways: String(balanced + 2n) });
  });
});

describe("matches", () => {
  const published = [...range(0, 12).map(() => 0), 1, 2, 8, 9, 6, 9, 29, 39, 38, 65, 88, 128, 194, 323];

  test.each([
    ["the solver", (input: Inputs["matches"]) => solve("matches", input)],
    ["the enumeration", oracles.matches],
    ["the count from the left", matchesFromTheLeft],
  ])("%s gives the reference counts for 0 to 26 sticks", (_, count) => {
    expect(range(0, 26).map((sticks) => count({ sticks }))).toEqual(published.map((value) => ({ count: `${value}` })));
  });

  test("gives the reference count for 100 sticks", () => {
    expect(solve("matches", { sticks: 100 })).toEqual({ count: "31717725459730" });
    expect(matchesFromTheLeft({ sticks: 100 })).toEqual({ count: "31717725459730" });
  });

  test.each([27, 28, 29])("agrees with the enumeration for %i sticks", (sticks) => {
    expect(solve("matches", { sticks })).toEqual(oracles.matches({ sticks }));
  });

  test.each([30, 51, 119, 120, 257])("agrees with the count from the left for %i sticks", (sticks) => {
    expect(solve("matches", { sticks })).toEqual(matchesFromTheLeft({ sticks }));
  });
});

describe("message", () => {
  test("agrees with the cubic DP on mid-size grids", () => {
    expectAgreement("message", fc.record({ grid: grids(sides(2, 30), ...kindnesses) }), messageByCubicDp);
  });
});

describe("twostack", () => {
  function permutationsOf(length: number): number[][] {
    if (length === 0) return [[]];
    return permutationsOf(length - 1).flatMap((rest) =>
      range(0, length - 1).map((at) => rest.toSpliced(at, 0, length)),
    );
  }

  test.each(range(1, 7))("gives the search's answer on every permutation of %i", (length) => {
    for (const permutation of permutationsOf(length)) {
      expect(solve("twostack", { permutation }), permutation.join(" ")).toEqual(oracles.twostack({ permutation }));
    }
  });

  test("finds the reference number of sortable permutations of 1 to 8", () => {
    const isSortable = (permutation: number[]) =>
      (solve("twostack", { permutation }) as { sortable: boolean }).sortable;
    const counts = range(1, 8).map((length) => permutationsOf(length).filter(isSortable).length);
    expect(counts).toEqual([1, 2, 6, 23, 103, 513, 2760, 15_741]);
  });

  const sortables = (least: number, most: number) =>
    fc
      .tuple(between(least, most), between(1, 2 ** 30), between(30, 80))
      .map(([length, seed, pushPercent]) => sortablePermutation(length, seed, pushPercent));

  test("gives the search's answer on sortable permutations of 8 to 14", () => {
    expectAgreement("twostack", sortables(8, 14));
  });

  test("agrees with the conflict graph on mid-size sortable permutations", () => {
    expectAgreement("twostack", sortables(15, 250), twostackByConflictGraph);
  });

  test("agrees with the conflict graph when one swap may have made a permutation unsortable", () => {
    const nearlySortable = fc.tuple(sortables(15, 120), fc.nat(), between(1, 8)).map(([{ permutation }, at, gap]) => {
      const first = at % (permutation.length - gap);
      return { permutation: permutation.with(first, permutation[first + gap]).with(first + gap, permutation[first]) };
    });
    expectAgreement("twostack", nearlySortable, twostackByConflictGraph);
  });
});
