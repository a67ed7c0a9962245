/** Draws an input by a plan, which may put some fields at their edges, and vary what the others draw. */
import type { Scope } from "../../format/codec.ts";
import type { Aim, Draw } from "../../format/draw.ts";
import type { Format } from "../../format/format.ts";
import type { Random } from "../../format/random.ts";
import type { Values } from "../../format/record.ts";
import { drawInput } from "../derived-suite.ts";
import { type DrawnField, firstAllowed, type Steer, type Steerable } from "./fields.ts";
import { type NumberVariation, scaleOf } from "./numbers.ts";
import type { SequenceVariation } from "./sequences.ts";

export type RangeEnd = "least" | "most";

export interface Plan {
  name: string;
  /** By default, `spread`. */
  values?: Aim;
  order?: Draw["order"];
  /** Each list or string has one of these, as far as its limits allow. */
  lengths?: readonly number[];
  edges?: ReadonlyMap<DrawnField, RangeEnd>;
  /** Whether it has few inputs to give, and so is not worth using again. */
  isNarrow?: boolean;
  number?: NumberVariation;
  sequence?: SequenceVariation;
}

const USUAL_LENGTHS = [3, 4, 5, 6, 7, 8];
/** A length at its greatest is at most this. Only the largest tests go further. */
const LONG = 100;
/** Once this many values are drawn, the remaining lengths are the least, and nothing more is varied. */
const ROOM = 2000;
/** Then the rules are taken to forbid the plan. */
const MAX_TRIES = 12;
/** How many of the latest values a number may be related to. */
const MAX_EARLIER = 10;

type Sequence = string | unknown[];

function sharedCharacters(fields: readonly DrawnField[], own: string): string[] {
  const visible = [...new Set(own.replace(" ", ""))];
  const strings = fields.filter(({ kind }) => kind === "string");
  const shared = visible.filter((character) => strings.every(({ characters }) => characters.includes(character)));
  const letters = shared.filter((character) => /\p{L}/u.test(character));
  return [letters, shared].find(({ length }) => length > 1) ?? visible;
}

/** Whether one may take the other's values. Lists must both be of numbers, or both of strings. */
function areAlike(one: DrawnField, other: DrawnField): boolean {
  const [first, second] = [one, other].map(({ kind, codec: { structure } }) =>
    structure?.kind === "list" ? `list of ${structure.item.structure?.kind}` : kind,
  );
  return first === second && /number|bigint|string/.test(first);
}

/** The steering for one input. It remembers the values so far. */
function steerBy(plan: Plan, fields: readonly DrawnField[]): Steer {
  const { values = "spread", lengths = USUAL_LENGTHS } = plan;
  const history = new Map<DrawnField, unknown[]>();
  let room = ROOM;

  /** The values of other fields, or else this one's own. Half of a list's later items are left to differ. */
  function earlierValues(field: DrawnField, random: Random): unknown[] {
    if (history.has(field) && random.chance(50)) return [];
    const others = [...history].flatMap(([other, all]) => (other !== field && areAlike(field, other) ? all : []));
    return others.length > 0 ? others : (history.get(field) ?? []);
  }

  function varyNumber(field: DrawnField, drawn: unknown, draw: Draw, scope: Scope): unknown {
    const { random } = draw;
    const scale = scaleOf(field, draw, scope);
    const earlier = earlierValues(field, random).map(scale.stepsOf);
    const wanted = plan.number?.({ ...scale, random, drawn: scale.stepsOf(drawn), earlier }) ?? [];
    const inRange = wanted.filter((steps) => steps >= scale.least && steps <= scale.most);
    return inRange.length > 0 ? firstAllowed(field, [scale.valueAt(random.pick(inRange))], scope) : undefined;
  }

  function varySequence(field: DrawnField, given: Sequence, { random }: Draw, scope: Scope): unknown {
    const { kind, characters } = field;
    const itemsOf = (sequence: Sequence): unknown[] => [
      ...(typeof sequence === "string" ? sequence.trimEnd() : sequence),
    ];
    const drawn = itemsOf(given);
    if (drawn.length === 0) return undefined;
    const items = kind === "string" ? random.shuffled(sharedCharacters(fields, characters)) : [...new Set(drawn)];
    const sources = (earlierValues(field, random) as Sequence[]).filter((each) => itemsOf(each).length > 0);
    const earlier = sources.length > 0 ? itemsOf(random.pick(sources)) : undefined;
    const wanted = plan.sequence?.({ random, drawn, items, characters, earlier }) ?? [];
    return firstAllowed(field, kind === "string" ? wanted.map((each) => each.join("")) : wanted, scope);
  }

  return (field, draw, scope) => {
    const { kind, codec } = field;
    // A list that draws an item again, to keep a rule, aims it elsewhere.
    if (kind === "other" || draw.values !== values) return codec.draw(draw, scope);
    room--;
    const edge = plan.edges?.get(field);
    let value: unknown;
    if (kind === "number" || kind === "choice") {
      value = codec.draw({ ...draw, values: edge ?? values }, scope);
      if (kind === "number" && !edge && plan.number && room > 0) value = varyNumber(field, value, draw, scope) ?? value;
    } else {
      const length = edge === "least" || room < 0 ? 0 : edge ? LONG : draw.random.pick(lengths);
      // Characters near the start of an alphabet are no simpler than the rest.
      const aim = kind === "string" && values === "spread" ? "any" : values;
      value = codec.draw({ ...draw, values: aim, sizes: ["most"], room: length }, scope);
      if (kind !== "size" && plan.sequence && room > 0)
        value = varySequence(field, value as Sequence, draw, scope) ?? value;
    }
    history.set(field, [...(history.get(field) ?? []).slice(1 - MAX_EARLIER), value]);
    return value;
  };
}

/** Undefined if it breaks a rule. */
export function tryPlan(format: Format, steerable: Steerable, random: Random, plan: Plan): Values | undefined {
  const { values = "spread", order } = plan;
  const drawn = steerable.draw({ random, sizes: [8], values, order, room: LONG }, steerBy(plan, steerable.fields));
  const input = format.mend(drawn);
  return format.isValid(input) ? input : undefined;
}

/** A valid input, which follows the plan if the rules allow. */
export function drawPlanned(format: Format, steerable: Steerable, random: Random, plan: Plan): Values | undefined {
  for (let tries = 0; tries < MAX_TRIES; tries++) {
    const input = tryPlan(format, steerable, random, plan);
    if (input) return input;
  }
  return drawInput(format, random, [plan.name, [8], plan.values ?? "spread", plan.order]);
}
