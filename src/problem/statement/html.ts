import { Marked } from "marked";
import { escapeMarkup } from "../../text/markup.ts";
import type { Statement } from "./index.ts";

const STYLE = `:root { color-scheme: light dark }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.55 system-ui, sans-serif }
pre { margin: 0; line-height: 1.2; overflow-x: auto }
table { width: 100%; table-layout: fixed; border-collapse: collapse }
th, td { padding: 0.5rem; border: 1px solid #888; text-align: left; vertical-align: top }`;

const SAFE_ADDRESS = /^(https?:|mailto:|data:image\/)/i;

function pre(text: string): string {
  return `<pre>${escapeMarkup(text)}</pre>`;
}

/** A statement goes into other people's pages, so HTML in it stays text, and a link can't hold a script. */
export const markdown: Marked = new Marked({
  tokenizer: { html: () => undefined, tag: () => undefined, del: () => undefined },
  renderer: {
    code: ({ text }) => `${pre(text)}\n`,
    link: ({ href, text }) => !SAFE_ADDRESS.test(href) && escapeMarkup(text),
    image: ({ href, text }) => !SAFE_ADDRESS.test(href) && escapeMarkup(text),
  },
});

function toHtml(body: string): string {
  const html = markdown.parse(body, { async: false });
  return html.replace(/(?<=<ul>|<\/li>)\n|\n$/g, "").replaceAll("&#39;", "'");
}

function samplesSection({ labels, samples }: Statement): string[] {
  if (samples.length === 0) return [];
  const rows = samples.map(
    ({ input, output }) => `<tr><td>${pre(input)}</td><td>${output ? pre(output) : labels.empty}</td></tr>`,
  );
  return [
    `<h2>${labels.samples}</h2>`,
    `<table class="samples"><thead><tr><th scope="col">${labels.input}</th><th scope="col">${labels.output}</th></tr></thead><tbody>`,
    ...rows,
    "</tbody></table>",
  ];
}

/** One `<article>` with no style, to go inside another page. */
export function toHtmlFragment(statement: Statement): string {
  const { language, title, body, credit } = statement;
  const parts = [
    `<article class="statement" lang="${language}">`,
    `<h1>${escapeMarkup(title)}</h1>`,
    toHtml(body),
    ...samplesSection(statement),
    ...(credit ? [`<p class="credit">${escapeMarkup(credit)}</p>`] : []),
    "</article>",
  ];
  return `${parts.join("\n")}\n`;
}

/** A page that needs no other file. */
export function toHtmlPage(statement: Statement): string {
  return `<!doctype html>
<html lang="${statement.language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${escapeMarkup(statement.title)}</title>
<style>
${STYLE}
</style>
</head>
<body>
<main>
${toHtmlFragment(statement)}</main>
</body>
</html>
`;
}
