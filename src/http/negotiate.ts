import { eitherOf, quote } from "../text/faults.ts";
import { ApiError } from "./errors.ts";

/** The q-value of each range in an Accept header. The first mention of a range wins. */
function qualitiesIn(accept: string): Map<string, number> {
  const entries = accept.toLowerCase().split(",").reverse();
  return new Map(
    entries.map((entry) => [entry.split(";", 1)[0].trim(), Number(/;\s*q=(\d*\.?\d+)/.exec(entry)?.[1] ?? 1)]),
  );
}

/**
 * The formats that share the highest q-value in `Accept`, in the order offered. Each takes the q-value of the most
 * specific range that covers it (RFC 9110, section 12.5.1). Throws a 406 if none is acceptable. negotiator
 * can't tell us of a tie, which it breaks by the header's order, so axios's default would get JSON for judge text.
 */
export function acceptedFormats<Format extends string>(
  accept: string | null,
  offers: Record<Format, string>,
): Format[] {
  const formats = Object.keys(offers) as Format[];
  if (!accept || accept === "*/*") return formats;
  const ranges = qualitiesIn(accept);
  const types = formats.map((format) => offers[format].split(";")[0]);
  const qualities = types.map(
    (type) => ranges.get(type) ?? ranges.get(`${type.split("/")[0]}/*`) ?? ranges.get("*/*") ?? 0,
  );
  const best = Math.max(...qualities);
  if (best <= 0) {
    const detail = `Found Accept: ${quote(accept)}; expected it to allow ${eitherOf(types)}, with a q-value above 0.`;
    throw new ApiError("not-acceptable", detail, { headers: { Vary: "Accept" } });
  }
  return formats.filter((_, index) => qualities[index] === best);
}
