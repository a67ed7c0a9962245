import { eitherOf, quote } from "../text/faults.ts";
import { ApiError } from "./errors.ts";

export interface Preference {
  name: string;
  quality: number;
}

/** The entries of a header like Accept, in lower case and in order. Hono's `accepts` misreads wildcards and zh_cn. */
export function parsePreferences(header: string): Preference[] {
  return header
    .toLowerCase()
    .split(",")
    .map((entry) => {
      const [name, ...parameters] = entry.split(";").map((part) => part.trim());
      const quality = Number.parseFloat(parameters.find((parameter) => parameter.startsWith("q="))?.slice(2) ?? "1");
      return { name, quality: Number.isNaN(quality) ? 1 : quality };
    });
}

/**
 * The formats that share the highest q-value in `Accept`, in the order offered. Each takes the q-value of the most
 * specific range that covers it (RFC 9110, section 12.5.1). Throws a 406 if none is acceptable.
 */
export function acceptedFormats<Format extends string>(
  accept: string | null,
  offers: Record<Format, string>,
): Format[] {
  const formats = Object.keys(offers) as Format[];
  if (!accept || accept === "*/*") return formats;
  const preferences = parsePreferences(accept);
  const qualityOf = (range: string): number | undefined => preferences.find(({ name }) => name === range)?.quality;
  const types = formats.map((format) => offers[format].split(";")[0]);
  const qualities = types.map(
    (type) => qualityOf(type) ?? qualityOf(`${type.split("/")[0]}/*`) ?? qualityOf("*/*") ?? 0,
  );
  const best = Math.max(...qualities);
  if (best <= 0) {
    const detail = `Found Accept: ${quote(accept)}; expected it to allow ${eitherOf(types)}, with a q-value above 0.`;
    throw new ApiError("not-acceptable", detail, { headers: { Vary: "Accept" } });
  }
  return formats.filter((_, index) => qualities[index] === best);
}
