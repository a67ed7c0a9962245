import type { SuiteFacts } from "../../judge/suite-facts.ts";

export const hinted: SuiteFacts["hinted"] = [
  ["0-001-00000-0", "0-1-0-4", "leading-zeros-lost"],
  ["0-670-82162-0", "0670821624", "hyphens-lost"],
  ["0-000-00001-0", "Right", "ninth-digit-skipped"],
  ["0-000-00000-0", "0-000-00000-4", "character-codes-summed"],
];

function isbn(agrees: (given: number, remainder: number) => boolean, group: (digits: string) => string | number) {
  return (input: string) => {
    const groups = input.trim().split("-");
    const given = groups.pop();
    const remainder = [...groups.join("")].reduce((sum, digit, index) => sum + Number(digit) * (index + 1), 0) % 11;
    if (agrees(given === "X" ? 10 : Number(given), remainder)) return "Right\n";
    return `${groups.map(group).join("-")}-${"0123456789X"[remainder]}\n`;
  };
}

export const unseen: SuiteFacts["unseen"] = [
  {
    id: "groups-lose-leading-zeros",
    witness: "0-001-00000-0\n",
    run: isbn((given, remainder) => given === remainder, Number),
  },
  {
    id: "zero-passes-for-x",
    witness: "6-670-82162-0\n",
    run: isbn((given, remainder) => given === remainder || given === remainder % 10, String),
  },
];
