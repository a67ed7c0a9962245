/** What both valley problems are tried on. */

import fc from "fast-check";
import { gridOf } from "../../../src/problems/shared.ts";
import { between, grids, shapes } from "../random.ts";

export const BOWL = "9 5 5 / 9 4 5 / 8 7 6";

export const matrices = grids(
  shapes(7),
  between(0, 2),
  between(-9, 9),
  fc.integer(),
  fc.constantFrom(-(2 ** 31), 2 ** 31 - 1),
);

const LOWEST = -(2 ** 31);

export const wideValues = (side: number) => gridOf(side, side, (row, col) => LOWEST + ((row * 7 + col * 13) % 31));
