import type { Format } from "../format/format.ts";
import type { Values } from "../format/record.ts";
import { derivedGenerator } from "./derived-suite.ts";
import { derivedSuite2 } from "./derived-suite-2/index.ts";
import { DERIVED_SUITE_2 } from "./generators.ts";
import type { NumberedGenerator, Shape, TestGenerator } from "./problem.ts";

type Version = { shapes: readonly (string | Shape<Values>)[] } | TestGenerator<Values>;

/** The generators of an author's versions. One with shapes gives two: with derived suite 1, and with suite 2. */
export function generatorsOf(
  versions: readonly Version[],
  format: Format,
  samples: Values[],
  read: (text: string, member: string) => Values,
): NumberedGenerator[] {
  const withSuite2 = derivedSuite2(format, samples);
  return versions.flatMap((version, index) => {
    const number = index + 1;
    if ("opening" in version) return { opening: version.opening, filler: version.filler, number };
    const own = version.shapes.map((shape, place) => {
      if (typeof shape !== "string") return shape;
      const input = read(shape, `shapes.${place}`);
      return { name: "chosen", make: () => input };
    });
    return [{ ...derivedGenerator(format, samples, own), number }, withSuite2(own, DERIVED_SUITE_2 + number)];
  });
}
