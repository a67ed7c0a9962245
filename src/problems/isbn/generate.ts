import type { Random, Shape, TestGenerator } from "../../kit.ts";
import { type Input, weightedSum } from "./solve.ts";

const CHECKS = "0123456789X";
const ANY_DIGITS = "?-???-?????";
const NO_ZEROS = "#-###-#####";
/** Lost by a program that reads and prints the groups as numbers. */
const LEADING_ZEROS = "0-0?#-00??#";

/** In a pattern, `?` is any digit and `#` any but 0. */
function fill(random: Random, pattern: string): string {
  return pattern.replace(/[?#]/g, (mark) => `${random.int(mark === "#" ? 1 : 0, 9)}`);
}

/** An ISBN whose right check character is one of `due`. It ends in that, or else in another one from `written`. */
function isbnOf(random: Random, pattern: string, due: string, written?: string): Input {
  for (;;) {
    const digits = fill(random, pattern);
    const check = CHECKS[weightedSum(digits) % 11];
    if (due.includes(check)) return { isbn: `${digits}-${written ? random.pick(written.replace(check, "")) : check}` };
  }
}

function shape(name: string, pattern: string, due: string, written?: string): Shape<Input> {
  return { name, make: (random) => isbnOf(random, pattern, due, written) };
}

/** Right three times in ten, so that always printing `Right` scores badly. */
function eitherWay(name: string, pattern: string, due: string): Shape<Input> {
  return { name, make: (random) => isbnOf(random, pattern, due, random.chance(30) ? undefined : CHECKS) };
}

/** Correcting by search and replace, or by stripping the end, spoils the other copies of the last character. */
function repeatedCheck(random: Random): Input {
  const digit = `${random.int(1, 9)}`;
  return isbnOf(random, `${digit}-???-????${digit}`, CHECKS.replace(digit, ""), digit);
}

const version1: TestGenerator<Input> = {
  opening: [
    shape("all-zeros", "0-000-00000", CHECKS),
    shape("all-zeros", "0-000-00000", CHECKS, CHECKS),
    shape("all-nines", "9-999-99999", CHECKS, CHECKS),
    shape("first-digit-alone", "#-000-00000", CHECKS, CHECKS),
    shape("ninth-digit-alone", "0-000-0000#", CHECKS, CHECKS),
    // X and 0 each stand in for the other, since both are 0 modulo 10.
    shape("ends-in-x", NO_ZEROS, "X"),
    shape("ends-in-x", NO_ZEROS, "0", "X"),
    shape("ends-in-x", NO_ZEROS, "123456789", "X"),
    shape("ends-in-zero", NO_ZEROS, "X", "0"),
    shape("ends-in-zero", NO_ZEROS, "0"),
    // A 1 is the first character of "10".
    shape("ends-in-one", NO_ZEROS, "X", "1"),
    shape("leading-zeros", LEADING_ZEROS, CHECKS, CHECKS),
    { name: "last-digit-repeated", make: repeatedCheck },
    shape("random", NO_ZEROS, "0", "123456789"),
    shape("random", NO_ZEROS, "9"),
    shape("random", NO_ZEROS, "12345678"),
    shape("random", NO_ZEROS, "23456789", "23456789"),
  ],
  filler: [
    eitherWay("random", ANY_DIGITS, CHECKS),
    eitherWay("random", ANY_DIGITS, "0X"),
    eitherWay("no-zeros", NO_ZEROS, CHECKS),
    eitherWay("leading-zeros", LEADING_ZEROS, CHECKS),
  ],
};

/** Released versions never change. The second has the same shapes, and draws other numbers. */
export const generators = [version1, version1];
