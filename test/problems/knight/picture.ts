import { expect, test } from "vitest";
import { COLOURS } from "../../../src/svg/palette.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("knight", [
  heaviest.scales.contest?.(),
  { row: Number.MIN_SAFE_INTEGER, col: Number.MAX_SAFE_INTEGER },
]);

test("shows the moves, and a cross for each other jump", async () => {
  const { texts, shapes } = await pictureOf("knight", "2 8");
  expect(texts.filter((text) => /^\d,\d$/.test(text))).toEqual(["1,6", "3,6", "4,7"]);
  expect(shapes("stroke", COLOURS.red)[0]).toBe(5);
  expect((await pictureOf("knight", "1 9")).title).toBe("Invalid position");
});
