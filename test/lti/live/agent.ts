/** As much of a browser as a launch needs: cookies, redirects and forms. */
import assert from "node:assert/strict";
import { callJson, type JsonReply } from "./operator.ts";

export interface Form {
  action: string;
  fields: Record<string, string>;
}

export interface Page {
  status: number;
  headers: Headers;
  html: string;
  /** The heading and the paragraph of a page that only gives a message. */
  message: string | undefined;
  /** What a page's script draws it from. */
  data: any;
}

const ENTITIES: Record<string, string> = { amp: "&", lt: "<", gt: ">", quot: '"', "#39": "'", apos: "'" };

function unescapeHtml(text: string): string {
  return text.replace(/&(#?\w+);/g, (whole, name) => ENTITIES[name] ?? whole);
}

export function formIn({ html }: Page): Form {
  const action = /<form method="post" action="(.*?)"/.exec(html)?.[1];
  assert(action, `Found no form in: ${html}`);
  const inputs = [...html.matchAll(/name="(.*?)" value="(.*?)"/g)];
  return {
    action: unescapeHtml(action),
    fields: Object.fromEntries(inputs.map(([, name, value]) => [name, unescapeHtml(value)])),
  };
}

export class Agent {
  /** Only the tool sets any. */
  private readonly cookies = new Set<string>();

  constructor(private readonly language = "en") {}

  async open(url: string, init: RequestInit = {}): Promise<Page> {
    const response = await fetch(url, { ...init, redirect: "manual", headers: this.headers() });
    const { status, headers } = response;
    const html = await response.text();
    for (const cookie of headers.getSetCookie()) this.cookies.add(cookie.split(";")[0]);
    const location = headers.get("Location");
    if (location) return this.open(new URL(location, url).href);
    const message = /<h1>(.*)<\/h1><p>(.*?)<\/p>/.exec(html)?.slice(1).join(": ");
    const data = /<script id="data".*?>(.*?)<\/script>/.exec(html)?.[1];
    return { status, headers, html, message: message && unescapeHtml(message), data: data && JSON.parse(data) };
  }

  post({ action, fields }: Form): Promise<Page> {
    return this.open(action, { method: "POST", body: new URLSearchParams(fields) });
  }

  /** Goes through the tool's login, and stops at the form that would hand it the token. */
  async logIn(startUrl: string): Promise<Form> {
    return formIn(await this.post(formIn(await this.open(startUrl))));
  }

  /** As the tool's pages call it: a POST if there is a body. */
  call(url: string, ticket: string, body?: unknown): Promise<JsonReply> {
    return callJson(url, body ? "POST" : "GET", { ...this.headers(), Authorization: `Bearer ${ticket}` }, body);
  }

  private headers(): Record<string, string> {
    return { Connection: "close", "Accept-Language": this.language, Cookie: [...this.cookies].join("; ") };
  }
}
