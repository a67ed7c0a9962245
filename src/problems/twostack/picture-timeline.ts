/** A sortable permutation: what each stack holds, step by step. */
import { type Language, svg } from "../../kit.ts";
import type { Input } from "./index.ts";
import { WORDS } from "./picture-words.ts";
import { type Operations, POP_FIRST, PUSH_FIRST, PUSH_SECOND } from "./solve.ts";

/** The time that an item spends on a stack. Steps count from 1, and levels from 0 at the bottom. */
interface Stay {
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

function replay(permutation: readonly number[], operations: Operations): Stay[][] {
  const stays: Stay[][] = [[], []];
  const held: Stay[][] = [[], []];
  let item = 0;
  for (const [index, operation] of operations.entries()) {
    const stack = operation <= POP_FIRST ? 0 : 1;
    if (operation === PUSH_FIRST || operation === PUSH_SECOND) {
      held[stack].push({ value: permutation[item++], level: held[stack].length, pushed: index + 1, popped: 0 });
    } else {
      stays[stack].push(...held[stack].splice(-1).map((stay) => ({ ...stay, popped: index + 1 })));
    }
  }
  return stays;
}

function depthOf(stays: readonly Stay[]): number {
  return Math.max(0, ...stays.map(({ level }) => level + 1));
}

function band(name: string, steps: svg.Axis, height: number, layers: readonly string[]): svg.Figure {
  const heading = svg.labels([[[0, height - 8], name]], FONT_SIZE, { fill: svg.COLOURS.muted, ...svg.ALIGN_LEFT });
  return svg.figureOf(LEFT + svg.lengthOf(steps), height, [heading, ...layers]);
}

function stackBand(
  name: string,
  stays: readonly Stay[],
  steps: svg.Axis,
  levelHeight: number,
  tone: svg.Attributes,
): svg.Figure {
  const floor = Math.max(20, Math.ceil(depthOf(stays) * levelHeight));
  const values: svg.Label[] = [];
  const bars = stays.map(({ value, level, pushed, popped }) => {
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

export function timelinePicture({ permutation }: Input, operations: Operations, language: Language): string {
  const words = WORDS[language];
  const stays = replay(permutation, operations);
  const depths = stays.map(depthOf);
  const steps: svg.Axis = { first: 1, count: operations.length, pitch: Math.min(32, MAX_WIDTH / operations.length) };
  const levelHeight = Math.min(28, MAX_HEIGHT / (depths[0] + depths[1]));
  const textBand = (
    name: string,
    entries: readonly (readonly [step: number, content: string | number])[],
    look = {},
  ): svg.Figure => {
    const texts = entries.map(([step, content]): svg.Label => [[LEFT + svg.offsetOf(steps, step), 4], content]);
    return band(name, steps, 12, [svg.labels(texts, FONT_SIZE, look)]);
  };
  const numbers = textBand(
    words.step,
    svg.ticksOf(steps, steps.count < 100 ? 20 : 40).map((step) => [step, step]),
    { fill: svg.COLOURS.muted },
  );
  const stacks = [svg.TONES.blue, svg.TONES.orange].map((tone, stack) =>
    stackBand(words.stack(stack + 1), stays[stack], steps, levelHeight, tone),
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
          stays.flat().map(({ pushed, value }) => [pushed, value]),
        ),
        ...stacks,
        textBand(
          words.output,
          stays.flat().map(({ popped, value }) => [popped, value]),
          svg.BOLD,
        ),
      ]
    : [numbers, ...stacks];
  return svg.render({
    language,
    title: words.sorted(operations.length),
    caption: words.timeline(stays[0].length, stays[1].length),
    figure: svg.stacked(bands),
    notes: [!hasText && words.noText],
  });
}
