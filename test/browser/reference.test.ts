import { test } from "./fixture.ts";
import { inputBox, textIn, visitReference } from "./playground.ts";

test("the playground leads to /docs, which makes a real call and leads back", async ({ visitor }) => {
  const page = await visitor.open("/");
  await inputBox(page).fill("1 2\nXX");
  await visitReference(page);
  await textIn(inputBox(page)).toBe("1 2\nXX");
});
