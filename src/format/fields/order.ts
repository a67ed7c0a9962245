import { quote } from "../../text/faults.ts";
import { say } from "../../text/say.ts";
import type { Codec, Context, Scope } from "../codec.ts";
import { ascending, type Draw } from "../draw.ts";
import { addConstraint, type FieldOptions, refuse } from "../field.ts";
import { type Issues, inspectEach, issue } from "../issues.ts";

export interface OrderOptions extends FieldOptions {
  /** No item comes twice. */
  distinct?: boolean;
  /** No number or word is less than the one before it. */
  sorted?: boolean;
}

/** How often a repeated item is drawn again, for each item of the list. */
const TRIES_PER_ITEM = 30;

/** Says whether an item is met for the first time. Filling a narrow range takes millions of tries, so it gets a table. */
function firstTimeTest({ structure, write }: Codec, length: number, scope: Scope): (item: unknown) => boolean {
  const seen = new Set<unknown>();
  if (structure?.kind !== "number") return (item) => seen.size < seen.add(write(item)).size;
  const { min, max } = structure.span.in(scope);
  const isNarrow = structure.quantity?.kind === "integer" && min <= max && max - min < 16 * length;
  if (!isNarrow) return (item) => seen.size < seen.add(item).size;
  const table = new Uint8Array(max - min + 1);
  return (item) => {
    const isNew = !table[(item as number) - min];
    table[(item as number) - min] = 1;
    return isNew;
  };
}

/** Adds `distinct` and `sorted` to a list. */
export function ordered(
  context: Context,
  list: Codec<unknown[]>,
  item: Codec,
  { distinct, sorted }: OrderOptions,
): Codec<unknown[]> {
  if (!distinct && !sorted) return list;
  if (sorted && /array|object/.test(`${item.jsonSchema.type}`))
    refuse(context, "Only numbers and words can be sorted. Write a rule for the order of these.");
  addConstraint(context, ...(distinct ? [say.noneTwice] : []), ...(sorted ? [say.neverLess] : []));
  function inspectOrder(items: unknown[], scope: Scope): Issues {
    const isNew = firstTimeTest(item, items.length, scope);
    return inspectEach(items, (each, index) => {
      if (distinct && !isNew(each)) {
        return issue("broken_rule", say.repeated(quote(item.write(each)), list.name));
      }
      if (!sorted || index === 0 || ascending(items[index - 1], each) <= 0) return undefined;
      return issue("broken_rule", say.unsorted(quote(item.write(each)), list.name));
    });
  }
  function withoutRepeats(items: unknown[], draw: Draw, scope: Scope): unknown[] {
    const isNew = firstTimeTest(item, items.length, scope);
    const kept = items.filter(isNew);
    const again: Draw = { ...draw, sizes: [8], values: "any", order: undefined };
    for (let tries = 0; kept.length < items.length && tries < TRIES_PER_ITEM * items.length; tries++) {
      if (typeof draw.values === "number") again.values = draw.values + tries;
      const each = item.draw(again, scope);
      if (isNew(each)) kept.push(each);
    }
    return kept;
  }
  const python = distinct ? `distinct(${list.python})` : list.python;
  return {
    ...list,
    jsonSchema: { ...list.jsonSchema, ...(distinct && { uniqueItems: true }) },
    python: sorted ? `ascending(${python})` : python,
    relate: (items, scope) => list.relate?.(items, scope) ?? inspectOrder(items, scope),
    draw(draw, scope): unknown[] {
      const drawn = list.draw(draw, scope);
      const items = distinct ? withoutRepeats(drawn, draw, scope) : drawn;
      return sorted ? items.sort(ascending) : items;
    },
  };
}
