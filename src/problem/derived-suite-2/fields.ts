/** A format whose fields can each be told what to draw. */
import type { Codec, Scope } from "../../format/codec.ts";
import type { Draw } from "../../format/draw.ts";
import { type Format, formatOf } from "../../format/format.ts";
import { Random } from "../../format/random.ts";
import type { Values } from "../../format/record.ts";

export interface DrawnField {
  /** A `size` is a number that gives a list its length. */
  kind: "number" | "size" | "string" | "list" | "choice" | "other";
  codec: Codec;
  /** A string's alphabet. */
  characters: string;
  /** Whether it is part of a list. */
  isRepeated: boolean;
  /** Whether it has a least and a greatest value, or length, that differ. */
  hasEdges: boolean;
}

/** Gives a field's value, in place of `field.codec.draw`. */
export type Steer = (field: DrawnField, draw: Draw, scope: Scope) => unknown;

export interface Steerable {
  /** In the order of the input. */
  fields: DrawnField[];
  draw(draw: Draw, steer: Steer): Values;
}

/** Enough to meet each shape of a `oneOf`. */
const PROBES = 24;

function kindOf({ structure }: Codec): DrawnField["kind"] {
  const kind = structure?.kind;
  if (structure?.kind === "number") return structure.quantity?.isSize ? "size" : "number";
  if (kind === "bigint") return "number";
  return kind === "string" || kind === "list" || kind === "choice" ? kind : "other";
}

export function steerable({ layout }: Format): Steerable {
  const bound: DrawnField[] = [];
  const drawn = new Set<DrawnField>();
  let steering: Steer = ({ codec }, draw, scope) => codec.draw(draw, scope);
  let charactersSeen = 0;

  const { codec: root } = formatOf(layout, "contest", [], (codec, { facts, subject, role }) => {
    // Each field adds its own to the format's characters as it is bound.
    const characters = facts.characters.slice(charactersSeen);
    charactersSeen = facts.characters.length;
    // A graph binds its weight twice.
    if (codec.isTextOnly || (codec.structure && bound.some((other) => other.codec.structure === codec.structure)))
      return codec;
    const [least, most] = codec.limit?.ends ?? [];
    const field: DrawnField = {
      // Only a later field tells that a number is a size.
      get kind(): DrawnField["kind"] {
        return kindOf(codec);
      },
      codec,
      characters: codec.structure?.kind === "string" ? characters : "",
      isRepeated: role === "item" || /\[[a-z]]/.test(subject),
      hasEdges: codec.structure?.kind === "choice" || least !== most,
    };
    bound.push(field);
    return {
      ...codec,
      draw(draw, scope): unknown {
        drawn.add(field);
        return steering(field, draw, scope);
      },
    };
  });

  // Some fields are bound but never drawn, such as a graph's nodes and a permutation's items.
  const random = new Random("");
  const isAlwaysMet = (): boolean => drawn.size === bound.length;
  for (let probe = 0; probe < PROBES && !isAlwaysMet(); probe++)
    root.draw({ random, sizes: [3], values: "spread", room: 30 }, {});
  return {
    fields: bound.filter((field) => drawn.has(field)),
    draw(draw, steer): Values {
      steering = steer;
      return root.draw(draw, {});
    },
  };
}

/** The first of `candidates` that the field takes, by itself and given the earlier numbers. */
export function firstAllowed({ codec }: DrawnField, candidates: readonly unknown[], scope: Scope): unknown {
  for (const candidate of candidates) {
    const json = codec.toJson?.(candidate) ?? candidate;
    // White space that can't be seen is easily lost when a test is copied.
    if ((typeof json === "string" && /[ \t]$/m.test(json)) || codec.inspect(json)) continue;
    const value = codec.fromJson?.(json) ?? json;
    if (!codec.relate?.(value, { ...scope })) return value;
  }
  return undefined;
}
