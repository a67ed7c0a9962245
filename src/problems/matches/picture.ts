import { type Language, svg } from "../../kit.ts";
import { dot } from "../figures.ts";
import { explain } from "./explain.ts";
import type { Input } from "./solve.ts";
import { pictureWords } from "./words.ts";

/** Where each stick's head lies, in stick lengths from a character's top left, and the way it runs from there. */
// biome-ignore format: a table
const STICKS: Record<string, readonly [x: number, y: number, way: "h" | "v"]> = {
  a: [0, 0, "h"], b: [1, 0, "v"], c: [1, 1, "v"], d: [0, 2, "h"], e: [0, 1, "v"], f: [0, 0, "v"], g: [0, 1, "h"],
  i: [0.5, 0, "v"], j: [0.5, 1, "v"], p: [0.5, 0.5, "v"], u: [0, 0.78, "h"], l: [0, 1.22, "h"],
};
// biome-ignore format: a table
const CHARACTERS: Record<string, string> = {
  0: "abcdef", 1: "ij", 2: "abdeg", 3: "abcdg", 4: "bcfg", 5: "acdfg", 6: "acdefg", 7: "abc", 8: "abcdefg", 9: "abcdfg",
  "+": "gp", "=": "ul",
};

const WOOD = "#a8712a";
/** In stick lengths. */
const CHARACTER_PITCH = 1.5;
const LINE_PITCH = 3;

/** Each piece of writing starts at its point. */
function matchsticks(writings: readonly (readonly [svg.Point, string])[], length: number): string {
  const inset = length / 8;
  const shafts: string[] = [];
  const heads: string[] = [];
  for (const [[left, top], characters] of writings) {
    for (const [place, character] of [...characters].entries()) {
      for (const stick of CHARACTERS[character]) {
        const [x, y, way] = STICKS[stick];
        const [insetX, insetY] = way === "h" ? [inset, 0] : [0, inset];
        const head: svg.Point = [left + (place * CHARACTER_PITCH + x) * length + insetX, top + y * length + insetY];
        shafts.push(`${svg.moveTo(head)}${way}${length - 2 * inset}`);
        heads.push(dot(head));
      }
    }
  }
  return svg.path(shafts, svg.pen(WOOD, length / 8)) + svg.path(heads, svg.pen(svg.COLOURS.red, length / 5.5));
}

function priceList(): svg.Figure {
  const [length, pitch] = [16, 32];
  const characters = Object.keys(CHARACTERS);
  const prices = characters.map(
    (character, place): svg.Label => [[(place + 0.5) * pitch, 48], CHARACTERS[character].length],
  );
  const writings = characters.map((character, place) => [[place * pitch + 8, 2], character] as const);
  return svg.figureOf(characters.length * pitch, 56, [matchsticks(writings, length), svg.labels(prices, 13)]);
}

/** The more there are, the shorter the sticks and the more columns, so that all 128 of the contest limit fit. */
function equationsFigure(equations: readonly string[]): svg.Figure {
  const columns = Math.ceil(Math.sqrt(equations.length / 6));
  const length = [28, 24, 16, 16][columns - 1] ?? 12;
  const rows = Math.ceil(equations.length / columns);
  const longest = Math.max(...equations.map((equation) => equation.length));
  const columnPitch = (longest + 2) * CHARACTER_PITCH * length;
  const writings = equations.map(
    (equation, index) =>
      [[Math.floor(index / rows) * columnPitch, (index % rows) * LINE_PITCH * length + 2], equation] as const,
  );
  return svg.figureOf(columns * columnPitch - (3 * CHARACTER_PITCH - 1) * length, (rows * LINE_PITCH - 0.5) * length, [
    matchsticks(writings, length),
  ]);
}

export function picture(input: Input, _answer: unknown, _options: unknown, language: Language): string {
  const words = pictureWords[language];
  const { equations } = explain(input);
  const key = [svg.linesFigure([words.prices]), priceList()];
  const sticks = words.sticks(input.sticks);
  return svg.render({
    language,
    title: words.title(equations.length, sticks),
    caption: equations.length > 0 ? words.some(sticks, equations[0]) : words.none(sticks),
    figure: svg.stacked(equations.length > 0 ? [equationsFigure(equations), ...key] : key),
  });
}
