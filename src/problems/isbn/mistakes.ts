import type { Mistake } from "../../kit.ts";
import { withHints } from "../shared.ts";
import { checkIsbn, type Input, leadingDigits, weightedSum } from "./solve.ts";
import { hints } from "./words.ts";

/** What a program prints once it has settled on a check character. */
function verdict(isbn: string, check: string): string {
  return isbn.at(-1) === check ? "Right\n" : `${isbn.slice(0, -1)}${check}\n`;
}

/** `weights` has one entry for each of the nine digits. */
function verdictByWeights(isbn: string, weights: readonly number[]): string {
  const sum = leadingDigits(isbn).reduce((total, digit, index) => total + digit * weights[index], 0);
  return verdict(isbn, "0123456789X"[sum % 11]);
}

export const mistakes: Mistake<Input>[] = withHints(hints, {
  "weights-from-zero": ({ isbn }) => verdictByWeights(isbn, [0, 1, 2, 3, 4, 5, 6, 7, 8]),
  "hyphens-weighted": ({ isbn }): string => {
    const places = Array.from(isbn.matchAll(/\d/g), ({ index }) => index + 1);
    return verdictByWeights(isbn, places);
  },
  "ten-for-x": [
    ({ isbn }) => verdict(isbn, `${weightedSum(isbn) % 11}`),
    // It knows the X that it reads, but not the one that it prints.
    ({ isbn }) => (checkIsbn(isbn).valid ? "Right\n" : verdict(isbn, `${weightedSum(isbn) % 11}`)),
  ],
  "colon-for-x": ({ isbn }) => verdict(isbn, "0123456789:"[weightedSum(isbn) % 11]),
  "x-read-as-digit": ({ isbn }): string => {
    const checked = checkIsbn(isbn);
    return checked.valid && !isbn.endsWith("X") ? "Right\n" : `${checked.isbn}\n`;
  },
  "modulo-ten": ({ isbn }) => verdict(isbn, `${weightedSum(isbn) % 10}`),
  "leading-zeros-lost": ({ isbn }): string => {
    const checked = checkIsbn(isbn);
    return checked.valid ? "Right\n" : `${checked.isbn.replace(/\b0+(?=\d)/g, "")}\n`;
  },
  "hyphens-lost": ({ isbn }): string => {
    const checked = checkIsbn(isbn);
    return checked.valid ? "Right\n" : `${checked.isbn.replaceAll("-", "")}\n`;
  },
  "ninth-digit-skipped": ({ isbn }) => verdictByWeights(isbn, [1, 2, 3, 4, 5, 6, 7, 8, 0]),
  // The code of "0" is 48, and the weights add up to 45.
  "character-codes-summed": ({ isbn }) => verdict(isbn, "0123456789X"[(weightedSum(isbn) + 48 * 45) % 11]),
});
