import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { AROUND, isLowest, readGrid, sidesUpTo } from "../../judge/unseen-mistakes.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ matrix }) => sidesUpTo(8, matrix);

export const hinted: SuiteFacts["hinted"] = [
  ["2 2\n5 1\n5 5\n1 2", "NO", "row-and-column-swapped"],
  ["1 2\n1 2\n1 2", "YES", "finds-peaks"],
];

function isValley(around: number[][], outside: number) {
  return (input: string) => {
    const { grid, rest } = readGrid(input);
    return isLowest(grid, rest[0] - 1, rest[1] - 1, around, outside) ? "YES\n" : "NO\n";
  };
}

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "lower-left-neighbour-forgotten",
    witness: "2 2\n5 1\n0 5\n1 2\n",
    run: isValley(
      AROUND.filter(([down, right]) => down !== 1 || right !== -1),
      Infinity,
    ),
  },
  { id: "padded-with-1000", witness: "1 1\n1000\n1 1\n", run: isValley(AROUND, 1000) },
];
