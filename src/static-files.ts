/** The built files that are served, by path. No part of a request ever reaches a file name. */
export const STATIC_FILES: Record<string, string> = {
  "/": "index.html",
  "/assets/playground.css": "playground.css",
  "/assets/playground.js": "playground.js",
  "/assets/lti.css": "lti.css",
  "/assets/lti.js": "lti.js",
  "/docs": "docs.html",
  "/assets/docs.js": "docs.js",
  "/assets/icon.svg": "icon.svg",
  "/assets/swagger-ui.css": "swagger-ui.css",
  "/assets/swagger-ui-bundle.js": "swagger-ui-bundle.js",
};

export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");
