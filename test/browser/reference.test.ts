import { test } from "./fixture.ts";
import { inputBox, textIn, visitReference } from "./playground.ts";

test("the playground leads to /docs, which makes a real call and leads back", async ({ visitor }) => {
  const page = await visitor.open("/");
  await inputBox(page).fill("my own");
  await visitReference(page);
  await textIn(inputBox(page)).toBe("my own");
});
