import { type Language, svg } from "../../kit.ts";
import { ringOf, twoWayArrow } from "../figures.ts";
import { listOf } from "../shared.ts";
import { explain } from "./explain.ts";
import type { Input } from "./solve.ts";
import { pictureWords } from "./words.ts";

const PLAYER_RADIUS = 15;
const COUNT_FONT_SIZE = 13;
const MAX_LISTED = 6;
const STARTER = { ...svg.TONES.orange, "stroke-width": 3 };
const COUNT_STYLE = { fill: svg.COLOURS.blue, ...svg.BOLD };

/** How many sequences end with each player. At contest size they total at most 2^30, so numbers are exact. */
function waysToEach({ players, passes }: Input): number[] {
  let ways = listOf(players, (player): number => (player === 0 ? 1 : 0));
  for (let pass = 0; pass < passes; pass++) {
    ways = ways.map((_, player, before) => before[(player + players - 1) % players] + before[(player + 1) % players]);
  }
  return ways;
}

function ringFigure(input: Input, passes: string): svg.Figure {
  const ways = waysToEach(input);
  const widthOf = (count: number): number => 1.1 * svg.textWidth(`${count}`, COUNT_FONT_SIZE);
  const widest = Math.ceil(widthOf(Math.max(...ways)));
  const margins: svg.Point = [PLAYER_RADIUS + 14 + widest, PLAYER_RADIUS + 22];
  const { width, height, centre, places, links } = ringOf(input.players, Math.max(60, widest), margins);
  const counts = places.map((place, player): svg.Label => {
    const [x, y] = svg.towards(place, centre, -PLAYER_RADIUS - 12);
    const sideways = (place[0] - centre[0]) / (centre[1] - places[0][1]);
    return [[x + (sideways * widthOf(ways[player])) / 2, y], ways[player]];
  });
  return svg.figureOf(width, height, [
    svg.path(
      links.map(([from, to]) => twoWayArrow(from, to, PLAYER_RADIUS + 4)),
      svg.pen(svg.COLOURS.muted, 1.5),
    ),
    svg.path(
      places.slice(1).map((place) => svg.disc(place, PLAYER_RADIUS)),
      svg.TONES.plain,
    ),
    svg.path([svg.disc(places[0], PLAYER_RADIUS)], STARTER),
    svg.labels(
      places.map((place, player): svg.Label => [place, player + 1]),
      14,
    ),
    svg.labels(counts, COUNT_FONT_SIZE, COUNT_STYLE),
    svg.labels([[centre, passes]], 15, { fill: svg.COLOURS.muted }),
  ]);
}

export function picture(input: Input, { ways }: { ways: bigint }, _options: unknown, language: Language): string {
  const words = pictureWords[language];
  const passes = words.passes(input.passes);
  const listed = explain(input)
    .examples.slice(0, MAX_LISTED)
    .map((holders) => holders.join("→"));
  const heading = ways > listed.length ? words.someWays(listed.length, Number(ways)) : words.allWays;
  return svg.render({
    language,
    title: words.title(Number(ways)),
    caption: words.caption(input.players, passes),
    figure: svg.stacked([
      ringFigure(input, passes),
      ...(listed.length > 0 ? [svg.linesFigure([heading, ...listed])] : []),
    ]),
    legend: [
      [svg.path([svg.disc(svg.ORIGIN, 7)], STARTER), words.starter],
      [svg.labels([[svg.ORIGIN, "n"]], COUNT_FONT_SIZE, COUNT_STYLE), words.count],
    ],
  });
}
