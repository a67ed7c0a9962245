import type { Body, Mistake } from "../../kit.ts";
import { type Matrix, withHints } from "../shared.ts";
import { linesUpTo } from "./explain.ts";
import { paintBands } from "./paint.ts";
import { type Input, layOutStacks } from "./solve.ts";
import { hints } from "./words.ts";

/** The right picture, padded or cut at the top as if the back row's tallest stack had this many cubes. */
function paintAsHighAs(heights: Matrix, cubes: number): Body {
  return paintBands({ ...layOutStacks(heights), height: linesUpTo(cubes, heights.length - 1) }, "\n");
}

/** A cube with the rectangle around it, bottom line first. */
const STAMP = ["+---+..", "|   |/.", "|   | +", "+---+ |", "./   /|", "..+---+"];
const [DOT, SPACE, LF] = [46, 32, 10];

/** How a program stamps its cubes. Each field defaults to the right way. */
interface Stamping {
  frontFirst?: boolean;
  rightFirst?: boolean;
  withDots?: boolean;
}

/** The character that a stack's cubes leave this many lines above its base, or a dot if they leave none. */
function stampedAt(cubes: number, up: number, offset: number, withDots?: boolean): number {
  const topCube = 3 * cubes - 3;
  const line = up < topCube ? up % 3 : up - topCube;
  const character = STAMP[line].charCodeAt(offset);
  const showsCubeBelow = character === DOT && !withDots && line < 3 && up >= 3;
  return showsCubeBelow ? STAMP[line + 3].charCodeAt(offset) : character;
}

/**
 * Takes the stacks in reverse, so that each character is painted once. A union-find in each column of the screen skips
 * those that are painted already. About O(cells + output).
 */
function stamp(heights: Matrix, { frontFirst, rightFirst, withDots }: Stamping): Body {
  const [rows, cols] = [heights.length, heights[0].length];
  const { width, height } = layOutStacks(heights);
  const canvas = new Uint8Array(height * (width + 1)).fill(DOT);
  for (let end = width; end < canvas.length; end += width + 1) canvas[end] = LF;
  // For each line of each column, how far up to look for one that is free.
  const skips = new Int16Array(width * (height + 1));
  for (let place = 0; place < rows * cols; place++) {
    const [turn, step] = [Math.floor(place / cols), place % cols];
    const depth = frontFirst ? rows - 1 - turn : turn;
    const col = rightFirst ? step : cols - 1 - step;
    const cubes = heights[rows - 1 - depth][col];
    for (let offset = 0, x = 4 * col + 2 * depth; offset < 7; offset++, x++) {
      const base = x * (height + 1) + 2 * depth;
      for (let up = 0; up < 3 * cubes + 3; ) {
        const skip = skips[base + up];
        if (skip > 0) {
          skips[base + up] += skips[base + up + skip];
          up += skips[base + up];
          continue;
        }
        const character = stampedAt(cubes, up, offset, withDots);
        if (withDots || character !== DOT) {
          canvas[(height - 1 - 2 * depth - up) * (width + 1) + x] = character;
          skips[base + up] = 1;
        }
        up++;
      }
    }
  }
  return [canvas];
}

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "painted-front-to-back": ({ heights }) => stamp(heights, { frontFirst: true }),
  "painted-right-to-left": ({ heights }) => stamp(heights, { rightFirst: true }),
  "first-row-in-front": ({ heights }) => paintBands(layOutStacks([...heights].reverse()), "\n"),
  "height-from-tallest-stack": ({ heights }) =>
    paintAsHighAs(heights, Math.max(...heights.map((row) => Math.max(...row)))),
  "height-from-back-row": ({ heights }) => paintAsHighAs(heights, Math.max(...heights[0])),
  *"spaces-for-dots"({ heights }): Generator<Uint8Array> {
    for (const band of paintBands(layOutStacks(heights), "\n")) {
      let length = 0;
      for (let at = 0; at < band.length; at++) {
        // Spaces at a line's end are dropped from a program's output before it is compared.
        if (band[at] === LF) while (band[length - 1] === SPACE) length--;
        band[length++] = band[at] === DOT ? SPACE : band[at];
      }
      yield band.subarray(0, length);
    }
  },
  "corner-dots-painted": ({ heights }) => stamp(heights, { withDots: true }),
  "upside-down": ({ heights }): string => {
    const bands = Array.from(paintBands(layOutStacks(heights), "\n"), (band) => new TextDecoder().decode(band));
    return `${bands.join("").split("\n").reverse().slice(1).join("\n")}\n`;
  },
});
