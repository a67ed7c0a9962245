/** Both ends are allowed. */
export interface Range {
  readonly min: number;
  readonly max: number;
}

export type Limits = Readonly<Record<string, Range>>;

/** `contest` is the exercise as students get it; `service` is all that the solver accepts. */
export type Tier = "contest" | "service";

export function range(min: number, max: number): Range {
  return { min, max };
}

export function within(value: number, { min, max }: Range): boolean {
  return value >= min && value <= max;
}

export function describeRange({ min, max }: Range): string {
  return min === max ? `${min}` : `from ${min} to ${max}`;
}
