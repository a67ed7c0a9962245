/** `tenth` and `hundredth` are fractions of the service size: cells, items, letters or, for drawing, output bytes. */
export type Scale = "contest" | "hundredth" | "tenth" | "service";

/** One input, in both formats. */
export interface Bodies {
  text: string;
  json: string;
}

/** What a problem's `heaviest.ts` exports. */
export interface Heaviest<Input = unknown> {
  /** An input's lines of judge text, whether or not it is valid. */
  linesOf(input: Input): string[];
  /** The costliest input, in JSON. Where that is a few characters, there are only `contest` and `service`. */
  scales: Partial<Record<Scale, () => Input>>;
}

export function bodiesOf<Input>({ linesOf }: Heaviest<Input>, input: Input): Bodies {
  return { text: `${linesOf(input).join("\n")}\n`, json: JSON.stringify(input) };
}

export function gridLines(grid: number[][]): string[] {
  return [`${grid.length} ${grid[0]?.length ?? 0}`, ...grid.map((row) => row.join(" "))];
}

/** Draws an integer from 0 up to, but not including, `bound`. */
type Random = (bound: number) => number;

/** The Park-Miller generator, whose products stay exact in a double. */
export function seededRandom(seed = 2008): Random {
  const modulus = 2 ** 31 - 1;
  let state = seed;
  return (bound) => {
    state = (state * 48_271) % modulus;
    return Math.floor((state / modulus) * bound);
  };
}
