import { describe, expect, it } from "vitest";
import { listOf } from "../../src/format/arrays.ts";
import { render } from "../../src/svg/document.ts";
import { linesFigure } from "../../src/svg/figure.ts";
import { expectError, expectFault, headerList, mediaTypeOf, solvePath } from "../http/helpers.ts";
import { postJson, postText } from "../support.ts";
import { parse, SVG } from "./pictures.ts";

it("markup in a picture's words stays text", () => {
  const words = `<b>&"</b>`;
  const nodes = parse(render({ language: "en", title: words, caption: words, figure: linesFigure([words]) }));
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
