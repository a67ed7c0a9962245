import { expect, test } from "vitest";
import { postJson, postText } from "../support.ts";

/** An input and its answer in each format. Text is a list of lines, or has " / " for a line break. */
export interface Sample {
  name: string;
  query?: string;
  text: [input: string, output: string | string[]];
  json: [input: object, output: object];
}

function judgeText(lines: string | string[]) {
  if (lines === "") return "";
  return `${(typeof lines === "string" ? lines.split(" / ") : lines).join("\n")}\n`;
}

/** Reads "1 2 / 3 4" as [[1, 2], [3, 4]], which keeps the literals below on one line. */
export const table = (lines: string) => lines.split(" / ").map((line) => line.split(" ").map(Number));

export function testSamples(id: string, examples: Sample[]) {
  for (const { name, query = "", text, json } of examples) {
    const path = `/v1/problems/${id}/solve${query}`;

    test(`${name}, as text`, async () => {
      const response = await postText(path, judgeText(text[0]));
      expect([response.status, await response.text()]).toEqual([200, judgeText(text[1])]);
    });

    test(`${name}, as JSON`, async () => {
      const response = await postJson(path, json[0]);
      expect([response.status, await response.json()]).toEqual([200, json[1]]);
    });
  }
}

export function testRefusals(id: string, refusals: [name: string, text: string, json: object, detail: RegExp][]) {
  test.each(refusals)("refuses %s", async (_, text, json, detail) => {
    const path = `/v1/problems/${id}/solve`;
    for (const response of [await postText(path, judgeText(text)), await postJson(path, json)]) {
      expect(await response.json()).toMatchObject({ status: 422, detail: expect.stringMatching(detail) });
    }
  });
}
