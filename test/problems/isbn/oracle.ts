import { sum } from "../lists.ts";
import type { Input } from "./heaviest.ts";

/** Tries each check character under the standard's own rule: weights 10 down to 1 give a multiple of 11. */
export function isbn({ isbn: given }: Input) {
  const isSound = (candidate: string) => {
    const values = [...candidate.replaceAll("-", "")].map((character) => "0123456789X".indexOf(character));
    return sum(values.map((value, index) => value * (10 - index))) % 11 === 0;
  };
  const corrected = [..."0123456789X"].map((check) => given.slice(0, -1) + check).find(isSound);
  return { valid: corrected === given, isbn: corrected };
}
