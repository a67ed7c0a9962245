/** A link is `#problem=<id>&<option>=<value>&input=<packed>&my-output=<packed>`. Browsers send no fragment to any server. */

import type { Options, Question } from "../client.ts";
import { withPlainLineEnds } from "../parts/read-file.ts";
import { t } from "./words.ts";

/** Browsers take more, but few of the programs that people send links with do. */
const MAX_PACKED_LENGTH = 64_000;
/** The API's body limit. A short link could otherwise unpack to far more. */
const MAX_INPUT_BYTES = 8 * 2 ** 20;

/** The texts that a link can hold. No option's name has a hyphen, so the later ones can't clash with a teacher's. */
const FIELDS = { input: "input", output: "my-output", program: "my-program", language: "my-language" } as const;

export type TextName = keyof typeof FIELDS;
export type Texts = Partial<Record<TextName, string>>;

export interface Link {
  fragment: string;
  problemId?: string;
  /** Not yet checked against the problem's. */
  options: Options;
  texts: Texts;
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

export async function writeLink({ problem, options }: Question, texts: Texts): Promise<string> {
  const fields = { ...options };
  for (const [name, text] of Object.entries(texts)) {
    const blob = new Blob([text]);
    if (blob.size > MAX_INPUT_BYTES) throw new RangeError(t.tooLargeForLink);
    fields[FIELDS[name as TextName]] = await pack(blob);
  }
  if (Object.values(fields).join("").length > MAX_PACKED_LENGTH) throw new RangeError(t.tooLargeForLink);
  return location.origin + location.pathname + problemFragment(problem.id, fields);
}

/** What a sentence around a link leaves on its end. A packed input can itself end in a hyphen or an underscore. */
const TRAILING_PUNCTUATION = /[.,;:!?)\]}>'"*»”’…。，；：！？）」]/;

export async function readLink(fragment: string): Promise<Link> {
  const fields = [...new URLSearchParams(fragment.slice(1))];
  const last = fields.at(-1);
  while (last && TRAILING_PUNCTUATION.test(last[1].slice(-1))) last[1] = last[1].slice(0, -1);
  const { problem, ...options } = Object.fromEntries(fields);
  const link: Link = { fragment, problemId: problem, options, texts: {}, isDamaged: false };
  for (const [name, field] of Object.entries(FIELDS)) {
    const packed = options[field];
    if (packed === undefined) continue;
    delete options[field];
    try {
      link.texts[name as TextName] = await unpack(packed);
    } catch {
      link.isDamaged = true;
    }
  }
  return link;
}
