import { describeValue } from "../../text/faults.ts";
import { say } from "../../text/say.ts";
import type { RangeOptions } from "../bounds.ts";
import type { Codec, Limit } from "../codec.ts";
import { defineField, type Field, type FieldOptions, refuse, symbolOf } from "../field.ts";
import { type Issues, issue } from "../issues.ts";

/** A limit as people write it: few could count a hundred zeros. */
function briefly(limit: bigint): string {
  return `${limit}`
    .replace(/(?<=^-?)1(0{16,})$/, (_, zeros: string) => `10^${zeros.length}`)
    .replace(/^9{17,}$/, ({ length }) => `10^${length} − 1`);
}

/**
 * An integer of any size. JSON has it as a decimal string.
 * @example bigint(0n, 10n ** 30n) // 123456789012345678901
 */
export function bigint(min?: bigint, max?: bigint): Field<bigint, string, FieldOptions & Pick<RangeOptions, "symbol">> {
  return defineField(["symbol"], (context, { name, symbol = symbolOf(context) }): Codec<bigint> => {
    if (context.tier !== "output" && !(typeof min === "bigint" && typeof max === "bigint" && min <= max)) {
      refuse(context, "An input needs both limits as bigints, as in bigint(0n, 10n ** 30n).");
    }
    const pattern = min !== undefined && min >= 0 ? /^(0|[1-9][0-9]*)$/ : /^(0|-?[1-9][0-9]*)$/;
    const [low = 0n, high = 0n] = [min, max];
    const [least, most] = [low, high].map(briefly);
    const limit: Limit = {
      key: context.path.join("."),
      symbol,
      ends: [least, most],
      endsIn: () => [low, high],
    };
    context.facts.limits.push(limit);
    // Converting takes more than linear time, so an endless number is refused by its length.
    const longest = Math.max(`${low}`.length, `${high}`.length);
    return {
      name,
      jsonSchema: { type: "string", pattern: pattern.source },
      width: 1,
      limit,
      structure: { kind: "bigint" },
      python: `integer(int("${low}"), int("${high}"))`,
      read: (scanner) =>
        scanner
          .token()
          ?.replace(/^(?:\+|(-))?0*(?=\d)/, "$1")
          .replace(/^-0$/, "0"),
      inspect(json): Issues {
        if (typeof json !== "string" || !/^(0|-?[1-9]\d*)$/.test(json)) {
          const detail = say.notABigInteger(name, describeValue(json));
          return issue(typeof json === "string" ? "not_an_integer" : "wrong_type", detail);
        }
        if (max === undefined || (json.length <= longest && BigInt(json) >= low && BigInt(json) <= max))
          return undefined;
        return issue("out_of_range", say.outOfBigRange(name, describeValue(json), least, most));
      },
      fromJson: (json) => BigInt(json as string),
      // A number past 2^53 has been rounded, so it is left for `inspect` to refuse.
      toJson: (value) => (typeof value === "bigint" || Number.isSafeInteger(value) ? `${value}` : value),
      write: (value) => `${value}`,
      draw({ random, values }): bigint {
        if (values === "least" || (values === "ends" && random.chance(50))) return low;
        if (values === "most" || values === "ends") return high;
        const digits = values === "any" ? longest + 2 : values === "spread" ? random.int(1, longest) : 0;
        let step = BigInt(typeof values === "number" ? random.int(0, values) : 0);
        for (let digit = 0; digit < digits; digit++) step = 10n * step + BigInt(random.int(0, 9));
        const centre = low > 0 ? low : high < 0 ? high : 0n;
        const goesDown = centre === high || (centre > low && random.chance(50));
        return goesDown ? centre - (step % (centre - low + 1n)) : centre + (step % (high - centre + 1n));
      },
    };
  });
}
