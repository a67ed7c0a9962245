/** What instrumented code calls. It records which way each site goes, can change one site, and stops what runs too long. */

/** The global name that instrumented code knows it by. */
export const PROBE = "$answerkey";

/** What takes the place of a site's operator, condition, number or name. */
export type Replacement = string | boolean | number | bigint;

/** The bits of `Probe.outcomes`. A site that is no condition only ever holds. */
export const HELD = 1;
export const FAILED = 2;

const OPERATORS: Record<string, (left: number, right: number) => unknown> = {
  "<": (left, right) => left < right,
  "<=": (left, right) => left <= right,
  ">": (left, right) => left > right,
  ">=": (left, right) => left >= right,
  "===": (left, right) => left === right,
  "!==": (left, right) => left !== right,
  // biome-ignore-start lint/suspicious/noDoubleEquals: an author's code may have them
  "==": (left, right) => left == right,
  "!=": (left, right) => left != right,
  // biome-ignore-end lint/suspicious/noDoubleEquals: as above
  "+": (left, right) => left + right,
  "-": (left, right) => left - right,
  "*": (left, right) => left * right,
  "/": (left, right) => left / right,
  "%": (left, right) => left % right,
};

const TOO_LONG = new Error("It took too many steps.");

export class Probe {
  /** Of the last run, by site. */
  readonly outcomes: Uint8Array;
  steps = 0;
  private maxSteps = Number.POSITIVE_INFINITY;
  private site = -1;
  private replacement: Replacement = "";

  constructor(sites: number) {
    this.outcomes = new Uint8Array(sites);
  }

  /** Undefined if `action` throws, or takes over `maxSteps` calls and turns of loops. */
  run<T>(action: () => T, maxSteps: number, change?: { site: number; replacement: Replacement }): T | undefined {
    this.outcomes.fill(0);
    [this.steps, this.maxSteps] = [0, maxSteps];
    [this.site, this.replacement] = [change?.site ?? -1, change?.replacement ?? ""];
    try {
      const result = action();
      // The author's code may have caught the error.
      return this.steps > maxSteps ? undefined : result;
    } catch {
      return undefined;
    } finally {
      [this.site, this.maxSteps] = [-1, Number.POSITIVE_INFINITY];
    }
  }

  step(): void {
    if (++this.steps > this.maxSteps) throw TOO_LONG;
  }

  condition(site: number, value: unknown): unknown {
    this.outcomes[site] |= value ? HELD : FAILED;
    return site === this.site ? this.replacement : value;
  }

  constant(site: number, value: Replacement): Replacement {
    this.outcomes[site] = HELD;
    return site === this.site ? this.replacement : value;
  }

  operate(site: number, operator: string, left: number, right: number): unknown {
    return OPERATORS[this.constant(site, operator) as string](left, right);
  }
}
