/** Tests at and just past a problem's limits. */

import { expect, test } from "vitest";
import { postText } from "../support.ts";
import { type Bodies, bodiesOf, type Heaviest } from "./heavy.ts";

const FORMATS = ["text", "json"] as const;

export type Format = (typeof FORMATS)[number];

export const post = (id: string, bodies: Bodies, format: Format, query = "") =>
  postText(`/v1/problems/${id}/solve${query}`, bodies[format], {
    "Content-Type": format === "json" ? "application/json" : "text/plain",
  });

export async function expectAccepted(response: Response) {
  expect(response.status, response.ok ? undefined : await response.text()).toBe(200);
}

/** Compares a reply with the pieces it should be made of, holding only a little of either at a time. */
async function expectStream(response: Response, pieces: Iterable<string>, format: Format) {
  await expectAccepted(response);
  const expected = pieces[Symbol.iterator]();
  const decoder = new TextDecoder();
  let pending = "";
  let offset = 0;
  for await (const bytes of response.body as ReadableStream<Uint8Array>) {
    const decoded = decoder.decode(bytes, { stream: true });
    // A line break means nothing in JSON.
    const chunk = format === "json" ? decoded.replaceAll("\n", "") : decoded;
    while (pending.length < chunk.length) {
      const piece = expected.next();
      if (piece.done) break;
      pending += piece.value;
    }
    if (pending.slice(0, chunk.length) !== chunk) {
      const at = [...chunk].findIndex((character, index) => character !== pending[index]);
      const [got, wanted] = [chunk, pending].map((text) => JSON.stringify(text.slice(Math.max(0, at - 40), at + 40)));
      expect.fail(`At character ${offset + at}, expected ${wanted} but got ${got}`);
    }
    pending = pending.slice(chunk.length);
    offset += chunk.length;
  }
  expect(pending.slice(0, 80) || expected.next().value, "what the reply left out").toBeUndefined();
}

type Answer = Record<Format, Iterable<string>>;

export const answer = (lines: unknown[], json: object): Answer => ({
  text: [`${lines.join("\n")}\n`],
  json: [JSON.stringify(json)],
});

/** `answerTo` takes the service input, and answers from its known shape or by a method that the solver doesn't use. */
export function testHeaviest<Input>(
  id: string,
  heaviest: Heaviest<Input>,
  answerTo: (input: Input, bodies: Bodies) => Answer | Promise<Answer>,
) {
  test.each(Object.entries(heaviest.scales))("answers its heaviest input at the %s scale", async (scale, build) => {
    const input = build();
    const bodies = bodiesOf(heaviest, input);
    if (scale === "service") {
      const expected = await answerTo(input, bodies);
      for (const format of FORMATS) await expectStream(await post(id, bodies, format), expected[format], format);
      return;
    }
    const query = scale === "contest" ? "?format=text&limits=contest" : "?format=text";
    const fromText = await post(id, bodies, "text", query);
    await expectAccepted(fromText);
    await expectStream(await post(id, bodies, "json", query), [await fromText.text()], "text");
  });
}

export type Bounds = [least: number | null, most: number];

/** One limited quantity, with an input that is valid but for the value it is given. */
interface Limit<Input> {
  quantity: string;
  service: Bounds;
  contest?: Bounds;
  inputWith: (value: number) => Input;
}

export const limit = <Input>(
  quantity: string,
  bounds: Pick<Limit<Input>, "service" | "contest">,
  inputWith: (value: number) => Input,
): Limit<Input> => ({ quantity, ...bounds, inputWith });

export const SIDES: Bounds = [1, 100_000];

export const INT32: Bounds = [-(2 ** 31), 2 ** 31 - 1];

/** Sides and cells, for a problem whose service limit is a million cells. */
export function gridLimits<Input>(contest: Bounds, inputOf: (grid: number[][]) => Input) {
  const zeros = (rows: number, cols: number) => inputOf(new Array(rows).fill(new Array(cols).fill(0)));
  return [
    limit("rows", { service: SIDES, contest }, (rows) => zeros(rows, 2)),
    limit("columns", { service: SIDES, contest }, (cols) => zeros(2, cols)),
    // 1,000,001 is 101 × 9901.
    limit("cells", { service: [null, 1_000_000] }, (cells) =>
      cells % 101 === 0 ? zeros(101, cells / 101) : zeros(10, cells / 10),
    ),
  ];
}

/** The numbers in an error's detail, leaving out those that only say where the fault is. */
const numbersIn = (detail: string) =>
  detail
    .replace(/\b(line|column) \d+|\/\d+/gi, "")
    .match(/-?\d+/g)
    ?.map(Number);

export function testLimits<Input>(id: string, heaviest: Heaviest<Input>, limits: Limit<Input>[]) {
  for (const kind of ["service", "contest"] as const) {
    const query = kind === "contest" ? "?limits=contest" : "";

    for (const { quantity, inputWith, [kind]: bounds } of limits) {
      if (!bounds) continue;
      for (const [bound, step] of [
        [bounds[0], -1],
        [bounds[1], 1],
      ] as const) {
        if (bound === null) continue;

        test(`under the ${kind} limits, ${quantity} may be ${bound}, and ${bound + step} is refused with the limit`, async () => {
          const [atLimit, pastLimit] = [bound, bound + step].map((value) => bodiesOf(heaviest, inputWith(value)));
          for (const format of FORMATS) {
            const accepted = await post(id, atLimit, format, query);
            await expectAccepted(accepted);
            await accepted.arrayBuffer();

            const refused = await post(id, pastLimit, format, query);
            expect(refused.status, format).toBe(422);
            const { detail } = (await refused.json()) as { detail: string };
            expect.soft(numbersIn(detail) ?? [], `${format}: ${detail}`).toContain(bound);
          }
        });
      }
    }
  }
}
