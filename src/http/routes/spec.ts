import type { Problem } from "../../problem/problem.ts";
import { cacheable } from "../cache.ts";
import { buildDocument, type OpenApiDocument } from "../openapi/document.ts";
import { JSON_TYPE } from "../reply.ts";
import type { Route } from "../route.ts";

/** `storedYaml` is the document as it is served at the root. */
export function specRoutes(described: readonly Route[], problems: readonly Problem[], storedYaml?: string): Route[] {
  function specRoute(
    path: string,
    type: string,
    write: (document: OpenApiDocument) => string | Promise<string>,
    stored?: string,
  ): Route {
    let last = stored === undefined ? undefined : { prefix: "", text: stored };
    return {
      method: "GET",
      path,
      access: "free",
      async handle({ request, prefix }): Promise<Response> {
        if (last?.prefix !== prefix) last = { prefix, text: await write(buildDocument(described, problems, prefix)) };
        return cacheable(request, last.text, { "Content-Type": type });
      },
    };
  }
  // Loaded on first use, to keep the library out of start-up.
  const toYaml = async (document: OpenApiDocument): Promise<string> =>
    (await import("../openapi/yaml.ts")).toYaml(document);
  return [
    specRoute("/openapi.yaml", "application/yaml; charset=utf-8", toYaml, storedYaml),
    specRoute("/openapi.json", JSON_TYPE, JSON.stringify),
  ];
}
