import type { SuiteFacts } from "../../judge/suite-facts.ts";
import { lines, numbers, offsets } from "../../judge/unseen-mistakes.ts";

export const hinted: SuiteFacts["hinted"] = [
  ["2 8", "6 1\n6 3\n7 4", "row-and-column-swapped"],
  ["0 1", "1 3\n2 2", "starts-on-zero"],
  ["1 1", "0 3\n2 3\n3 0\n3 2", "lands-on-zero"],
  ["6 1", "4 2\n5 3\n7 3", "never-lands-on-eight"],
  ["0 1", "Invalid position\n1 3\n2 2", "goes-on-when-invalid"],
];

const onBoard = (row: number, col: number) => row >= 1 && row <= 8 && col >= 1 && col <= 8;
const JUMPS = offsets(2).filter(([down, right]) => Math.abs(down * right) === 2);

function knight(valid: typeof onBoard, allowed: (row: number, down: number, right: number) => boolean) {
  return (input: string) => {
    const [row, col] = numbers(input);
    if (!valid(row, col)) return "Invalid position\n";
    const jumps = JUMPS.filter(([down, right]) => onBoard(row + down, col + right) && allowed(row, down, right));
    return lines(jumps.map(([down, right]) => `${row + down} ${col + right}`));
  };
}

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "column-has-no-lower-bound",
    witness: "4 0\n",
    run: knight(
      (row, col) => row >= 1 && row <= 8 && col <= 8,
      () => true,
    ),
  },
  {
    id: "one-of-eight-guards-is-strict",
    witness: "6 4\n",
    run: knight(onBoard, (row, down, right) => down !== 2 || right !== -1 || row + 2 < 8),
  },
];
