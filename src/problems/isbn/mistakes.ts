import type { Mistake } from "../../kit.ts";
import type { Input } from "./index.ts";
import { checkIsbn, leadingDigits, weightedSum } from "./solve.ts";

/** What a program prints once it has settled on a check character. */
function verdict(isbn: string, check: string): string {
  return isbn.at(-1) === check ? "Right\n" : `${isbn.slice(0, -1)}${check}\n`;
}

/** `weights` has one entry for each of the nine digits. */
function verdictByWeights(isbn: string, weights: readonly number[]): string {
  const sum = leadingDigits(isbn).reduce((total, digit, index) => total + digit * weights[index], 0);
  return verdict(isbn, "0123456789X"[sum % 11]);
}

export const mistakes: readonly Mistake<Input>[] = [
  {
    id: "weights-from-zero",
    hint: "Your weights may start at 0, as string positions do. What does your loop multiply the first digit by?",
    print: ({ isbn }) => verdictByWeights(isbn, [0, 1, 2, 3, 4, 5, 6, 7, 8]),
  },
  {
    id: "hyphens-weighted",
    hint: "Your weight may go up at a hyphen too. Print each digit beside its weight, and look at the ninth.",
    print({ isbn }): string {
      const places = Array.from(isbn.matchAll(/\d/g), ({ index }) => index + 1);
      return verdictByWeights(isbn, places);
    },
  },
  {
    id: "ten-for-x",
    hint: "You may be printing the remainder as a number. Does every possible remainder fit in one character?",
    print: ({ isbn }) => verdict(isbn, `${weightedSum(isbn) % 11}`),
  },
  {
    id: "colon-for-x",
    hint: "You may be adding the remainder to the character '0'. Does that give a digit for every possible remainder?",
    print: ({ isbn }) => verdict(isbn, "0123456789:"[weightedSum(isbn) % 11]),
  },
  {
    id: "x-read-as-digit",
    hint: "You may be reading the last character as if it were always a digit. What else can it be, and what is it worth?",
    print({ isbn }): string {
      const checked = checkIsbn(isbn);
      return checked.valid && !isbn.endsWith("X") ? "Right\n" : `${checked.isbn}\n`;
    },
  },
  {
    id: "modulo-ten",
    hint: "You may be keeping the last digit of the sum. Read again what the statement divides it by.",
    print: ({ isbn }) => verdict(isbn, `${weightedSum(isbn) % 10}`),
  },
];
