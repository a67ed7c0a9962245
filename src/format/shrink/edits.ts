/** The edits to try on an input, the most useful first. An edit is made anew for each walk. */

import { listOf } from "../arrays.ts";
import type { Part, Structure } from "../codec.ts";
import type { Range } from "../limits.ts";
import type { Random } from "../random.ts";
import type { Values } from "../record.ts";
import { type Cut, type Edit, rewrite } from "./rewrite.ts";

type Edits = (() => Edit)[];
type Change = (value: unknown, simplest: unknown) => unknown;

/** Of a long list's places, or of the lengths in many cases, only so many are tried. */
const MAX_PLACES = 40;

function somePlaces(count: number, random: Random): number[] {
  return count > MAX_PLACES
    ? listOf(MAX_PLACES, () => random.int(0, count - 1))
    : random.shuffled(listOf(count, (place) => place));
}

/** Runs of `most` places, half as many, and so on down to one: those at the end, at the start, and then inside. */
function cutsOf(length: number, most: number, random: Random): Cut[] {
  const counts = most > 0 ? [most] : [];
  for (let count = Math.floor(length / 2); count > 0; count = count === 3 ? 2 : Math.floor(count / 2))
    if (count < most) counts.push(count);
  const inside = counts.flatMap((count) =>
    somePlaces(Math.floor(length / count), random)
      .slice(0, count > 1 ? 4 : undefined)
      .map((run) => ({ from: run * count, count })),
  );
  return [
    ...counts.map((count) => ({ from: length - count, count })),
    ...counts.map((count) => ({ from: 0, count })),
    ...random.shuffled(inside),
  ];
}

const toSimplest: Change = (value, simplest) =>
  typeof value === "string" && typeof simplest === "string" ? simplest.repeat(value.length) : simplest;

/** Steps toward the simplest value: to one past it, by half the way, by a tenth, and by one. */
const NUMBER_CHANGES = [
  (gap: number): number => Math.sign(gap),
  (gap: number): number => Math.trunc(gap / 2),
  (gap: number): number => Math.trunc(gap * 0.9),
  (gap: number): number => Math.trunc(gap) - (Number.isInteger(gap) ? Math.sign(gap) : 0),
].map(
  (step): Change =>
    (value, simplest) =>
      (simplest as number) + step((value as number) - (simplest as number)),
);

function changesOf(field: Structure, values: unknown[]): Change[] {
  if (field.kind === "choice") return [(_, first) => first];
  if (field.kind === "bigint") return [10n ** 10n, 10n, 2n].map((divisor) => (value) => (value as bigint) / divisor);
  // Like characters come together, so that a cut can then take several of them.
  if (field.kind === "string") return [toSimplest, (value) => [...(value as string)].sort().join("")];
  let ranks: Map<unknown, number> | undefined;
  const toRank: Change = (value, simplest) => {
    ranks ??= new Map(Array.from(Float64Array.from(new Set(values as number[])).sort(), (each, rank) => [each, rank]));
    return (simplest as number) + (ranks.get(value) ?? 0);
  };
  return [toRank, toSimplest, ...NUMBER_CHANGES];
}

function changing(field: Structure, { from, count }: Cut, change: Change): Edit {
  let place = -from;
  return {
    change: (value, simplest, met) =>
      met === field && place++ >= 0 && place <= count ? change(value, simplest) : value,
  };
}

export function editsOf(root: Part, input: Values, random: Random): Edits {
  const lengths: [number, Range][] = [];
  const fields = new Map<Structure, unknown[]>();
  rewrite(root, input, {
    cut: (length, limit) => void lengths.push([length, limit]),
    change: (value, _, field) => void (fields.get(field)?.push(value) ?? fields.set(field, [value])),
  });

  // Every length at once, which also brings an input from past the limits back inside them.
  const crops = [0, 1, 2, 4, 8, Number.POSITIVE_INFINITY].map(
    (spare) => (): Edit => ({
      cut(length, { min, max }): Cut {
        const from = Math.min(length, min + spare, max);
        return { from, count: length - from };
      },
    }),
  );
  const cuts = [...new Set([0, ...somePlaces(lengths.length, random)])].flatMap((target) => {
    const [length, limit] = lengths[target] ?? [];
    if (!limit) return [];
    return [
      cutsOf(length, length - limit.min, random).map((cut) => (): Edit => {
        let met = 0;
        return { cut: () => (met++ === target ? cut : undefined) };
      }),
    ];
  });
  const lowerings = [...fields].map(([field, values]) => {
    const changes = changesOf(field, values);
    const runs = cutsOf(values.length, values.length, random);
    const [whole, ...parts] = runs.map((run) => changes.map((change) => (): Edit => changing(field, run, change)));
    return [...whole, ...random.shuffled(parts.flat())];
  });
  // The three kinds of edit are interleaved. A large input gets few tries, and gains most from cuts.
  const paced = (edits: Edits, pace: number): [number, () => Edit][] =>
    edits.map((edit, place) => [pace * (place + 1), edit]);
  const turns = [
    ...paced(crops, 3),
    ...cuts.flatMap((edits) => paced(edits, 1)),
    ...lowerings.flatMap((edits) => paced(edits, 3)),
  ];
  return turns.sort(([one], [other]) => one - other).map(([, edit]) => edit);
}
