import type { Language } from "../text/language.ts";
import { cacheable } from "./cache.ts";

export const ZIP_TYPE = "application/zip";
export const XML_TYPE = "application/xml";

interface Download {
  /** It goes into a header as it is, so nothing that a client wrote may be part of it. */
  name: string;
  type: string;
  body: string | Uint8Array;
  /** Left out for a file that is the same in every language. */
  language?: Language;
}

export function download(request: Request, { name, type, body, language }: Download): Promise<Response> {
  return cacheable(request, body, {
    "Content-Type": type,
    "Content-Disposition": `attachment; filename="${name}"`,
    ...(language && { "Content-Language": language, Vary: "Accept-Language" }),
  });
}
