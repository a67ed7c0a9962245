import { test, textOf } from "./fixture.ts";
import { inputBox, textIn } from "./playground.ts";

test("the playground leads to /docs, which makes a real call and leads back", async ({ visitor }) => {
  const page = await visitor.open("/");
  await inputBox(page).fill("my own");
  await page.getByRole("link", { name: "API reference" }).click();
  // Swagger UI takes seconds over a hundred operations on a busy machine, and a search by role would add more.
  page.setDefaultTimeout(45_000);
  const operation = page.locator("#operations-ball-solveBall");
  await operation.locator(".opblock-summary-control").click();
  await operation.getByRole("button", { name: "Execute" }).click();
  await textOf(operation.locator(".live-responses-table tbody")).toMatch(/^200.*"ways": "2"/s);

  await page.locator("nav").getByText("Playground").click();
  await textIn(inputBox(page)).toBe("my own");
});
