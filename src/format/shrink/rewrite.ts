/** One walk over an input, which applies an edit and keeps counts, indices and permutations true. O(input). */
import type { Part, Scope, Structure } from "../codec.ts";
import type { Range } from "../limits.ts";
import type { Values } from "../record.ts";

/** Takes out `count` places, of which the first has `from` before it. */
export interface Cut {
  from: number;
  count: number;
}

export interface Edit {
  /** Meets each length in turn: of a list or a word, or a number that bounds others, as a board's side does. */
  cut?(length: number, limit: Range): Cut | undefined;
  /** Meets each number, choice and string. `simplest` is its value nearest 0, or its first word or character. */
  change?(value: unknown, simplest: unknown, field: Structure): unknown;
}

type Kind<Name> = Extract<Structure, { kind: Name }>;

function clamp(value: number, { min, max }: Range): number {
  return Math.max(min, Math.min(max, value));
}

/** The places to keep of a list whose length is `factor × key + offset`. */
function keptBy(cut: Cut | undefined, length: number, factor = 1): (_: unknown, index: number) => boolean {
  const count = (cut?.count ?? 0) * factor;
  const from = Math.min((cut?.from ?? 0) * factor, length - count);
  return (_, index) => index < from || index >= from + count;
}

/** Merges each node that is cut into a neighbour, so that a connected graph stays so. */
function contracted(edges: number[][], { from, count }: Cut, first: number): number[][] {
  const merged = new Map<number, number>();
  const isCut = (node: number): boolean => node >= first + from && node < first + from + count;
  function rootOf(start: number): number {
    let node = start;
    for (let next = merged.get(node); next !== undefined; next = merged.get(node)) {
      merged.set(node, merged.get(next) ?? next);
      node = next;
    }
    return node;
  }
  for (const edge of edges) {
    const [one, other] = [rootOf(edge[0]), rootOf(edge[1])];
    if (one !== other && (isCut(one) || isCut(other))) merged.set(isCut(one) ? one : other, isCut(one) ? other : one);
  }
  const joined = edges.map(([one, other, ...rest]) => [rootOf(one), rootOf(other), ...rest]);
  const distinct = new Map(joined.map((edge) => [`${Math.min(edge[0], edge[1])} ${Math.max(edge[0], edge[1])}`, edge]));
  return [...distinct.values()].filter(([one, other]) => one !== other);
}

export function rewrite(root: Part, input: Values, edit: Edit): Values {
  const scope: Scope = {};
  const cuts: Record<string, Cut | undefined> = {};
  /** How many indices have pointed into a cut. A row that holds one goes too. */
  let lost = 0;

  function number(given: number, field: Kind<"number">): number {
    const { low, high } = field.span;
    const limit = field.span.in(scope);
    const cut = cuts[high.key];
    const place = given - (low.quantity ? 1 : low.offset) - (cut?.from ?? 0);
    if (cut && place >= 0 && place < cut.count) lost++;
    const value = clamp(cut && place >= 0 ? given - Math.min(place + 1, cut.count) : given, limit);
    return field.quantity?.isSize
      ? value
      : clamp((edit.change?.(value, clamp(0, limit), field) ?? value) as number, limit);
  }

  function string(given: string, field: Kind<"string">): unknown {
    const { span, size = span?.low.key === span?.high.key ? span?.high : undefined } = field;
    const cut = size?.key ? cuts[size.key] : span && edit.cut?.(given.length, span.in(scope));
    const value = cut ? [...given].filter(keptBy(cut, given.length, size?.factor || 1)).join("") : given;
    return edit.change?.(value, field.simplest, field) ?? value;
  }

  function list(given: unknown[], { item, size, isPermutation, joins }: Kind<"list">): unknown[] {
    const nodesCut = joins && cuts[joins.nodes];
    const cut = size.span ? edit.cut?.(given.length, size.span.in(scope)) : cuts[size.key];
    const items = nodesCut
      ? contracted(given as number[][], nodesCut, joins.first)
      : given.filter(keptBy(cut, given.length, size.factor || 1));
    if (isPermutation) {
      const ranks = new Map(
        Array.from(Int32Array.from(items as number[]).sort(), (value, index) => [value, index + 1]),
      );
      return items.map((value) => ranks.get(value as number));
    }
    // A list may lose rows only where its length is free to follow.
    const mayShorten = size.span ?? (size.quantity && !cut);
    const rewritten: unknown[] = [];
    for (const each of items) {
      const lostBefore = lost;
      const value = any(each, item);
      if (!mayShorten || lost === lostBefore) rewritten.push(value);
      if (mayShorten) lost = lostBefore;
    }
    return rewritten;
  }

  function record(given: Values, { members, measure }: Kind<"record">): Values {
    const values: Values = {};
    for (const { key, codec } of members) {
      const { structure } = codec;
      const quantity = structure?.kind === "number" ? structure.quantity : undefined;
      let value = any(key in given ? given[key] : measure(given, key), codec);
      if (quantity?.isNamed && quantity.kind !== "real") {
        // A length is cut from what it was, even where that is past its limit.
        const length = quantity.isSize ? (measure(given, key) ?? (given[key] as number)) : (value as number);
        cuts[key] = edit.cut?.(length, quantity.span.in(scope));
        value = length - (cuts[key]?.count ?? 0);
      }
      if (quantity) scope[key] = value as number;
      if (key in given) values[key] = value;
    }
    for (const {
      key,
      codec: { structure },
    } of members) {
      if (key in given && structure?.kind === "number" && structure.quantity?.isSize)
        values[key] = measure(values, key) ?? values[key];
    }
    return values;
  }

  function any(value: unknown, { structure }: Part): unknown {
    switch (structure?.kind) {
      case "number":
        return number(value as number, structure);
      case "bigint":
        return edit.change?.(value, 0n, structure) ?? value;
      case "choice":
        return edit.change?.(value, structure.first, structure) ?? value;
      case "string":
        return string(value as string, structure);
      case "tuple":
        return (value as unknown[]).map((part, index) => any(part, structure.parts[index]));
      case "list":
        return list(value as unknown[], structure);
      case "oneOf": {
        const { kind } = value as { kind: string };
        return { kind, ...(any(value, structure.shapes.get(kind) as Part) as Values) };
      }
      case "record":
        return record(value as Values, structure);
      default:
        return value;
    }
  }
  return any(input, root) as Values;
}
