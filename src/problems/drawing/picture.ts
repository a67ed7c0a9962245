import { type Language, svg } from "../../kit.ts";
import { cellName } from "../figures.ts";
import { explain } from "./explain.ts";
import { type Input, type Scene, STACK_FIELDS } from "./solve.ts";
import { pictureWords } from "./words.ts";

/** The part of a stack that may show, in characters from the picture's top left, so it hides what the text hides. */
interface Stack {
  left: number;
  /** The top edge of its front face. */
  top: number;
  cubes: number;
  shownCubes: number;
}

const MAX_SIDE = 1080;
const MAX_CHARACTER_WIDTH = 13;
/** Lines are taller than characters are wide, which makes a 4 × 3 face nearly square. */
const LINE_ASPECT = 1.25;
const LEAST_CHARACTER_FOR_NUMBERS = 6;
const POINTER_HEIGHT = 14;

/** Back row first. The solver has already dropped the hidden stacks, and says how far down each of the rest shows. */
function visibleRows({ height, stacks }: Scene): Stack[][] {
  const rows = new Map<number, Stack[]>();
  for (let at = stacks.length - STACK_FIELDS; at >= 0; at -= STACK_FIELDS) {
    const [left, base, top, lowest] = stacks.subarray(at, at + STACK_FIELDS);
    const cubes = (top - base - 2) / 3;
    const row = rows.get(base) ?? [];
    row.push({ left, top: height + 1 - top, cubes, shownCubes: Math.min(cubes, Math.ceil((top - lowest + 1) / 3)) });
    rows.set(base, row);
  }
  return [...rows.values()];
}

/** Within a row, tops hide only sides, and fronts hide both, so the row needs just one path for each. */
function facesOf(row: readonly Stack[]): string {
  const sides = row.map(
    ({ left, top, shownCubes }) =>
      `M${left + 4} ${top}l2-2v${3 * shownCubes}l-2 2z${"m2 1l-2 2".repeat(shownCubes - 1)}`,
  );
  const tops = row.map(({ left, top }) => `M${left} ${top}l2-2h4l-2 2z`);
  const fronts = row.map(
    ({ left, top, shownCubes }) => `M${left + 4} ${top}h-4v${3 * shownCubes}h4z${"m-4 3h4".repeat(shownCubes - 1)}`,
  );
  return (
    svg.path(sides, { fill: svg.SHADES[6] }) +
    svg.path(tops, { fill: svg.SHADES[0] }) +
    svg.path(fronts, { fill: svg.SHADES[3] })
  );
}

function heightsOf(row: readonly Stack[]): string {
  const numbers = row.map(({ left, top, cubes }): svg.Label => [[left + 3, top - 1], cubes]);
  return svg.labels(numbers, 1.3, { stroke: "none" });
}

const rounded = (size: number): number => Math.round(100 * size) / 100;

function pointer(tip: svg.Point): string {
  return svg.path([`${svg.moveTo(tip)}l-6-10h12z`], { fill: svg.COLOURS.orange });
}

export function picture(input: Input, scene: Scene, _options: unknown, language: Language): string {
  const words = pictureWords[language];
  const { width, height, top } = explain(input, scene);
  const across = rounded(Math.min(MAX_CHARACTER_WIDTH, MAX_SIDE / width, MAX_SIDE / (height * LINE_ASPECT)));
  const down = rounded(across * LINE_ASPECT);
  const hasNumbers = across >= LEAST_CHARACTER_FOR_NUMBERS;
  const rows = visibleRows(scene).map((row) => facesOf(row) + (hasNumbers ? heightsOf(row) : ""));
  const edges = { stroke: svg.COLOURS.ink, "stroke-width": (hasNumbers ? 1.1 : 0.5) / across };
  const summit = 4 * (top[1] - 1) + 2 * (input.heights.length - top[0]) + 4;
  const cubes = input.heights.flat().reduce((sum, stack) => sum + stack, 0);
  return svg.render({
    language,
    title: words.title(cubes, height),
    caption: words.caption(width, cellName(top)),
    figure: svg.figureOf((width - 1) * across, (height - 1) * down + POINTER_HEIGHT, [
      svg.group({ transform: `translate(0 ${POINTER_HEIGHT}) scale(${across} ${down})`, ...edges }, rows),
      pointer([summit * across, POINTER_HEIGHT - 2]),
    ]),
    legend: [[pointer([0, 5]), words.summit]],
    notes: [hasNumbers ? words.numbered : words.unnumbered],
  });
}
