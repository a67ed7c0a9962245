import type { Problem } from "../../problem/problem.ts";
import { cacheable } from "../cache.ts";
import { buildDocument } from "../openapi/document.ts";
import { JSON_TYPE } from "../reply.ts";
import type { Route } from "../route.ts";

/** The OpenAPI document as it is served with no prefix. Building it takes far longer than the free plan allows a request. */
export interface StoredSpec {
  json: string;
  yaml: string;
}

const TYPES = { yaml: "application/yaml; charset=utf-8", json: JSON_TYPE };

/** Matches up to the server's URL in either format, and then that. */
const SERVER_URL = /(^servers:\s+- url: |"servers":\[\{"url":)"?\/"?/m;

export function specRoutes(described: readonly Route[], problems: readonly Problem[], stored?: StoredSpec): Route[] {
  const texts: Partial<StoredSpec> = { ...stored };
  async function build(format: keyof StoredSpec): Promise<string> {
    const document = buildDocument(described, problems);
    // Loaded on first use, to keep the library out of start-up.
    return format === "json" ? JSON.stringify(document) : (await import("../openapi/yaml.ts")).toYaml(document);
  }
  return (["yaml", "json"] as const).map((format) => ({
    method: "GET",
    path: `/openapi.${format}`,
    access: "free",
    async handle({ request, prefix }): Promise<Response> {
      texts[format] ??= await build(format);
      const text = prefix
        ? texts[format].replace(SERVER_URL, (_, start) => start + JSON.stringify(prefix))
        : texts[format];
      return cacheable(request, text, { "Content-Type": TYPES[format] });
    },
  }));
}
