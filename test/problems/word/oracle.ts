import { range } from "../lists.ts";
import type { Input } from "./heaviest.ts";

/** Counts each letter by deleting it, and calls a number prime when it has two divisors. */
export function word({ word: given }: Input) {
  const letters = given.toLowerCase();
  const counts = [...new Set(letters)].map((letter) => letters.length - letters.replaceAll(letter, "").length);
  const difference = Math.max(...counts) - Math.min(...counts);
  return { lucky: range(1, difference).filter((divisor) => difference % divisor === 0).length === 2, difference };
}
