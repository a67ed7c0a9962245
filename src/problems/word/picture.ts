import { type Language, quote, svg } from "../../kit.ts";
import { twoWayArrow } from "../figures.ts";
import { listOf } from "../shared.ts";
import { explain } from "./explain.ts";
import type { Answer, Input } from "./solve.ts";
import { pictureWords, type Tally } from "./words.ts";

const BAR_PITCH = 34;
const BAR_WIDTH = 26;
const TOP = 22;
const MAX_BAR_HEIGHT = 400;
const MAX_QUOTED_LETTERS = 24;

function primalityInWords({ lucky, difference }: Answer, language: Language): string {
  const words = pictureWords[language];
  if (lucky) return words.prime(difference);
  if (difference < 2) return words.belowTwo(difference);
  let factor = 2;
  while (difference % factor !== 0) factor++;
  return words.composite(difference, `${factor} × ${difference / factor}`);
}

export function picture(input: Input, answer: Answer, _options: unknown, language: Language): string {
  const words = pictureWords[language];
  const entries = Object.entries(explain(input).counts);
  const counts = entries.map(([, count]) => count);
  const [most, fewest] = [Math.max(...counts), Math.min(...counts)];
  const unit = Math.min(32, Math.floor(MAX_BAR_HEIGHT / most));
  const levelOf = (count: number): number => TOP + (most - count) * unit;
  const middleOf = (bar: number): number => (bar + 0.5) * BAR_PITCH;
  const right = entries.length * BAR_PITCH + 16;
  const blocks = counts.flatMap((count, bar) =>
    listOf(count, (below) => svg.box([middleOf(bar) - BAR_WIDTH / 2, levelOf(below + 1)], BAR_WIDTH, unit)),
  );
  const levels = [...new Set([most, fewest])].map((count) =>
    svg.line([0, levelOf(count)], [right + 6, levelOf(count)]),
  );
  const hasRoomForArrow = answer.difference * unit >= 16;
  const subtraction = `${most} − ${fewest} = ${answer.difference}`;
  const tallyOf = (count: number): Tally => [count, entries[counts.indexOf(count)][0]];
  const { word } = input;
  const name = word.length > MAX_QUOTED_LETTERS ? words.longWord(word.length) : quote(word.toLowerCase());
  return svg.render({
    language,
    title: answer.lucky ? words.lucky(answer.difference) : words.unlucky(answer.difference),
    caption: svg.sentences(
      [words.counts(name, tallyOf(most), tallyOf(fewest)), primalityInWords(answer, language)],
      language,
    ),
    figure: svg.figureOf(right + 130, levelOf(0) + 26, [
      svg.path(blocks, svg.TONES.blue),
      svg.path(levels, { ...svg.pen(svg.COLOURS.orange, 1.5), ...svg.DASHED }),
      svg.path(
        hasRoomForArrow ? [twoWayArrow([right, levelOf(most)], [right, levelOf(fewest)], 1)] : [],
        svg.pen(svg.COLOURS.orange, 2),
      ),
      svg.labels(
        counts.map((count, bar): svg.Label => [[middleOf(bar), levelOf(count) - 10], count]),
        12,
      ),
      svg.labels(
        entries.map(([letter], bar): svg.Label => [[middleOf(bar), levelOf(0) + 14], letter]),
        16,
        svg.BOLD,
      ),
      svg.labels([[[right + 14, levelOf((most + fewest) / 2)], subtraction]], 15, {
        fill: svg.COLOURS.orange,
        ...svg.BOLD,
        ...svg.ALIGN_LEFT,
      }),
    ]),
    notes: [words.absent],
  });
}
