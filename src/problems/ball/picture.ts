import { listOf } from "../../format/arrays.ts";
import type { Language } from "../../kit.ts";
import type { Options } from "../../problem/problem.ts";
import {
  BOLD,
  COLOURS,
  disc,
  type Figure,
  figureOf,
  type Label,
  labels,
  linesFigure,
  ORIGIN,
  type Point,
  path,
  pen,
  ringOf,
  stacked,
  svgDocument,
  TONES,
  textWidth,
  towards,
  twoWayArrow,
} from "../../svg/index.ts";
import { explain } from "./explain.ts";
import type { Input } from "./index.ts";
import { WORDS } from "./picture-words.ts";

const PLAYER_RADIUS = 15;
const COUNT_FONT_SIZE = 13;
const MAX_LISTED = 6;
const STARTER = { ...TONES.orange, "stroke-width": 3 };
const COUNT_LOOK = { fill: COLOURS.blue, ...BOLD };

/** How many sequences end with each player. At contest size they total at most 2^30, so numbers are exact. */
function waysToEach({ players, passes }: Input): number[] {
  let ways = listOf(players, (player): number => (player === 0 ? 1 : 0));
  for (let pass = 0; pass < passes; pass++) {
    ways = ways.map((_, player, before) => before[(player + players - 1) % players] + before[(player + 1) % players]);
  }
  return ways;
}

function ringFigure(input: Input, passes: string): Figure {
  const ways = waysToEach(input);
  const widthOf = (count: number): number => 1.1 * textWidth(`${count}`, COUNT_FONT_SIZE);
  const widest = Math.ceil(widthOf(Math.max(...ways)));
  const margins: Point = [PLAYER_RADIUS + 14 + widest, PLAYER_RADIUS + 22];
  const { width, height, centre, places, links } = ringOf(input.players, Math.max(60, widest), margins);
  const counts = places.map((place, player): Label => {
    const [x, y] = towards(place, centre, -PLAYER_RADIUS - 12);
    const sideways = (place[0] - centre[0]) / (centre[1] - places[0][1]);
    return [[x + (sideways * widthOf(ways[player])) / 2, y], ways[player]];
  });
  return figureOf(width, height, [
    path(
      links.map(([from, to]) => twoWayArrow(from, to, PLAYER_RADIUS + 4)),
      pen(COLOURS.muted, 1.5),
    ),
    path(
      places.slice(1).map((place) => disc(place, PLAYER_RADIUS)),
      TONES.plain,
    ),
    path([disc(places[0], PLAYER_RADIUS)], STARTER),
    labels(
      places.map((place, player): Label => [place, player + 1]),
      14,
    ),
    labels(counts, COUNT_FONT_SIZE, COUNT_LOOK),
    labels([[centre, passes]], 15, { fill: COLOURS.muted }),
  ]);
}

export function picture(input: Input, { ways }: { ways: bigint }, _options: Options, language: Language): string {
  const words = WORDS[language];
  const passes = words.passes(input.passes);
  const listed = explain(input)
    .examples.slice(0, MAX_LISTED)
    .map((holders) => holders.join("→"));
  const heading = ways > listed.length ? words.someWays(listed.length, Number(ways)) : words.allWays;
  return svgDocument({
    language,
    title: words.title(Number(ways)),
    caption: words.caption(input.players, passes),
    figure: stacked([ringFigure(input, passes), ...(listed.length > 0 ? [linesFigure([heading, ...listed])] : [])]),
    legend: [
      [path([disc(ORIGIN, 7)], STARTER), words.starter],
      [labels([[ORIGIN, "n"]], COUNT_FONT_SIZE, COUNT_LOOK), words.count],
    ],
  });
}
