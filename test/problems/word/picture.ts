import { expect, test } from "vitest";
import { COLOURS } from "../../../src/svg/palette.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("word", [heaviest.scales.contest?.(), { word: "A".repeat(99) }, { word: `${"w".repeat(98)}m` }]);

test("shows a block for each letter", async () => {
  const { texts, shapes } = await pictureOf("word", "error");
  expect(texts.join(" ")).toContain("1 1 3 e o r 3 − 1 = 2");
  expect(shapes("fill", COLOURS.paleBlue)).toEqual([5]);
});
