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
  "/assets/run/playground-run-panel.js": "run/playground-run-panel.js",
  "/assets/run/lti-program-panel.js": "run/lti-program-panel.js",
  "/assets/run/lti-class-view.js": "run/lti-class-view.js",
  "/assets/run/lti-picker.js": "run/lti-picker.js",
  "/assets/run/sandbox.html": "run/sandbox.html",
  "/assets/run/javascript.js": "run/javascript.js",
  "/assets/run/python.js": "run/python.js",
  "/assets/run/python.wasm": "run/python.wasm",
  "/assets/run/python-library.zip": "run/python-library.zip",
};

export const PAGE_POLICY = [
  "default-src 'none'",
  "script-src 'self'",
  "style-src 'self'",
  "connect-src 'self'",
  "frame-src 'self'",
  "img-src 'self' data: blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join("; ");

/** What the editor and the runner need. Pages ask for each with its version in the query, so it can be kept for good. */
export const RUN_FOLDER = "/assets/run/";

/**
 * `sandbox` gives the frame an opaque origin, however it is opened. It and its workers may run any code, but no source
 * names a host, so they can reach none. Any page may frame it, since an LMS is among its ancestors.
 */
const SANDBOX_POLICY =
  "sandbox allow-scripts; default-src 'none'; script-src 'unsafe-inline' 'unsafe-eval' data:; worker-src data:";

export const RUN_HEADERS = {
  "Cache-Control": "public, max-age=31536000, immutable",
  "Content-Security-Policy": SANDBOX_POLICY,
};
