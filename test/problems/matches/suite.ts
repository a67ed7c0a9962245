import type { SuiteFacts } from "../../judge/suite-facts.ts";

export const isSmall: SuiteFacts["isSmall"] = ({ sticks }) => sticks <= 18;
export const inputCount = 25;

export const hinted: SuiteFacts["hinted"] = [
  ["18", "5", "order-ignored"],
  ["18", "5", "zero-left-out"],
  ["13", "0", "equal-operands-left-out"],
  ["12", "2", "signs-take-two"],
  ["18", "5", "operands-up-to-9"],
];

/** Many submissions to matches are a table, worked out beforehand. This one starts at 13 sticks. */
const matches = (table: number[]) => (input: string) => `${table[Number(input) - 13] ?? 0}\n`;

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "nothing-below-the-first-sample",
    witness: "13\n",
    run: matches([0, 2, 8, 9, 6, 9, 29, 39, 38, 65, 88, 128]),
  },
  {
    id: "table-entry-mistyped",
    witness: "21\n",
    run: matches([1, 2, 8, 9, 6, 9, 29, 39, 39, 65, 88, 128]),
  },
];
