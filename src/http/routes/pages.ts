import { PAGE_POLICY, RUN_FOLDER, RUN_HEADERS, STATIC_FILES } from "../../static-files.ts";
import { cacheable } from "../cache.ts";
import { ApiError } from "../errors.ts";
import { reply, SVG_TYPE } from "../reply.ts";
import type { Route } from "../route.ts";

const TYPES: Record<string, string> = {
  html: "text/html; charset=utf-8",
  css: "text/css; charset=utf-8",
  js: "text/javascript; charset=utf-8",
  svg: SVG_TYPE,
  wasm: "application/wasm",
  zip: "application/zip",
};

export const pageRoutes: Route[] = Object.entries(STATIC_FILES).map(([path, name]) => ({
  method: "GET",
  path,
  access: "free",
  async handle({ request, prefix, settings }): Promise<Response> {
    // The pages' own URLs are relative, so the first needs its slash.
    const { pathname, search } = new URL(request.url);
    if (path === "/" && !pathname.endsWith("/")) return reply(null, { Location: `${prefix}/${search}` }, 307);
    const bytes = await settings.readAsset?.(name);
    if (!bytes)
      throw new ApiError("not-found", `This server has no static files. The API is in ${prefix}/openapi.yaml.`);
    const type = { "Content-Type": TYPES[name.slice(name.lastIndexOf(".") + 1)] };
    // Hashing 10 MB for an ETag would cost more than the free plan allows a request.
    if (path.startsWith(RUN_FOLDER)) return reply(bytes as Uint8Array<ArrayBuffer>, { ...type, ...RUN_HEADERS });
    return cacheable(request, bytes, { ...type, "Content-Security-Policy": PAGE_POLICY });
  },
}));
