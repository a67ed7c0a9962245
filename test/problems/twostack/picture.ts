import { expect, test } from "vitest";
import { listOf } from "../../../src/format/arrays.ts";
import { COLOURS } from "../../../src/svg/palette.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("twostack", [heaviest.scales.contest?.(), { permutation: listOf(1000, (index) => 1000 - index) }]);

test("shows the operations, or why there are none", async () => {
  const sorted = await pictureOf("twostack", "3\n2 3 1\n");
  expect(sorted.texts.join(" ")).toContain("operation a c a b b d");
  expect([sorted.shapes("fill", COLOURS.paleBlue), sorted.shapes("fill", COLOURS.paleOrange)]).toEqual([[2], [1]]);
  expect((await pictureOf("twostack", "4\n2 3 4 1\n")).texts).toContain(
    "4 would bury 2, which is still waiting for 1.",
  );
});
