import axe from "axe-core";
import type { Frame, Page } from "playwright-core";

async function violationsIn(page: Page | Frame): Promise<axe.Result[]> {
  // The page's policy would refuse a script element, but does not bind the debugger.
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>(
    "axe.run({ resultTypes: ['violations'], preload: false })",
  );
  return violations;
}

function describe({ id, nodes }: axe.Result): string {
  return `${id}: ${nodes.map(({ target }) => target).join(", ")}`;
}

/** Each fault that axe-core finds, with the elements that have it. */
export async function axeFaults(page: Page | Frame): Promise<string[]> {
  return (await violationsIn(page)).map(describe);
}
