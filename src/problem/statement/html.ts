import { escapeMarkup } from "../../text/markup.ts";
import { renderInline, type Statement } from "./index.ts";
import type { Block } from "./wording.ts";

const STYLE = `:root { color-scheme: light dark }
body { max-width: 46rem; margin: 2rem auto; padding: 0 1rem; font: 1rem/1.55 system-ui, sans-serif }
pre { margin: 0; line-height: 1.2; overflow-x: auto }
table { width: 100%; table-layout: fixed; border-collapse: collapse }
th, td { padding: 0.5rem; border: 1px solid #888; text-align: left; vertical-align: top }`;

function inline(text: string): string {
  return renderInline(text, escapeMarkup, (code) => `<code>${escapeMarkup(code)}</code>`);
}

function block(content: Block): string {
  if (typeof content === "string") return `<p>${inline(content)}</p>`;
  if ("list" in content) return `<ul>${content.list.map((item) => `<li>${inline(item)}</li>`).join("")}</ul>`;
  return `<pre>${escapeMarkup(content.pre)}</pre>`;
}

function samplesSection({ labels, samples }: Statement): string[] {
  if (samples.length === 0) return [];
  const rows = samples.map(
    ({ input, output }) =>
      `<tr><td>${block({ pre: input })}</td><td>${output ? block({ pre: output }) : labels.empty}</td></tr>`,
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
  const { language, title, task, sections, credit } = statement;
  const parts = [
    `<article class="statement" lang="${language}">`,
    `<h1>${inline(title)}</h1>`,
    ...task.map(block),
    ...sections.flatMap(({ heading, blocks }) => [`<h2>${heading}</h2>`, ...blocks.map(block)]),
    ...samplesSection(statement),
    `<p class="credit">${inline(credit)}</p>`,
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
