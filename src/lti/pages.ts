import { reply } from "../http/reply.ts";
import { escapeMarkup } from "../text/markup.ts";
import type { PageData } from "./page-data.ts";

/** Any site may frame these pages: Canvas's is not its issuer, and a page holds only what its own launch gave it. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src 'self'; base-uri 'none'";

function page(root: string, title: string, body: string, status: number): Response {
  const html = `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeMarkup(title)} · answerkey</title>
<link rel="icon" href="${escapeMarkup(root)}/assets/icon.svg">
<link rel="stylesheet" href="${escapeMarkup(root)}/assets/lti.css">
</head>
<body>
${body}
</body>
</html>
`;
  return reply(
    html,
    { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": POLICY, "Cache-Control": "no-store" },
    status,
  );
}

/** A page that needs no script. Its link opens a new window. */
export function messagePage(
  root: string,
  status: number,
  title: string,
  message: string,
  link?: { label: string; url: string },
): Response {
  const action = link
    ? `<p><a class="button primary" target="_blank" rel="opener" href="${escapeMarkup(link.url)}">${escapeMarkup(link.label)}</a></p>`
    : "";
  return page(
    root,
    title,
    `<main class="stack message"><h1>${escapeMarkup(title)}</h1><p>${escapeMarkup(message)}</p>${action}</main>`,
    status,
  );
}

/** A page that src/web/lti draws from `data`. */
export function appPage(root: string, title: string, data: PageData): Response {
  // With no "<" in it, nothing can end the element early.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const body = `<noscript>This page needs JavaScript.</noscript>
<script id="data" type="application/json">${json}</script>
<script src="${escapeMarkup(root)}/assets/lti.js"></script>`;
  return page(root, title, body, 200);
}
