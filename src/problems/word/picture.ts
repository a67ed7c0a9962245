import { listOf } from "../../format/arrays.ts";
import type { Language } from "../../kit.ts";
import type { Options } from "../../problem/problem.ts";
import {
  BOLD,
  box,
  COLOURS,
  DASHED,
  FROM_LEFT,
  figureOf,
  type Label,
  labels,
  line,
  path,
  pen,
  sentences,
  svgDocument,
  TONES,
  twoWayArrow,
} from "../../svg/index.ts";
import { quote } from "../../text/faults.ts";
import { explain } from "./explain.ts";
import type { Input } from "./index.ts";
import { type Tally, WORDS } from "./picture-words.ts";
import type { Luck } from "./solve.ts";

const BAR_PITCH = 34;
const BAR_WIDTH = 26;
const TOP = 22;
const MAX_BAR_HEIGHT = 400;
const MAX_QUOTED_LETTERS = 24;

function primalityInWords({ lucky, difference }: Luck, language: Language): string {
  const words = WORDS[language];
  if (lucky) return words.prime(difference);
  if (difference < 2) return words.belowTwo(difference);
  let factor = 2;
  while (difference % factor !== 0) factor++;
  return words.composite(difference, `${factor} × ${difference / factor}`);
}

export function picture(input: Input, luck: Luck, _options: Options, language: Language): string {
  const words = WORDS[language];
  const entries = Object.entries(explain(input).counts);
  const counts = entries.map(([, count]) => count);
  const [most, fewest] = [Math.max(...counts), Math.min(...counts)];
  const unit = Math.min(32, Math.floor(MAX_BAR_HEIGHT / most));
  const levelOf = (count: number): number => TOP + (most - count) * unit;
  const middleOf = (bar: number): number => (bar + 0.5) * BAR_PITCH;
  const right = entries.length * BAR_PITCH + 16;
  const blocks = counts.flatMap((count, bar) =>
    listOf(count, (below) => box([middleOf(bar) - BAR_WIDTH / 2, levelOf(below + 1)], BAR_WIDTH, unit)),
  );
  const levels = [...new Set([most, fewest])].map((count) => line([0, levelOf(count)], [right + 6, levelOf(count)]));
  const hasRoomForArrow = luck.difference * unit >= 16;
  const subtraction = `${most} − ${fewest} = ${luck.difference}`;
  const tallyOf = (count: number): Tally => [count, entries[counts.indexOf(count)][0]];
  const { word } = input;
  const name = word.length > MAX_QUOTED_LETTERS ? words.longWord(word.length) : quote(word.toLowerCase());
  return svgDocument({
    language,
    title: luck.lucky ? words.lucky(luck.difference) : words.unlucky(luck.difference),
    caption: sentences(
      [words.counts(name, tallyOf(most), tallyOf(fewest)), primalityInWords(luck, language)],
      language,
    ),
    figure: figureOf(right + 130, levelOf(0) + 26, [
      path(blocks, TONES.blue),
      path(levels, { ...pen(COLOURS.orange, 1.5), ...DASHED }),
      path(
        hasRoomForArrow ? [twoWayArrow([right, levelOf(most)], [right, levelOf(fewest)], 1)] : [],
        pen(COLOURS.orange, 2),
      ),
      labels(
        counts.map((count, bar): Label => [[middleOf(bar), levelOf(count) - 10], count]),
        12,
      ),
      labels(
        entries.map(([letter], bar): Label => [[middleOf(bar), levelOf(0) + 14], letter]),
        16,
        BOLD,
      ),
      labels([[[right + 14, levelOf((most + fewest) / 2)], subtraction]], 15, {
        fill: COLOURS.orange,
        ...BOLD,
        ...FROM_LEFT,
      }),
    ]),
    notes: [words.absent],
  });
}
