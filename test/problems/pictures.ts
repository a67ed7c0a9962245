import { expect, test } from "vitest";
import { COLOURS } from "../../src/svg/palette.ts";
import { LANGUAGES } from "../../src/text/language.ts";
import { mediaTypeOf, solvePath } from "../http/helpers.ts";
import { postText } from "../support.ts";
import { everyElement, parseXml } from "../xml.ts";

export const SVG = "image/svg+xml";

const MAX_BYTES = 320_000;
const MAX_SIDE = 1400;
const ELEMENTS = ["svg", "title", "desc", "rect", "g", "path", "text"];
const ATTRIBUTE =
  /^(xmlns|role|lang|viewBox|width|height|x|y|rx|d|transform|text-anchor|(fill|stroke|font)(-[a-z]+)?)$/;

export const parse = (svg: string) => everyElement(parseXml(svg));

/** Checks all that is promised of every picture, and returns what it shows. */
export async function pictureOf(id: string, input: object | string, query = "") {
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
  expect(title.text).toMatch(/\p{L}/u);
  expect(description.text).toMatch(/\p{L}.*[.。]$/u);
  expect(paper.attributes.fill).toBe(COLOURS.paper);
  expect(nodes.map(({ name }) => name).filter((name) => !ELEMENTS.includes(name))).toEqual([]);
  expect(nodes.flatMap(({ attributes }) => Object.keys(attributes)).filter((name) => !ATTRIBUTE.test(name))).toEqual(
    [],
  );

  return {
    language: root.attributes.lang,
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

/** `inputs` are valid and of contest size, but no generated suite holds them. */
export function testUnusualPictures(id: string, inputs: unknown[]) {
  test("is sound and bounded for the heaviest contest input, and unusual ones", async () => {
    for (const input of inputs) {
      for (const language of LANGUAGES) await pictureOf(id, input as object, `&lang=${language}`);
    }
  });
}
