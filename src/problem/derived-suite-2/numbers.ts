/** Numbers worth trying. An integer, a real and a bigint are all counted in steps: 1, or the last decimal. */
import type { Scope } from "../../format/codec.ts";
import type { Draw } from "../../format/draw.ts";
import type { Random } from "../../format/random.ts";
import type { DrawnField } from "./fields.ts";

export interface Scale {
  least: bigint;
  most: bigint;
  /** The steps in 1. */
  unit: bigint;
  stepsOf(value: unknown): bigint;
  valueAt(steps: bigint): unknown;
}

export function scaleOf({ codec }: DrawnField, draw: Draw, scope: Scope): Scale {
  const unit = 10n ** BigInt(codec.decimals ?? 0);
  const stepsOf = (value: unknown): bigint =>
    typeof value === "bigint" ? value * unit : BigInt(Math.round((value as number) * Number(unit)));
  const [least, most] = (["least", "most"] as const).map((values) => stepsOf(codec.draw({ ...draw, values }, scope)));
  const valueAt = (steps: bigint): unknown =>
    codec.structure?.kind === "bigint" ? steps : Number(steps) / Number(unit);
  return { least, most, unit, stepsOf, valueAt };
}

export interface NumberContext extends Scale {
  random: Random;
  /** What the field drew by itself. */
  drawn: bigint;
  /** Earlier values of the input, to choose from. */
  earlier: bigint[];
}

/** Gives values to choose among. Those out of range are dropped, and if none is left the drawn one stays. */
export type NumberVariation = (context: NumberContext) => bigint[];

const abs = (steps: bigint): bigint => (steps < 0n ? -steps : steps);

export const inside: NumberVariation = ({ drawn, least, most }) => [
  drawn === least ? least + 1n : drawn === most ? most - 1n : drawn,
];
export const besideAnEdge: NumberVariation = ({ least, most }) => [least + 1n, most - 1n];
export const nearZero: NumberVariation = ({ unit }) => [0n, 0n, -1n, 1n, -unit, unit];
export const negative: NumberVariation = ({ drawn }) => [-abs(drawn) - 1n];
export const positive: NumberVariation = ({ drawn }) => [abs(drawn) + 1n];

/** Where a number gains a digit. */
export const powerOfTen: NumberVariation = ({ drawn }) => {
  const power = 10n ** BigInt(Math.max(1, `${abs(drawn)}`.length - 1));
  return [power, power - 1n, -power];
};

/** With zeros at its end and inside it. */
export const withZeros: NumberVariation = ({ drawn, random }) => [
  BigInt(`${drawn}`.replace(/(?<=\d)\d/g, (digit) => (random.chance(50) ? "0" : digit)).replace(/(?<=\d)\d$/, "0")),
];

export const square: NumberVariation = ({ random, unit }) =>
  [3, 10, 99].map((most) => BigInt(random.int(2, most)) ** 2n * unit);

export function exactly(value: number): NumberVariation {
  return ({ unit }) => [BigInt(value) * unit];
}

export const same: NumberVariation = ({ earlier }) => earlier;
export const neighbour: NumberVariation = ({ earlier }) => earlier.flatMap((steps) => [steps - 1n, steps + 1n]);
export const opposite: NumberVariation = ({ earlier }) => earlier.map((steps) => -steps);

const FACTORS = [2n, 3n, 4n, 5n, 6n, 7n];

export const multiple: NumberVariation = ({ earlier }) =>
  earlier.flatMap((steps) => FACTORS.map((factor) => steps * factor));

/** A first number is made a product, so that it has divisors to give. */
export const divisor: NumberVariation = ({ earlier, drawn }) =>
  earlier.length === 0
    ? FACTORS.map((factor) => (abs(drawn) + 2n) * factor)
    : earlier.flatMap((steps) => FACTORS.flatMap((factor) => (steps % factor === 0n ? [steps / factor] : [])));
