import { reply } from "../http/reply.ts";
import { LTI_WORDS } from "../locales/index.ts";
import type { Language } from "../text/language.ts";
import { escapeMarkup } from "../text/markup.ts";
import type { PageData } from "./page-data.ts";

/** Any site may frame these pages: Canvas's is not its issuer, and a page holds only what its own launch gave it. */
const POLICY =
  "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; frame-src 'self'; img-src 'self'; base-uri 'none'";

/** Where the app is mounted, and what its reader speaks. */
type PageContext = { root: string; language: Language };

function page({ root, language }: PageContext, title: string, body: string, status: number): Response {
  const html = `<!doctype html>
<html lang="${language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title && `${escapeMarkup(title)} · `}answerkey</title>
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
  context: PageContext,
  status: number,
  title: string,
  message: string,
  link?: { label: string; url: string },
): Response {
  const action = link
    ? `<p><a class="button primary" target="_blank" rel="opener" href="${escapeMarkup(link.url)}">${escapeMarkup(link.label)}</a></p>`
    : "";
  return page(
    context,
    title,
    `<main class="stack message"><h1>${escapeMarkup(title)}</h1><p>${escapeMarkup(message)}</p>${action}</main>`,
    status,
  );
}

/** A page that src/web/lti draws from `data`. */
export function appPage(context: PageContext, title: string, data: PageData): Response {
  // With no "<" in it, nothing can end the element early.
  const json = JSON.stringify(data).replaceAll("<", "\\u003c");
  const body = `<noscript>${LTI_WORDS[context.language].needsScript}</noscript>
<script id="data" type="application/json">${json}</script>
<script type="module" src="${escapeMarkup(context.root)}/assets/lti.js"></script>`;
  return page(context, title, body, 200);
}
