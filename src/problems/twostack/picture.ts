import { type Language, svg } from "../../kit.ts";
import { ringOf, SWATCH_ENDS } from "../figures.ts";
import { explain } from "./explain.ts";
import { type Input, type Operations, POP_FIRST, PUSH_FIRST, PUSH_SECOND } from "./solve.ts";
import { pictureWords } from "./words.ts";

/** Odd, so that a shortened ring still alternates as the whole one does. */
const MAX_PLACES = 21;
const MAX_REASONS = 7;
const MAX_LISTED_ITEMS = 20;
const RADIUS = 20;
const LINK = svg.pen(svg.COLOURS.muted, 2);
const CLASH = { ...svg.pen(svg.COLOURS.red, 3), ...svg.DASHED };

function onFirstStack(places: readonly svg.Point[], radius: number): string {
  return svg.path(
    places.map((place) => svg.disc(place, radius)),
    svg.TONES.blue,
  );
}

function onSecondStack(places: readonly svg.Point[], radius: number): string {
  return svg.path(
    places.map((place) => svg.roundedBox(place, 1.9 * radius, 1.8 * radius)),
    svg.TONES.orange,
  );
}

function cycleFigure(cycle: readonly number[]): svg.Figure {
  const half = (MAX_PLACES - 1) / 2;
  const shown = cycle.length > MAX_PLACES ? [...cycle.slice(0, half), "…", ...cycle.slice(-half)] : cycle;
  const { width, height, places, links } = ringOf(shown.length, 66, [RADIUS + 2, RADIUS + 2]);
  return svg.figureOf(width, height, [
    svg.path(
      links.slice(0, -1).map((link) => svg.line(...link)),
      LINK,
    ),
    svg.path([svg.line(...links[links.length - 1])], CLASH),
    onFirstStack(
      places.filter((_, index) => index % 2 === 0),
      RADIUS,
    ),
    onSecondStack(
      places.filter((_, index) => index % 2 === 1),
      RADIUS,
    ),
    svg.labels(
      places.map((place, index): svg.Label => [place, shown[index]]),
      13,
    ),
  ]);
}

function reasonFor(permutation: readonly number[], one: number, other: number, language: Language): string {
  const [smaller, larger] = [Math.min(one, other), Math.max(one, other)];
  const awaited = Math.min(...permutation.slice(permutation.indexOf(larger)));
  return pictureWords[language].reason(larger, smaller, awaited);
}

/** An unsortable permutation: the odd cycle of conflicts that proves it. */
function conflictPicture({ permutation }: Input, cycle: readonly number[], language: Language): string {
  const words = pictureWords[language];
  const reasons = cycle
    .slice(0, MAX_REASONS)
    .map((value, index) => reasonFor(permutation, value, cycle[(index + 1) % cycle.length], language));
  const listing = permutation.length <= MAX_LISTED_ITEMS ? [words.listing(permutation.join(" "))] : [];
  return svg.render({
    language,
    title: words.unsortable,
    caption: words.ring(cycle.length, cycle[0], cycle[cycle.length - 1]),
    figure: svg.stacked([cycleFigure(cycle), svg.linesFigure([...listing, ...reasons])]),
    legend: [
      [onFirstStack([svg.ORIGIN], 8), words.oneStack],
      [onSecondStack([svg.ORIGIN], 8), words.otherStack],
      [svg.path([svg.line(...SWATCH_ENDS)], CLASH), words.clash],
    ],
    notes: [
      cycle.length > MAX_PLACES && words.dots(cycle.length - MAX_PLACES + 1),
      cycle.length > MAX_REASONS && words.someReasons(MAX_REASONS),
    ],
  });
}

/** The time that an item spends on a stack. Steps count from 1, and levels from 0 at the bottom. */
interface Interval {
  value: number;
  level: number;
  pushed: number;
  popped: number;
}

const LEFT = 64;
const MAX_WIDTH = 1200;
const MAX_HEIGHT = 720;
const FONT_SIZE = 12;
const LEAST_STEP_FOR_TEXT = 16;

function replay(permutation: readonly number[], operations: Operations): Interval[][] {
  const intervals: Interval[][] = [[], []];
  const held: Interval[][] = [[], []];
  let item = 0;
  for (const [index, operation] of operations.entries()) {
    const stack = operation <= POP_FIRST ? 0 : 1;
    if (operation === PUSH_FIRST || operation === PUSH_SECOND) {
      held[stack].push({ value: permutation[item++], level: held[stack].length, pushed: index + 1, popped: 0 });
    } else {
      intervals[stack].push(...held[stack].splice(-1).map((interval) => ({ ...interval, popped: index + 1 })));
    }
  }
  return intervals;
}

function depthOf(intervals: readonly Interval[]): number {
  return Math.max(0, ...intervals.map(({ level }) => level + 1));
}

function band(name: string, steps: svg.Axis, height: number, layers: readonly string[]): svg.Figure {
  const heading = svg.labels([[[0, height - 8], name]], FONT_SIZE, { fill: svg.COLOURS.muted, ...svg.ALIGN_LEFT });
  return svg.figureOf(LEFT + svg.lengthOf(steps), height, [heading, ...layers]);
}

function stackBand(
  name: string,
  intervals: readonly Interval[],
  steps: svg.Axis,
  levelHeight: number,
  tone: svg.Attributes,
): svg.Figure {
  const floor = Math.max(20, Math.ceil(depthOf(intervals) * levelHeight));
  const values: svg.Label[] = [];
  const bars = intervals.map(({ value, level, pushed, popped }) => {
    const [left, width] = [LEFT + svg.offsetOf(steps, pushed), (popped - pushed) * steps.pitch];
    const top = floor - (level + 1) * levelHeight;
    const hasRoom = levelHeight >= FONT_SIZE && width >= svg.textWidth(`${value}`, FONT_SIZE);
    if (hasRoom) values.push([[left + width / 2, top + levelHeight / 2], value]);
    return svg.box([left, top], width, levelHeight);
  });
  return band(name, steps, floor, [
    svg.path(bars, { ...tone, "stroke-width": Math.min(1, levelHeight / 4) }),
    svg.path([svg.line([LEFT, floor], [LEFT + svg.lengthOf(steps), floor])], svg.pen(svg.COLOURS.muted, 1.5)),
    svg.labels(values, FONT_SIZE),
  ]);
}

/** A sortable permutation: what each stack holds, step by step. */
function timelinePicture({ permutation }: Input, operations: Operations, language: Language): string {
  const words = pictureWords[language];
  const intervals = replay(permutation, operations);
  const depths = intervals.map(depthOf);
  const steps: svg.Axis = { first: 1, count: operations.length, pitch: Math.min(32, MAX_WIDTH / operations.length) };
  const levelHeight = Math.min(28, MAX_HEIGHT / (depths[0] + depths[1]));
  const textBand = (
    name: string,
    entries: readonly (readonly [step: number, content: string | number])[],
    style = {},
  ): svg.Figure => {
    const texts = entries.map(([step, content]): svg.Label => [[LEFT + svg.offsetOf(steps, step), 4], content]);
    return band(name, steps, 12, [svg.labels(texts, FONT_SIZE, style)]);
  };
  const numbers = textBand(
    words.step,
    svg.ticksOf(steps, steps.count < 100 ? 20 : 40).map((step) => [step, step]),
    { fill: svg.COLOURS.muted },
  );
  const stacks = [svg.TONES.blue, svg.TONES.orange].map((tone, stack) =>
    stackBand(words.stack(stack + 1), intervals[stack], steps, levelHeight, tone),
  );
  const hasText = steps.pitch >= LEAST_STEP_FOR_TEXT;
  const bands = hasText
    ? [
        numbers,
        textBand(
          words.operation,
          Array.from(operations, (code, index) => [index + 1, String.fromCharCode(code)] as const),
          svg.BOLD,
        ),
        textBand(
          words.input,
          intervals.flat().map(({ pushed, value }) => [pushed, value]),
        ),
        ...stacks,
        textBand(
          words.output,
          intervals.flat().map(({ popped, value }) => [popped, value]),
          svg.BOLD,
        ),
      ]
    : [numbers, ...stacks];
  return svg.render({
    language,
    title: words.sorted(operations.length),
    caption: words.timeline(intervals[0].length, intervals[1].length),
    figure: svg.stacked(bands),
    notes: [!hasText && words.noText],
  });
}

export function picture(input: Input, operations: Operations, _options: unknown, language: Language): string {
  const evidence = explain(input, operations);
  return "conflict" in evidence
    ? conflictPicture(input, evidence.conflict, language)
    : timelinePicture(input, operations, language);
}
