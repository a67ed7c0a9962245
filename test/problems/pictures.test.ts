import { describe, expect, it } from "vitest";
import { heaviest, type ProblemId } from "../../scripts/heaviest.ts";
import { gridOf, listOf } from "../../src/format/arrays.ts";
import { defaultOptions } from "../../src/problem/problem.ts";
import { generateTests } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { svgDocument } from "../../src/svg/document.ts";
import { linesFigure } from "../../src/svg/figure.ts";
import { COLOURS, SHADES } from "../../src/svg/palette.ts";
import { expectError, expectFault, headerList, mediaTypeOf, solvePath } from "../http/helpers.ts";
import { postJson, postText } from "../support.ts";
import { everyElement, parseXml } from "../xml.ts";

const SVG = "image/svg+xml";
const MAX_BYTES = 320_000;
const MAX_SIDE = 1400;
const ELEMENTS = ["svg", "title", "desc", "rect", "g", "path", "text"];
const ATTRIBUTE = /^(xmlns|role|viewBox|width|height|x|y|rx|d|transform|text-anchor|(fill|stroke|font)(-[a-z]+)?)$/;

const parse = (svg: string) => everyElement(parseXml(svg));

/** Checks all that is promised of every picture, and returns what it shows. */
async function pictureOf(id: string, input: object | string, query = "") {
  const body = typeof input === "string" ? input : JSON.stringify(input);
  const response = await postText(`${solvePath(id)}?format=svg${query}`, body);
  const bytes = await response.arrayBuffer();
  const svg = new TextDecoder().decode(bytes);
  const context = body.slice(0, 80);
  expect(mediaTypeOf(response), svg.slice(0, 300)).toBe(SVG);
  expect(bytes.byteLength, context).toBeLessThanOrEqual(MAX_BYTES);
  expect(svg.match(/NaN|undefined|Infinity|\[object|url\(|--\d/), context).toBeNull();

  const nodes = parse(svg);
  const [root, title, description, paper] = nodes;
  const { width, height } = root.attributes;
  expect([root.name, title.name, description.name]).toEqual(["svg", "title", "desc"]);
  expect(root.attributes).toMatchObject({ role: "img", viewBox: `0 0 ${width} ${height}` });
  expect(Math.max(Number(width), Number(height)), context).toBeLessThanOrEqual(MAX_SIDE);
  expect(title.text).toMatch(/\w/);
  expect(description.text).toMatch(/\w.*\.$/);
  expect(paper.attributes.fill).toBe(COLOURS.paper);
  expect(nodes.map(({ name }) => name).filter((name) => !ELEMENTS.includes(name))).toEqual([]);
  expect(nodes.flatMap(({ attributes }) => Object.keys(attributes)).filter((name) => !ATTRIBUTE.test(name))).toEqual(
    [],
  );

  return {
    title: title.text,
    description: description.text,
    texts: nodes.filter(({ name }) => name === "text").map(({ text }) => text),
    /** The shapes of each path in a colour. The figure's paths come before the legend's. */
    shapes: (paint: "fill" | "stroke", colour: string) =>
      nodes
        .filter(({ name, attributes }) => name === "path" && attributes[paint] === colour)
        .map(({ attributes }) => attributes.d.split("M").length - 1),
  };
}

const LOWEST = -(2 ** 31);
const wideValues = (side: number) => gridOf(side, side, (row, col) => LOWEST + ((row * 7 + col * 13) % 31));

/** Valid inputs of contest size that no generated suite holds. */
const UNUSUAL: Record<ProblemId, object[]> = {
  bishops: [{ board: listOf(20, () => "x".repeat(20)) }, { board: listOf(50, () => "X") }],
  knight: [{ row: Number.MIN_SAFE_INTEGER, col: Number.MAX_SAFE_INTEGER }],
  "is-valley": [1, 16, 50].map((side) => ({ matrix: wideValues(side), row: side, col: 1 })),
  valleys: [1, 10, 20, 50].map((side) => ({ matrix: wideValues(side) })),
  isbn: [{ isbn: "0670821624" }, { isbn: "ISBN 6 6 7 0 8 2 1 6 2 x" }],
  seat: [
    { rows: 1, cols: 1, rowAisles: 0, colAisles: 0, pairs: [] },
    { rows: 1000, cols: 1, rowAisles: 999, colAisles: 0, pairs: [] },
    {
      rows: 50,
      cols: 50,
      rowAisles: 9,
      colAisles: 0,
      pairs: gridOf(40, 50, (row, col) => [
        [row + 1, col + 1],
        [row + 2, col + 1],
      ]).flat(),
    },
  ],
  ball: [
    { players: 3, passes: 0 },
    { players: 30, passes: 30 },
  ],
  drawing: [
    { heights: gridOf(50, 50, (row) => 100 - 2 * row) },
    { heights: gridOf(50, 50, (row, col) => 100 - row - col) },
    { heights: gridOf(50, 50, (row, col) => ((row + col) % 2 === 0 ? 100 - row : 50 - row)) },
    { heights: gridOf(40, 20, (row) => 1 + (row % 2)) },
  ],
  word: [{ word: "A".repeat(99) }, { word: `${"w".repeat(98)}m` }],
  matches: listOf(25, (sticks) => ({ sticks })),
  message: [{ grid: [[7]] }, { grid: gridOf(50, 1, () => 10_000) }, { grid: gridOf(50, 50, () => 10_000) }],
  twostack: [{ permutation: listOf(1000, (index) => 1000 - index) }],
};

describe.each(problems)("every picture of $id is sound and bounded", (problem) => {
  const id = problem.id as ProblemId;

  it("over a generated suite", async () => {
    const request = { seed: "pictures", count: 40, generator: problem.generators.length };
    for (const { input } of generateTests(problem, request, defaultOptions(problem))) await pictureOf(id, input);
  });

  it("for the heaviest contest input, and unusual ones", async () => {
    for (const input of [heaviest(id, "contest").text, ...UNUSUAL[id]]) await pictureOf(id, input);
  });
});

describe("a picture shows the answer", () => {
  it("bishops: the threatened pieces and the safe one", async () => {
    const { title, shapes } = await pictureOf("bishops", "4 5\n...X.\n..X..\n...XX\nX....\n");
    expect(title).toBe("6 threats");
    expect([shapes("fill", COLOURS.ink)[0], shapes("fill", COLOURS.paper)[0]]).toEqual([4, 1]);
  });

  it("knight: the moves, and a cross for each other jump", async () => {
    const { texts, shapes } = await pictureOf("knight", "2 8");
    expect(texts.filter((text) => /^\d,\d$/.test(text))).toEqual(["1,6", "3,6", "4,7"]);
    expect(shapes("stroke", COLOURS.red)[0]).toBe(5);
    expect((await pictureOf("knight", "1 9")).title).toBe("Invalid position");
  });

  it.each([
    ["", "has (2,2).", 1],
    ["&neighbours=4", "has (1,1), (2,2).", 2],
    ["&borders=exclude", "has none.", 0],
  ])("valleys: those under the options %j", async (query, ending, count) => {
    const { description, shapes } = await pictureOf("valleys", "2 2\n1 5\n5 0\n", query);
    expect(description).toContain(ending);
    expect(shapes("stroke", COLOURS.orange).slice(0, -1)).toEqual(count > 0 ? [count] : []);
  });

  it.each([
    ["", "(1,1) is not a valley", "is not lower than (2,2)."],
    ["&neighbours=4", "(1,1) is a valley", "is lower than its 2 neighbours."],
    ["&neighbours=4&borders=exclude", "(1,1) is not a valley", "holds 1, is on the border."],
  ])("is-valley: the reason under the options %j", async (query, title, reason) => {
    const picture = await pictureOf("is-valley", "2 2\n1 5\n5 0\n1 1\n", query);
    expect(picture).toMatchObject({ title, description: expect.stringContaining(reason) });
  });

  it("valleys: every contest value, and a note when longer ones don't fit", async () => {
    const { texts } = await pictureOf("valleys", { matrix: gridOf(50, 50, () => -1000) });
    expect(texts.filter((text) => text === "-1000")).toHaveLength(2500);
    expect((await pictureOf("valleys", { matrix: wideValues(50) })).description).toContain("left out");
  });

  it("isbn: the products and the division", async () => {
    const { title, texts } = await pictureOf("isbn", "0-670-82162-0");
    expect(title).toBe("It should be 0-670-82162-4");
    expect(texts.join(" ")).toContain("0 12 21 0 40 12 7 48 18 158 = 11 × 14 + 4 ≠");
  });

  it("seat: the aisles, and the pair left together", async () => {
    const { title, description, shapes } = await pictureOf("seat", "4 5 1 1 3\n4 2 4 3\n2 3 3 3\n2 5 2 4\n");
    expect(title).toBe("2 of 3 pairs separated");
    expect(description).toContain("an aisle after row 2 and an aisle after column 2");
    expect(shapes("stroke", COLOURS.red)[0]).toBe(1);
  });

  it("ball: the ways to each player, and the sequences", async () => {
    const { title, texts } = await pictureOf("ball", "3 3");
    expect(title).toBe("2 ways back to player 1");
    expect(texts.join(" ")).toContain("1 2 3 2 3 3 3 passes");
    expect(texts.filter((text) => text.includes("→"))).toEqual(["1→2→3→1", "1→3→2→1"]);
  });

  it("drawing: only the stacks that show", async () => {
    const { title, shapes } = await pictureOf("drawing", "2 2\n1 1\n5 5\n");
    expect(title).toBe("12 cubes in 18 lines");
    expect(shapes("fill", SHADES[0])).toEqual([1, 2]);
  });

  it("word: a block for each letter", async () => {
    const { texts, shapes } = await pictureOf("word", "error");
    expect(texts.join(" ")).toContain("1 1 3 e o r 3 − 1 = 2");
    expect(shapes("fill", COLOURS.paleBlue)).toEqual([5]);
  });

  it.each([
    [14, 2],
    [18, 9],
    [24, 128],
  ])("matches: %i heads in each of %i equations", async (sticks, equations) => {
    const { shapes } = await pictureOf("matches", { sticks });
    expect(shapes("stroke", COLOURS.red)[0]).toBe(sticks * equations);
  });

  it("message: what each route collects", async () => {
    const { title, description } = await pictureOf("message", "2 3\n1 3 9\n2 8 4\n");
    expect(title).toBe("The best total is 27");
    expect(description).toMatch(/note collects 12 .* reply 10 .* 5 in the corners/);
  });

  it("twostack: the operations, or why there are none", async () => {
    const sorted = await pictureOf("twostack", "3\n2 3 1\n");
    expect(sorted.texts.join(" ")).toContain("operation a c a b b d");
    expect([sorted.shapes("fill", COLOURS.paleBlue), sorted.shapes("fill", COLOURS.paleOrange)]).toEqual([[2], [1]]);
    expect((await pictureOf("twostack", "4\n2 3 4 1\n")).texts).toContain(
      "4 would bury 2, which is still waiting for 1.",
    );
  });
});

it("markup in a picture's words stays text", () => {
  const words = `<b>&"</b>`;
  const nodes = parse(svgDocument({ title: words, caption: words, figure: linesFigure([words]) }));
  expect(nodes.map(({ text }) => text).filter(Boolean)).toEqual(listOf(5, () => words));
});

describe("asking for a picture", () => {
  const BALL = solvePath("ball");

  it.each([
    [SVG, SVG],
    ["image/*", SVG],
    [`${SVG}, text/plain;q=0.9`, SVG],
    [`${SVG}, text/plain`, "text/plain"],
    [`${SVG}, application/json`, "application/json"],
    [`${SVG}, */*`, "text/plain"],
  ])("Accept %j on judge text gives %s", async (accept, type) => {
    const response = await postText(BALL, "3 3", { Accept: accept });
    expect(mediaTypeOf(response)).toBe(type);
    expect(headerList(response, "Vary")).toContain("accept");
  });

  it.each([
    ["?format=svg", {}],
    ["", { Accept: SVG }],
  ])("is a 422 past contest size, with %j and %j", async (query, headers) => {
    const fault = await expectFault(await postJson(BALL + query, { players: 31, passes: 3 }, headers));
    expect(fault).toMatchObject({ code: "not_contest_size", detail: expect.stringContaining("A picture") });
  });

  it("is a 400 together with explain=true", async () => {
    const { detail } = await expectError(await postText(`${BALL}?format=svg&explain=true`, "3 3"), 400);
    expect(detail).toContain("format=svg");
  });
});
