import { type Language, svg } from "../../kit.ts";
import { explain } from "./explain.ts";
import { type Checked, type Input, leadingDigits } from "./solve.ts";
import { pictureWords } from "./words.ts";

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

export function picture(input: Input, { valid, isbn }: Checked, _options: unknown, language: Language): string {
  const words = pictureWords[language];
  const { sum, remainder } = explain(input);
  const columns = columnsOf(isbn);
  const digits = leadingDigits(isbn);
  const [given, expected] = [input.isbn.slice(-1), isbn.slice(-1)];
  const givenAt: svg.Point = [columns.digits[9], Y.digit];
  const expectedAt: svg.Point = [columns.digits[9], Y.sum];
  const [start, end] = [columns.digits[0] - 16, columns.digits[8] + 16];
  const underDigits = (y: number, content: (digit: number, weight: number) => string | number): svg.Label[] =>
    digits.map((digit, index) => [[columns.digits[index], y], content(digit, index + 1)]);
  const headings = (["digit", "weight", "product", "sum"] as const).map(
    (name): svg.Label => [[0, Y[name]], words[name]],
  );
  const wrongStyle = { ...svg.TONES.red, ...svg.DASHED };
  return svg.render({
    language,
    title: valid ? words.right(isbn) : words.wrong(isbn),
    caption: words.caption(sum, remainder, expected, given),
    figure: svg.figureOf(givenAt[0] + 20, Y.sum + 22, [
      svg.labels(headings, 12, { fill: svg.COLOURS.muted, ...svg.ALIGN_LEFT }),
      svg.path(
        columns.digits.slice(0, 9).map((x) => svg.roundedBox([x, Y.digit], 34, 40)),
        svg.TONES.blue,
      ),
      svg.path([svg.roundedBox(givenAt, 34, 40)], valid ? svg.TONES.green : wrongStyle),
      svg.path([svg.roundedBox(expectedAt, 34, 40)], svg.TONES.green),
      svg.path(
        columns.hyphens.map((x) => svg.line([x - 3, Y.digit], [x + 3, Y.digit])),
        svg.pen(svg.COLOURS.ink, 2),
      ),
      svg.labels([...underDigits(Y.digit, (digit) => digit), [givenAt, given], [expectedAt, expected]], 20, svg.BOLD),
      svg.labels(
        underDigits(Y.weight, (_, weight) => `×${weight}`),
        13,
        { fill: svg.COLOURS.muted },
      ),
      svg.labels(
        underDigits(Y.product, (digit, weight) => digit * weight),
        16,
      ),
      svg.path(
        [
          svg.line([start, Y.bracket - 6], [start, Y.bracket], [end, Y.bracket], [end, Y.bracket - 6]),
          svg.arrow([end - 50, Y.sum], [end, Y.sum]),
        ],
        svg.pen(svg.COLOURS.muted, 1.5),
      ),
      svg.labels([[[(start + end - 50) / 2, Y.sum], `${sum} = 11 × ${(sum - remainder) / 11} + ${remainder}`]], 18),
      svg.labels([[[givenAt[0], (Y.digit + Y.sum) / 2], valid ? "=" : "≠"]], 28, {
        fill: valid ? svg.COLOURS.green : svg.COLOURS.red,
      }),
    ]),
    legend: [[svg.boxSwatch(svg.TONES.green), words.expected], !valid && [svg.boxSwatch(wrongStyle), words.given]],
  });
}
