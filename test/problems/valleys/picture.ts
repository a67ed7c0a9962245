import { expect, test } from "vitest";
import { gridOf } from "../../../src/problems/shared.ts";
import { COLOURS } from "../../../src/svg/palette.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";
import { wideValues } from "./matrices.ts";

testUnusualPictures("valleys", [
  heaviest.scales.contest?.(),
  ...[1, 10, 20, 50].map((side) => ({ matrix: wideValues(side) })),
]);

test.each([
  ["", "has (2,2).", 1],
  ["&neighbours=4", "has (1,1), (2,2).", 2],
  ["&borders=exclude", "has none.", 0],
])("shows those under the options %j", async (query, ending, count) => {
  const { description, shapes } = await pictureOf("valleys", "2 2\n1 5\n5 0\n", query);
  expect(description).toContain(ending);
  expect(shapes("stroke", COLOURS.orange).slice(0, -1)).toEqual(count > 0 ? [count] : []);
});

test("shows every contest value, and a note when longer ones don't fit", async () => {
  const { texts } = await pictureOf("valleys", { matrix: gridOf(50, 50, () => -1000) });
  expect(texts.filter((text) => text === "-1000")).toHaveLength(2500);
  expect((await pictureOf("valleys", { matrix: wideValues(50) })).description).toContain("left out");
});
