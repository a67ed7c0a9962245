/** A link is `#problem=<id>&<option>=<value>&input=<packed>`. Browsers send no fragment to any server. */

import type { Options, Question } from "../client.ts";
import { withPlainLineEnds } from "../parts/read-file.ts";
import { t } from "./words.ts";

/** Browsers take more, but few of the programs that people send links with do. */
const MAX_PACKED_LENGTH = 64_000;
/** The API's body limit. A short link could otherwise unpack to far more. */
const MAX_INPUT_BYTES = 8 * 2 ** 20;

export interface Link {
  fragment: string;
  problemId?: string;
  /** Not yet checked against the problem's. */
  options: Options;
  input?: string;
  isDamaged: boolean;
}

/** Deflated, as base64url. The "deflate" format ends in a checksum, so a damaged link can't pass for another input. */
async function pack(text: Blob): Promise<string> {
  const bytes = await new Response(text.stream().pipeThrough(new CompressionStream("deflate"))).arrayBuffer();
  const binary = Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

async function unpack(packed: string): Promise<string> {
  const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (char) => char.charCodeAt(0));
  const reader = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("deflate")).getReader();
  const chunks: BlobPart[] = [];
  let size = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    size += next.value.length;
    if (size > MAX_INPUT_BYTES) throw new RangeError("The input is too large.");
    chunks.push(next.value);
  }
  return withPlainLineEnds(await new Blob(chunks).text());
}

export function problemFragment(id: string, rest: Options = {}): string {
  return `#${new URLSearchParams({ problem: id, ...rest })}`;
}

export async function writeLink({ problem, options, input }: Question): Promise<string> {
  const text = new Blob([input]);
  const packed = await pack(text);
  if (packed.length > MAX_PACKED_LENGTH || text.size > MAX_INPUT_BYTES) {
    throw new RangeError(t.tooLargeForLink);
  }
  return location.origin + location.pathname + problemFragment(problem.id, { ...options, input: packed });
}

/** What a sentence around a link leaves on its end. A packed input can itself end in a hyphen or an underscore. */
const TRAILING_PUNCTUATION = /[.,;:!?)\]}>'"*»”’…。，；：！？）」]/;

export async function readLink(fragment: string): Promise<Link> {
  const fields = [...new URLSearchParams(fragment.slice(1))];
  const last = fields.at(-1);
  while (last && TRAILING_PUNCTUATION.test(last[1].slice(-1))) last[1] = last[1].slice(0, -1);
  const { problem, input: packed, ...options } = Object.fromEntries(fields);
  const input = packed === undefined ? undefined : await unpack(packed).catch(() => undefined);
  return { fragment, problemId: problem, options, input, isDamaged: packed !== undefined && input === undefined };
}
