import type { Language } from "../../kit.ts";
import type { Options } from "../../problem/problem.ts";
import {
  arrow,
  BOLD,
  COLOURS,
  DASHED,
  FROM_LEFT,
  figureOf,
  type Label,
  labels,
  line,
  type Point,
  path,
  pen,
  svgDocument,
  TONES,
  tile,
  tileSwatch,
} from "../../svg/index.ts";
import { explain } from "./explain.ts";
import type { Input } from "./index.ts";
import { WORDS } from "./picture-words.ts";
import { type Checked, leadingDigits } from "./solve.ts";

const LEFT = 64;
const DIGIT_PITCH = 40;
const HYPHEN_PITCH = 14;
/** The middle of each line of the working. */
const Y = { digit: 22, weight: 60, product: 86, bracket: 108, sum: 140 };

/** Where the middle of each character lies, hyphens included. */
function columnsOf(isbn: string): { digits: number[]; hyphens: number[] } {
  const digits: number[] = [];
  const hyphens: number[] = [];
  let left = LEFT;
  for (const character of isbn) {
    const pitch = character === "-" ? HYPHEN_PITCH : DIGIT_PITCH;
    (character === "-" ? hyphens : digits).push(left + pitch / 2);
    left += pitch;
  }
  return { digits, hyphens };
}

export function picture(input: Input, { valid, isbn }: Checked, _options: Options, language: Language): string {
  const words = WORDS[language];
  const { sum, remainder } = explain(input);
  const columns = columnsOf(isbn);
  const digits = leadingDigits(isbn);
  const [given, expected] = [input.isbn.slice(-1), isbn.slice(-1)];
  const givenAt: Point = [columns.digits[9], Y.digit];
  const expectedAt: Point = [columns.digits[9], Y.sum];
  const [start, end] = [columns.digits[0] - 16, columns.digits[8] + 16];
  const underDigits = (y: number, content: (digit: number, weight: number) => string | number): Label[] =>
    digits.map((digit, index) => [[columns.digits[index], y], content(digit, index + 1)]);
  const headings = (["digit", "weight", "product", "sum"] as const).map((name): Label => [[0, Y[name]], words[name]]);
  const wrongLook = { ...TONES.red, ...DASHED };
  return svgDocument({
    language,
    title: valid ? words.right(isbn) : words.wrong(isbn),
    caption: words.caption(sum, remainder, expected, given),
    figure: figureOf(givenAt[0] + 20, Y.sum + 22, [
      labels(headings, 12, { fill: COLOURS.muted, ...FROM_LEFT }),
      path(
        columns.digits.slice(0, 9).map((x) => tile([x, Y.digit], 34, 40)),
        TONES.blue,
      ),
      path([tile(givenAt, 34, 40)], valid ? TONES.green : wrongLook),
      path([tile(expectedAt, 34, 40)], TONES.green),
      path(
        columns.hyphens.map((x) => line([x - 3, Y.digit], [x + 3, Y.digit])),
        pen(COLOURS.ink, 2),
      ),
      labels([...underDigits(Y.digit, (digit) => digit), [givenAt, given], [expectedAt, expected]], 20, BOLD),
      labels(
        underDigits(Y.weight, (_, weight) => `×${weight}`),
        13,
        { fill: COLOURS.muted },
      ),
      labels(
        underDigits(Y.product, (digit, weight) => digit * weight),
        16,
      ),
      path(
        [
          line([start, Y.bracket - 6], [start, Y.bracket], [end, Y.bracket], [end, Y.bracket - 6]),
          arrow([end - 50, Y.sum], [end, Y.sum]),
        ],
        pen(COLOURS.muted, 1.5),
      ),
      labels([[[(start + end - 50) / 2, Y.sum], `${sum} = 11 × ${(sum - remainder) / 11} + ${remainder}`]], 18),
      labels([[[givenAt[0], (Y.digit + Y.sum) / 2], valid ? "=" : "≠"]], 28, {
        fill: valid ? COLOURS.green : COLOURS.red,
      }),
    ]),
    legend: [[tileSwatch(TONES.green), words.expected], !valid && [tileSwatch(wrongLook), words.given]],
  });
}
