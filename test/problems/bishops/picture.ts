import { expect, test } from "vitest";
import { listOf } from "../../../src/format/arrays.ts";
import { COLOURS } from "../../../src/svg/palette.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("bishops", [
  heaviest.scales.contest?.(),
  { board: listOf(20, () => "x".repeat(20)) },
  { board: listOf(50, () => "X") },
]);

test("shows the threatened pieces and the safe one", async () => {
  const { title, shapes } = await pictureOf("bishops", "4 5\n...X.\n..X..\n...XX\nX....\n");
  expect(title).toBe("6 threats");
  expect([shapes("fill", COLOURS.ink)[0], shapes("fill", COLOURS.paper)[0]]).toEqual([4, 1]);
});
