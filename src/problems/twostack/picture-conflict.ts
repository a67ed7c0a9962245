/** An unsortable permutation: the odd cycle of conflicts that proves it. */
import { type Language, svg } from "../../kit.ts";
import { ringOf, SWATCH_ENDS } from "../figures.ts";
import type { Input } from "./index.ts";
import { WORDS } from "./picture-words.ts";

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
  return WORDS[language].reason(larger, smaller, awaited);
}

export function conflictPicture({ permutation }: Input, cycle: readonly number[], language: Language): string {
  const words = WORDS[language];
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
