import { quote } from "../../text/faults.ts";
import { say } from "../../text/say.ts";
import type { Codec, Context } from "../codec.ts";
import { ascending } from "../draw.ts";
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
  function inspectOrder(items: unknown[]): Issues {
    const seen = new Set<string>();
    return inspectEach(items, (each, index) => {
      const text = item.write(each);
      if (distinct && seen.size === seen.add(text).size) {
        return issue("broken_rule", say.repeated(quote(text), list.name));
      }
      if (!sorted || index === 0 || ascending(items[index - 1], each) <= 0) return undefined;
      return issue("broken_rule", say.unsorted(quote(text), list.name));
    });
  }
  const python = distinct ? `distinct(${list.python})` : list.python;
  return {
    ...list,
    jsonSchema: { ...list.jsonSchema, ...(distinct && { uniqueItems: true }) },
    python: sorted ? `ascending(${python})` : python,
    relate: (items, scope) => list.relate?.(items, scope) ?? inspectOrder(items),
    draw(draw, scope): unknown[] {
      const first = list.draw(draw, scope);
      const byText = new Map(first.map((each) => [item.write(each), each]));
      for (let tries = 0; distinct && byText.size < first.length && tries < TRIES_PER_ITEM * first.length; tries++) {
        const values = typeof draw.values === "number" ? draw.values + tries : "any";
        const each = item.draw({ ...draw, sizes: [8], values, order: undefined }, scope);
        byText.set(item.write(each), each);
      }
      const items = distinct ? [...byText.values()] : first;
      return sorted ? items.sort(ascending) : items;
    },
  };
}
