import { type Cell, type Language, svg } from "../../kit.ts";
import { cross, dot, midpoint, SWATCH_ENDS } from "../figures.ts";
import { gridOf, listOf } from "../shared.ts";
import { explain } from "./explain.ts";
import { type AislePlan, aisleGains, type Classroom } from "./solve.ts";
import { pictureWords } from "./words.ts";

type Pair = readonly Cell[];
type Segment = readonly [svg.Point, svg.Point];

const MAX_SIDE = 1000;
const MAX_DESKS_A_SIDE = 50;
const MAX_NAMED_AISLES = 6;
const GAINS_DEPTH = 40;
const AISLE_COLOUR = "#f7cf94";

function roomGrid({ rows, cols }: Classroom): svg.Grid {
  const axisOf = (count: number): svg.Axis => ({
    first: 1,
    count,
    pitch: Math.min(svg.squareGrid(rows, cols).rows.pitch, MAX_SIDE / count),
  });
  return { rows: axisOf(rows), cols: axisOf(cols) };
}

/** The aisles of one direction, and past their ends what each gap would separate. `at` orients them on the page. */
function aisles(
  axis: svg.Axis,
  length: number,
  chosen: readonly number[],
  gains: Int32Array,
  at: (along: number, across: number) => svg.Point,
): string {
  const gapAt = (position: number): number => svg.offsetOf(axis, position + 0.5);
  const band = (position: number, start: number, span: number, width: number): string =>
    svg.box(at(start, gapAt(position) - width / 2), ...at(span, width));
  const width = Math.max(Math.min(axis.pitch, 2), 0.3 * axis.pitch);
  const floor = svg.path(
    chosen.map((position) => band(position, 0, length, width)),
    { fill: AISLE_COLOUR },
  );

  const isChosen = new Set(chosen);
  const others = listOf(axis.count - 1, (index) => index + 1).filter((position) => !isChosen.has(position));
  if (axis.count <= MAX_DESKS_A_SIDE) {
    const numbers = (positions: readonly number[]): svg.Label[] =>
      positions.map((position) => [at(length + 16, gapAt(position)), gains[position]]);
    return (
      floor +
      svg.labels(numbers(others), 11, { fill: svg.COLOURS.muted }) +
      svg.labels(numbers(chosen), 13, { fill: svg.COLOURS.orange, ...svg.BOLD })
    );
  }
  const unit = (GAINS_DEPTH - 4) / Math.max(1, ...gains);
  const bars = (positions: readonly number[]): string[] =>
    positions
      .filter((position) => gains[position] > 0)
      .map((position) => band(position, length + 4, unit * gains[position], width));
  return (
    floor + svg.path(bars(others), { fill: svg.COLOURS.rule }) + svg.path(bars(chosen), { fill: svg.COLOURS.orange })
  );
}

function desks(grid: svg.Grid): string {
  const side = 0.5 * grid.rows.pitch;
  const tops = gridOf(grid.rows.count, grid.cols.count, (row, col) =>
    svg.box(svg.centreOf(grid, [row + 0.75, col + 0.75]), side, side),
  );
  return svg.path(tops.flat(), { fill: svg.COLOURS.wash, stroke: svg.COLOURS.rule });
}

/** `size` is that of a pupil, or 0 where a whole pair is just one mark. */
function separatedMarks(pairs: readonly Segment[], size: number): string {
  if (size === 0)
    return svg.path(
      pairs.map((pair) => dot(midpoint(...pair))),
      svg.pen(svg.COLOURS.green, 5),
    );
  return (
    svg.path(
      pairs.map((pair) => svg.line(...pair)),
      svg.pen(svg.COLOURS.green, 1.5),
    ) + svg.path(pairs.flat().map(dot), svg.pen(svg.COLOURS.green, size))
  );
}

function chattingMarks(pairs: readonly Segment[], size: number): string {
  if (size === 0)
    return svg.path(
      pairs.map((pair) => cross(midpoint(...pair), 3)),
      svg.pen(svg.COLOURS.red, 1.5),
    );
  return svg.path(
    pairs.map((pair) => svg.line(...pair)),
    svg.pen(svg.COLOURS.red, size),
  );
}

function aislesInWords(positions: readonly number[], ofRows: boolean, language: Language): string {
  const words = pictureWords[language];
  if (positions.length === 0) return words.noAisle(ofRows);
  if (positions.length > MAX_NAMED_AISLES) return words.manyAisles(ofRows, positions.length);
  return positions.length === 1 ? words.oneAisle(ofRows, positions[0]) : words.fewAisles(ofRows, positions);
}

export function picture(room: Classroom, plan: AislePlan, _options: unknown, language: Language): string {
  const words = pictureWords[language];
  const grid = roomGrid(room);
  const hasDesks = Math.max(room.rows, room.cols) <= MAX_DESKS_A_SIDE;
  const pupilSize = hasDesks ? Math.round(grid.rows.pitch / 4) : 0;
  const [byRow, byCol] = aisleGains(room);
  const chatting = new Set<Pair>(explain(room, plan).chatting);
  const segmentsOf = (pairs: readonly Pair[]): Segment[] =>
    pairs.map(([first, second]) => [svg.centreOf(grid, first), svg.centreOf(grid, second)]);
  const layers = [
    hasDesks ? desks(grid) : "",
    aisles(grid.rows, svg.lengthOf(grid.cols), plan.afterRows, byRow, (along, across) => [along, across]),
    aisles(grid.cols, svg.lengthOf(grid.rows), plan.afterCols, byCol, (along, across) => [across, along]),
    svg.path([svg.cellBox(grid, [1, 1], room.rows, room.cols)], svg.pen(svg.COLOURS.muted, 1)),
    separatedMarks(segmentsOf(room.pairs.filter((pair) => !chatting.has(pair))), pupilSize),
    chattingMarks(segmentsOf([...chatting]), pupilSize),
  ];
  return svg.render({
    language,
    title: words.title(plan.separated, room.pairs.length),
    caption: words.caption(
      `${room.rows}×${room.cols}`,
      aislesInWords(plan.afterRows, true, language),
      aislesInWords(plan.afterCols, false, language),
    ),
    figure: svg.gridFigure(grid, layers, GAINS_DEPTH),
    legend: [
      [svg.boxSwatch({ fill: AISLE_COLOUR }), words.aisle],
      [separatedMarks([SWATCH_ENDS], hasDesks ? 8 : 0), words.separated],
      [chattingMarks([SWATCH_ENDS], hasDesks ? 8 : 0), words.chatting],
    ],
    notes: [!hasDesks && words.noDesks, hasRepeats(room) && words.repeats],
  });
}

function hasRepeats({ cols, pairs }: Classroom): boolean {
  // Neighbours are fixed by the sums of their rows and of their columns.
  const places = pairs.map(([first, second]) => (first[0] + second[0]) * 2 * cols + first[1] + second[1]);
  return new Set(places).size < pairs.length;
}
