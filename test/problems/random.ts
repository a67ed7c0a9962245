/** Random inputs, and the tests that take them. */

import fc from "fast-check";
import { expect } from "vitest";
import { solve } from "../../src/index.ts";
import { postJson } from "../support.ts";

export const between = (min: number, max: number) => fc.integer({ min, max });

export const exactly = <T>(length: number, item: fc.Arbitrary<T>) =>
  fc.array(item, { minLength: length, maxLength: length });

export const upTo = <T>(maxLength: number, item: fc.Arbitrary<T>, minLength = 1) =>
  fc.array(item, { minLength, maxLength, size: "max" });

export const sides = (least: number, most: number) => fc.tuple(between(least, most), between(least, most));

/** Any shape, with single rows and single columns made common. */
export const shapes = (most: number) =>
  fc.oneof(
    { weight: 6, arbitrary: sides(2, most) },
    { weight: 1, arbitrary: fc.tuple(fc.constant(1), between(1, 2 * most)) },
    { weight: 1, arbitrary: fc.tuple(between(1, 2 * most), fc.constant(1)) },
  );

/** Each grid takes all its cells from one of the kinds, so that some are full of ties and others have none. */
export const grids = <T>(shape: fc.Arbitrary<[number, number]>, ...kinds: fc.Arbitrary<T>[]) =>
  fc.tuple(shape, fc.constantFrom(...kinds)).chain(([[rows, cols], cell]) => exactly(rows, exactly(cols, cell)));

export const gridsOf = <T>(cell: fc.Arbitrary<T>) =>
  fc.integer({ min: 1, max: 7 }).chain((cols) => {
    const row = fc.array(cell, { minLength: cols, maxLength: cols });
    return fc.array(row, { minLength: 1, maxLength: 7 });
  });

export const RUNS = { seed: 2008, numRuns: 50 };

export function expectAgreement<Input>(
  id: string,
  inputs: fc.Arbitrary<Input>,
  oracle: (input: Input, options: any) => object,
  options = {},
) {
  const property = fc.property(inputs, (input) => {
    expect(solve(id, input, options)).toEqual(oracle(input, options));
  });
  fc.assert(property, { seed: 2008, numRuns: 300 });
}

export async function explained(id: string, input: unknown, query = ""): Promise<any> {
  const response = await postJson(`/v1/problems/${id}/solve?explain=true${query}`, input);
  expect(response.status).toBe(200);
  return response.json();
}
