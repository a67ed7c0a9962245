/** Which ends of a format's limits a set of inputs leaves untried. */
import type { Codec, Limit } from "../format/codec.ts";
import { type Format, formatOf } from "../format/format.ts";
import { encode } from "../text/encoding.ts";
import { inLanguage } from "../text/language.ts";

/** Each as an equation, such as "K = M-1". Fields that share a limit reach it together. `inputs` must be valid. */
export function unreachedEnds({ layout }: Format, inputs: readonly string[]): string[] {
  const ends = new Map<string, { equation: string; isReached: boolean }>();
  const seen = new Set<Limit>();

  function watch(codec: Codec): Codec {
    const { limit } = codec;
    if (!limit?.endsIn || seen.has(limit)) return codec;
    seen.add(limit);
    const { key, symbol, endsIn } = limit;
    const subject =
      symbol || (codec.structure?.kind === "list" ? `|${inLanguage(codec.name)}|` : inLanguage(codec.name));
    const own = limit.ends.map((end) => {
      const id = `${key} ${end}`;
      const entry = ends.get(id) ?? { equation: `${subject} = ${end.replaceAll("`", "")}`, isReached: false };
      ends.set(id, entry);
      return entry;
    });
    return {
      ...codec,
      read(scanner, scope): unknown {
        const json = codec.read(scanner, scope);
        if (json === undefined) return json;
        const value = codec.fromJson?.(json) ?? json;
        const measure = typeof value === "string" || Array.isArray(value) ? value.length : value;
        for (const [side, end] of endsIn(scope).entries()) own[side].isReached ||= measure === end;
        return json;
      },
    };
  }

  const { read } = formatOf(layout, "contest", [], watch);
  for (const input of inputs) read(encode(input));
  return [...ends.values()].flatMap(({ equation, isReached }) => (isReached ? [] : equation));
}
