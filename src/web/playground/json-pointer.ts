import type { Place } from "../../text/faults.ts";
import { placeAt } from "../parts/place.ts";

const TOKENS = /"[^"\\]*(?:\\.[^"\\]*)*"|[{}[\],]|[^\s"{}[\],:]+/g;

/** Where the value at an RFC 6901 pointer starts. The API gives no line for a fault in JSON that is well formed. */
export function findPointer(json: string, pointer: string): Place | undefined {
  const wanted = pointer
    .split("/")
    .slice(1)
    .map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
  // An index for each open array, and a key for each open object: null until that key is read.
  const path: (number | string | null)[] = [];
  for (const { 0: token, index } of json.matchAll(TOKENS)) {
    const last = path.length - 1;
    const step = path[last];
    if (token === "}" || token === "]") path.pop();
    else if (token === ",") path[last] = typeof step === "number" ? step + 1 : null;
    else if (step === null) path[last] = token.slice(1, -1);
    else if (path.length === wanted.length && path.every((at, depth) => `${at}` === wanted[depth])) {
      return placeAt(json, index);
    } else if (token === "{" || token === "[") path.push(token === "[" ? 0 : null);
  }
  return undefined;
}
