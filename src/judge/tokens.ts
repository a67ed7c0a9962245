/** Judges as Kattis's default validator does: a token at a time. exports/python/tokens.py must agree. */
import { concat, DECIMAL, decode } from "../text/encoding.ts";
import { say } from "../text/say.ts";
import type { Comparison } from "./comparison.ts";

export interface TokenRules {
  isCaseSensitive: boolean;
  isSpaceSensitive: boolean;
  absoluteTolerance?: number;
  relativeTolerance?: number;
}

function tokensOf(text: Uint8Array, { isCaseSensitive, isSpaceSensitive }: TokenRules): string[] {
  const cased = isCaseSensitive ? decode(text) : decode(text).replace(/[A-Z]+/g, (word) => word.toLowerCase());
  return cased.match(isSpaceSensitive ? /[^ \t-\r]+|[ \t-\r]/g : /[^ \t-\r]+/g) ?? [];
}

function isNear(given: string, wanted: string, { absoluteTolerance = -1, relativeTolerance }: TokenRules): boolean {
  if (!DECIMAL.test(given) || !DECIMAL.test(wanted)) return false;
  const error = Math.abs(+given - +wanted);
  const isRelativelyNear = relativeTolerance !== undefined && error <= relativeTolerance * Math.abs(+wanted);
  return Number.isFinite(error) && (error <= absoluteTolerance || isRelativelyNear);
}

/** The tokens decide. For an output that they refuse, `byLines` says where it differs. */
export function byTokens(rules: TokenRules, byLines: Comparison): Comparison {
  const { absoluteTolerance, relativeTolerance } = rules;
  return {
    ...byLines,
    // `reals` stands for one tolerance that is both absolute and relative.
    ...(absoluteTolerance !== relativeTolerance && { reals: undefined, needsChecker: true }),
    findDifference(output, key): ReturnType<Comparison["findDifference"]> {
      const [given, wanted] = [output, concat([...key.text()])].map((text) => tokensOf(text, rules));
      const isRight =
        given.length === wanted.length &&
        given.every((token, index) => token === wanted[index] || isNear(token, wanted[index], rules));
      return isRight ? undefined : (byLines.findDifference(output, key) ?? { message: say.notRight });
    },
    isRightButForSpacing: (output, key) => rules.isSpaceSensitive && byLines.isRightButForSpacing(output, key),
  };
}
