/** Works the tab "Run my program" by script, which Playwright's and Puppeteer's pages and frames can all do. */
import { deflateSync } from "node:zlib";

export interface Scripted {
  evaluate(script: string): Promise<unknown>;
}

export interface Attempted {
  program: string;
  language?: "python" | "javascript";
  problem?: string;
  /** With one, the program runs on that alone. */
  input?: string;
}

export interface Shown {
  /** All the report's text. */
  text: string;
  /** Each box of it, by its label. */
  boxes: Record<string, string>;
  /** The editor's marked line. */
  marked?: string;
  /** From the press to the report. */
  seconds: number;
}

export function linkTo({ program, language = "python", problem = "ball", input }: Attempted): string {
  const texts = { "my-program": program, "my-language": language, ...(input !== undefined && { input }) };
  const packed = Object.entries(texts).map(([name, text]) => `${name}=${deflateSync(text).toString("base64url")}`);
  return `#problem=${problem}&${packed.join("&")}`;
}

/** Follows a link within the page, so Python is loaded only once. The page must be in English. */
export function tryProgram(page: Scripted, attempted: Attempted): Promise<Shown> {
  const label = attempted.input === undefined ? "Test my program" : "Run on my input";
  // As text, since tsx would put calls of its own helpers into a function.
  const script = `(async (fragment, label) => {
    const until = async (find) => {
      while (!find()) await new Promise((resolve) => setTimeout(resolve, 10));
      return find();
    };
    const button = () => [...document.querySelectorAll("button")].find((each) => each.textContent === label);
    const before = button();
    history.pushState(null, "", fragment);
    dispatchEvent(new PopStateEvent("popstate"));
    await until(() => button() && button() !== before);
    const start = performance.now();
    button().click();
    const report = document.querySelector("[aria-label=Report]");
    await until(() => report.textContent);
    const seconds = (performance.now() - start) / 1000;
    const boxes = [...report.querySelectorAll(".scroller")].map((box) => [box.getAttribute("aria-label"), box.textContent]);
    const marked = document.querySelector(".code-view").shadowRoot.querySelector(".error-line")?.textContent;
    return { text: report.textContent, boxes: Object.fromEntries(boxes), marked, seconds };
  })(${JSON.stringify(linkTo(attempted))}, "${label}")`;
  return page.evaluate(script) as Promise<Shown>;
}
