/** An unsortable permutation: the odd cycle of conflicts that proves it. */

import type { Language } from "../../kit.ts";
import {
  COLOURS,
  DASHED,
  disc,
  type Figure,
  figureOf,
  type Label,
  labels,
  line,
  linesFigure,
  ORIGIN,
  type Point,
  path,
  pen,
  ringOf,
  SWATCH_ENDS,
  stacked,
  svgDocument,
  TONES,
  tile,
} from "../../svg/index.ts";
import type { Input } from "./index.ts";
import { WORDS } from "./picture-words.ts";

/** Odd, so that a shortened ring still alternates as the whole one does. */
const MAX_PLACES = 21;
const MAX_REASONS = 7;
const MAX_LISTED_ITEMS = 20;
const RADIUS = 20;
const LINK = pen(COLOURS.muted, 2);
const CLASH = { ...pen(COLOURS.red, 3), ...DASHED };

function onFirstStack(places: readonly Point[], radius: number): string {
  return path(
    places.map((place) => disc(place, radius)),
    TONES.blue,
  );
}

function onSecondStack(places: readonly Point[], radius: number): string {
  return path(
    places.map((place) => tile(place, 1.9 * radius, 1.8 * radius)),
    TONES.orange,
  );
}

function cycleFigure(cycle: readonly number[]): Figure {
  const half = (MAX_PLACES - 1) / 2;
  const shown = cycle.length > MAX_PLACES ? [...cycle.slice(0, half), "…", ...cycle.slice(-half)] : cycle;
  const { width, height, places, links } = ringOf(shown.length, 66, [RADIUS + 2, RADIUS + 2]);
  return figureOf(width, height, [
    path(
      links.slice(0, -1).map((link) => line(...link)),
      LINK,
    ),
    path([line(...links[links.length - 1])], CLASH),
    onFirstStack(
      places.filter((_, index) => index % 2 === 0),
      RADIUS,
    ),
    onSecondStack(
      places.filter((_, index) => index % 2 === 1),
      RADIUS,
    ),
    labels(
      places.map((place, index): Label => [place, shown[index]]),
      13,
    ),
  ]);
}

function reasonFor(permutation: readonly number[], one: number, other: number, language: Language): string {
  const [smaller, larger] = [Math.min(one, other), Math.max(one, other)];
  const awaited = Math.min(...permutation.slice(permutation.indexOf(larger)));
  return WORDS[language].reason(larger, smaller, awaited);
}

export function conflictPicture({ permutation }: Input, cycle: readonly number[], language: Language): string {
  const words = WORDS[language];
  const reasons = cycle
    .slice(0, MAX_REASONS)
    .map((value, index) => reasonFor(permutation, value, cycle[(index + 1) % cycle.length], language));
  const listing = permutation.length <= MAX_LISTED_ITEMS ? [words.listing(permutation.join(" "))] : [];
  return svgDocument({
    language,
    title: words.unsortable,
    caption: words.ring(cycle.length, cycle[0], cycle[cycle.length - 1]),
    figure: stacked([cycleFigure(cycle), linesFigure([...listing, ...reasons])]),
    legend: [
      [onFirstStack([ORIGIN], 8), words.oneStack],
      [onSecondStack([ORIGIN], 8), words.otherStack],
      [path([line(...SWATCH_ENDS)], CLASH), words.clash],
    ],
    notes: [
      cycle.length > MAX_PLACES && words.dots(cycle.length - MAX_PLACES + 1),
      cycle.length > MAX_REASONS && words.someReasons(MAX_REASONS),
    ],
  });
}
