import fc from "fast-check";
import { test } from "vitest";
import { builtIn } from "../../../src/problems/index.ts";
import { answer, limit, testHeaviest, testLimits } from "../limits.ts";
import { expectAgreement, upTo } from "../random.ts";
import { testRefusals, testSamples } from "../samples.ts";
import { testStatement } from "../statements.ts";
import { heaviest } from "./heaviest.ts";
import { word } from "./oracle.ts";

const words = fc
  .constantFrom("ab", "aaaaaabc", "aAzZm", "abcdefghijklmnopqrstuvwxyz")
  .chain((alphabet) => upTo(150, fc.constantFrom(...alphabet)))
  .map((letters) => letters.join(""));

testSamples("word", [
  {
    name: "a lucky word",
    text: ["error", "Lucky Word / 2"],
    json: [{ word: "error" }, { lucky: true, difference: 2 }],
  },
  {
    name: "0 is not prime",
    text: ["olympic", "No Answer / 0"],
    json: [{ word: "olympic" }, { lucky: false, difference: 0 }],
  },
  {
    name: "1 is not prime",
    text: ["aab", "No Answer / 0"],
    json: [{ word: "aab" }, { lucky: false, difference: 1 }],
  },
  {
    name: "only JSON gives an unlucky difference",
    text: ["aaaaab", "No Answer / 0"],
    json: [{ word: "aaaaab" }, { lucky: false, difference: 4 }],
  },
  {
    name: "upper case is read as lower case",
    text: ["ErRor", "Lucky Word / 2"],
    json: [{ word: "ErRor" }, { lucky: true, difference: 2 }],
  },
]);

testRefusals("word", [
  ["a digit, by name", "err7r", { word: "err7r" }, /7/],
  ["an accented letter, by name", "año", { word: "año" }, /ñ/],
]);

testLimits("word", heaviest, [
  limit("letters", { service: [1, 1_000_000], contest: [1, 99] }, (letters) => ({ word: "a".repeat(letters) })),
]);

testHeaviest("word", heaviest, (input) => {
  const json = word(input);
  return answer(json.lucky ? ["Lucky Word", json.difference] : ["No Answer", 0], json);
});

testStatement(builtIn.word, ["1 ≤ `n` ≤ 99"]);

test("agrees with its brute force", () => {
  expectAgreement("word", fc.record({ word: words }), word);
});
