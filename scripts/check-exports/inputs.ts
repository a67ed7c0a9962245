/** Inputs to try on a validator: at and just past each limit, and damaged. */
import { Random } from "../../src/format/random.ts";
import { inputFromText } from "../../src/problem/input.ts";
import type { Problem } from "../../src/problem/problem.ts";
import { InputError } from "../../src/text/faults.ts";

/** Enough to pass the sizes, and reach into the lists. */
const DRAWS_TRIED = 12;

const ENDS: ((min: number, max: number) => number)[] = [
  (min) => min - 1,
  (min) => min,
  (_, max) => max,
  (_, max) => max + 1,
];

/** A format asks for each number with its range, so one answer at or past an end makes an input that is there too. */
function rigged(target: number, end: (typeof ENDS)[number], isRestLeast: boolean): Random {
  const [random, honest] = [new Random(""), new Random(`${target}`)];
  let draws = 0;
  random.pick = (items) => honest.pick(items);
  random.int = (min, max): number => {
    const place = draws++;
    if (place === target) return end(min, max);
    return place < target || isRestLeast ? min : honest.int(min, max);
  };
  return random;
}

export function isContestInput(problem: Problem, input: string | Uint8Array): boolean {
  try {
    inputFromText(problem, Buffer.from(input), "contest");
    return true;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

export function inputsAtLimits(problem: Problem): { inside: string[]; outside: string[] } {
  const { codec, mend } = problem.format("contest");
  const inputs = new Set<string>();
  for (let target = 0; target < DRAWS_TRIED; target++) {
    for (const random of ENDS.flatMap((end) => [rigged(target, end, true), rigged(target, end, false)])) {
      inputs.add(codec.write(mend(codec.draw({ random, sizes: ["any"], values: "any", room: 1_000_000 }, {}))));
    }
  }
  const inside = [...inputs].filter((input) => isContestInput(problem, input));
  return { inside, outside: [...inputs].filter((input) => !inside.includes(input)) };
}

/** Changed digits also break the rules that are not ranges, such as a repeated item or a tie. */
const REPLACEMENTS = ["", "0", "1", "2", "5", "x", "X", " ", "\n"];
const INSERTIONS = ["0", "+", "-", " ", "\t", "\r", "\n"];

/** Every slip of one character, and other ways to save the file. Some are still valid. */
export function damagedInputs(input: string): (string | Uint8Array)[] {
  const slips = Array.from(input).flatMap((character, at) =>
    [...REPLACEMENTS, ...INSERTIONS.map((inserted) => inserted + character)].map(
      (text) => input.slice(0, at) + text + input.slice(at + 1),
    ),
  );
  return [
    ...new Set(slips),
    "",
    `${input}\n \n`,
    `${input}1\n`,
    `${input}\x1a`,
    `\ufeff${input}`,
    input + input,
    input.replaceAll("\n", "\r\n"),
    input.replaceAll("\n", "\u00a0\n"),
    input.replaceAll(" ", ","),
    input.replace(/\d/, "\u0663"),
    input.replace(/\d/, "9".repeat(5000)),
    Buffer.from(`\ufeff${input}`, "utf16le"),
    Buffer.from(`${input}\xff\0`, "latin1"),
  ];
}
