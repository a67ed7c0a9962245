import type { Context } from "hono";
import { html } from "hono/html";
import { HTTPException } from "hono/http-exception";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import type { Site } from "./site.ts";

/** Ends the request with `message` unless the rule holds. */
export function demand(rule: unknown, message: string, status: ContentfulStatusCode = 400): asserts rule {
  if (!rule) throw new HTTPException(status, { message });
}

export function demandValues(found: Record<string, unknown>, wanted: Record<string, unknown>): void {
  for (const [name, value] of Object.entries(wanted)) {
    demand(JSON.stringify(found[name]) === JSON.stringify(value), `${name} must be ${value}`);
  }
}

export function demandScope(site: Site, { req }: Context, scope: string): void {
  const token = req.header("Authorization")?.replace(/^Bearer /, "") ?? "";
  demand(site.accessTokens.get(token)?.includes(scope), "bad token", 401);
}

export function autoPost(action: string, fields: Record<string, string>) {
  const inputs = Object.entries(fields).map(
    ([name, value]) => html`<input type="hidden" name="${name}" value="${value}">`,
  );
  return html`<!doctype html><form method="post" action="${action}">${inputs}</form><script>document.forms[0].submit()</script>`;
}

/** A page of the LMS around `url`. Its title tells when the tool has asked to be closed. */
export function framing(url: string) {
  return html`<!doctype html>
<html lang="en"><title>Course</title><link rel="icon" href="data:,">
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; font: 1rem/40px sans-serif">A course in the mock LMS
<iframe title="Tool" src="${url}" style="display: block; border: 0; width: 100%; height: calc(100vh - 40px)"></iframe>
<script>addEventListener("message", ({ data }) => { document.title = data.subject })</script>`;
}
