/** Lists a format's inputs, where they are few, by giving its fields every run of random numbers in turn. */
import type { Format } from "../../format/format.ts";
import { Random } from "../../format/random.ts";
import type { Values } from "../../format/record.ts";
import type { Steer, Steerable } from "./fields.ts";
import { scaleOf } from "./numbers.ts";

/** The most runs to try. Some break a rule, and some give the same input. */
const MAX_RUNS = 1000;
const TOO_MANY = Symbol();

/** Counts through the choices that are asked of it, the last one fastest. */
class Odometer extends Random {
  private readonly choices: { taken: number; count: number }[] = [];
  private depth = 0;
  private runs = 1;

  override int(min: number, max: number): number {
    if (min >= max) return min;
    this.choices[this.depth] ??= { taken: 0, count: max - min + 1 };
    const { taken, count } = this.choices[this.depth++];
    this.runs *= count;
    if (this.runs > MAX_RUNS) throw TOO_MANY;
    return min + taken;
  }

  override chance(): boolean {
    return this.int(0, 1) === 1;
  }

  /** False after the last run. */
  advance(): boolean {
    [this.depth, this.runs] = [0, 1];
    for (let last = this.choices.at(-1); last; last = this.choices.at(-1)) {
      if (++last.taken < last.count) return true;
      this.choices.pop();
    }
    return false;
  }
}

/** A bigint draws digit by digit, and so would seem to have many values. */
const uniformly: Steer = (field, draw, scope) => {
  if (field.kind !== "number") return field.codec.draw(draw, scope);
  const { least, most, valueAt } = scaleOf(field, draw, scope);
  return valueAt(least + BigInt(draw.random.int(0, Number(most - least))));
};

/** Empty if there are more than `most`. */
export function everyInput(format: Format, steerable: Steerable, most: number): Values[] {
  const random = new Odometer("");
  const inputs = new Map<string, Values>();
  try {
    do {
      const input = format.mend(steerable.draw({ random, sizes: ["any"], values: "any", room: MAX_RUNS }, uniformly));
      if (format.isValid(input)) inputs.set(format.codec.write(input), input);
    } while (inputs.size <= most && random.advance());
  } catch (thrown) {
    if (thrown === TOO_MANY) return [];
    throw thrown;
  }
  return inputs.size <= most ? [...inputs.values()] : [];
}
