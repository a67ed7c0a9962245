import { expect, test } from "vitest";
import { gridOf } from "../../../src/problems/shared.ts";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("message", [
  heaviest.scales.contest?.(),
  { grid: [[7]] },
  { grid: gridOf(50, 1, () => 10_000) },
  { grid: gridOf(50, 50, () => 10_000) },
]);

test("shows what each route collects", async () => {
  const { title, description } = await pictureOf("message", "2 3\n1 3 9\n2 8 4\n");
  expect(title).toBe("The best total is 27");
  expect(description).toMatch(/note collects 12 .* reply 10 .* 5 in the corners/);
});
