import { expect, test } from "vitest";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("ball", [heaviest.scales.contest?.(), { players: 3, passes: 0 }, { players: 30, passes: 30 }]);

test("shows the ways to each player, and the sequences", async () => {
  const { title, texts } = await pictureOf("ball", "3 3");
  expect(title).toBe("2 ways back to player 1");
  expect(texts.join(" ")).toContain("1 2 3 2 3 3 3 passes");
  expect(texts.filter((text) => text.includes("→"))).toEqual(["1→2→3→1", "1→3→2→1"]);
});
