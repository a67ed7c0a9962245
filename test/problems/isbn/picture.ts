import { expect, test } from "vitest";
import { pictureOf, testUnusualPictures } from "../pictures.ts";
import { heaviest } from "./heaviest.ts";

testUnusualPictures("isbn", [
  heaviest.scales.contest?.(),
  { isbn: "0670821624" },
  { isbn: "ISBN 6 6 7 0 8 2 1 6 2 x" },
]);

test("shows the products and the division", async () => {
  const { title, texts } = await pictureOf("isbn", "0-670-82162-0");
  expect(title).toBe("It should be 0-670-82162-4");
  expect(texts.join(" ")).toContain("0 12 21 0 40 12 7 48 18 158 = 11 × 14 + 4 ≠");
});
