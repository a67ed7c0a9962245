import type { Mistake } from "../../kit.ts";
import type { Body, Matrix } from "../../text/types.ts";
import { reachOf } from "./explain.ts";
import type { Input } from "./index.ts";
import { paintBands } from "./paint.ts";
import { layOutStacks, STACK_FIELDS } from "./solve.ts";

/** Paints every stack whole, hidden or not, going through the rows and then the columns in the given directions. */
function paintInOrder(heights: Matrix, rowsFrom: "back" | "front", colsFrom: "left" | "right"): Body {
  const [rows, cols] = [heights.length, heights[0].length];
  const stacks = new Int16Array(STACK_FIELDS * rows * cols);
  for (let row = 0; row < rows; row++) {
    const depth = rows - 1 - row;
    for (let col = 0; col < cols; col++) {
      // The painter starts from the end of the list.
      const place = (rowsFrom === "back" ? depth : row) * cols + (colsFrom === "left" ? cols - 1 - col : col);
      const base = 2 * depth;
      stacks.set([4 * col + base, base, reachOf(heights[row][col], depth) - 1, base], STACK_FIELDS * place);
    }
  }
  return paintBands({ ...layOutStacks(heights), stacks }, "\n");
}

/** The right picture, padded or cut at the top as if the back row's tallest stack had this many cubes. */
function paintAsHighAs(heights: Matrix, cubes: number): Body {
  return paintBands({ ...layOutStacks(heights), height: reachOf(cubes, heights.length - 1) }, "\n");
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "painted-front-to-back",
    hint: "Stacks at the back may be covering those in front. Where two cubes overlap, which one do you draw last?",
    print: ({ heights }) => paintInOrder(heights, "front", "left"),
  },
  {
    id: "painted-right-to-left",
    hint: "A side face may be covering the stack next to it. Draw two cubes side by side: which one hides part of the other?",
    print: ({ heights }) => paintInOrder(heights, "back", "right"),
  },
  {
    id: "first-row-in-front",
    hint: "Your rows may be in reverse. Read again which row of the input is nearest to the viewer.",
    print: ({ heights }) => paintBands(layOutStacks([...heights].reverse()), "\n"),
  },
  {
    id: "height-from-tallest-stack",
    hint: "Your picture may have empty lines at the top. Does a tall stack reach as high in the front row as in the back row?",
    print: ({ heights }) => paintAsHighAs(heights, Math.max(...heights.map((row) => Math.max(...row)))),
  },
  {
    id: "height-from-back-row",
    hint: "The top of your picture may be cut off. Is the highest point always in the back row?",
    print: ({ heights }) => paintAsHighAs(heights, Math.max(...heights[0])),
  },
];
