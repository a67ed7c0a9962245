import { describe, expect, test } from "vitest";
import {
  type Bodies,
  bodiesOf,
  heaviest,
  type Inputs,
  type ProblemId,
  problemIds,
  scalesOf,
} from "../../scripts/heaviest.ts";
import { gridOf } from "../../src/format/arrays.ts";
import { problems } from "../../src/problems/index.ts";
import type { Cell } from "../../src/text/types.ts";
import { postText } from "../support.ts";
import { drawing, matchesFromTheLeft, messageByCubicDp, oracles, range, word } from "./oracles.ts";

const FORMATS = ["text", "json"] as const;
type Format = (typeof FORMATS)[number];

const post = (id: ProblemId, bodies: Bodies, format: Format, query = "") =>
  postText(`/v1/problems/${id}/solve${query}`, bodies[format], {
    "Content-Type": format === "json" ? "application/json" : "text/plain",
  });

async function expectAccepted(response: Response) {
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

/** The threats on a full board, a row at a time: each bishop sees its diagonal neighbours. */
function* fullBoardThreats(side: number, format: Format) {
  const [open, middle, close] = format === "json" ? ['{"from":[', '],"to":[', "]}"] : ["(", ")<->(", ")\n"];
  const numerals = range(0, side).map(String);
  let separator = "";
  if (format === "json") yield '{"threats":[';
  for (let row = 1; row <= side; row++) {
    const [start, ...targets] = [row, row + 1, row - 1].filter((r) => r >= 1 && r <= side).map((r) => `${r},`);
    let piece = "";
    for (let col = 1; col <= side; col++) {
      const from = open + start + numerals[col] + middle;
      for (const target of targets) {
        for (let toCol = col + 1; toCol >= col - 1; toCol -= 2) {
          if (toCol < 1 || toCol > side) continue;
          piece += separator + from + target + numerals[toCol] + close;
          if (format === "json") separator = ",";
        }
      }
    }
    yield piece;
  }
  if (format === "json") yield "]}";
}

/** What the two stacks put out when they follow the operations. */
function replay(permutation: number[], operations: string) {
  const [one, two, output]: (number | undefined)[][] = [[], [], []];
  let read = 0;
  for (const operation of operations) {
    const stack = operation < "c" ? one : two;
    if (operation === "a" || operation === "c") stack.push(permutation[read++]);
    else output.push(stack.pop());
  }
  return output;
}

type Answer = Record<Format, Iterable<string>>;

const answer = (lines: unknown[], json: object): Answer => ({
  text: [`${lines.join("\n")}\n`],
  json: [JSON.stringify(json)],
});

/** The answer to each heaviest service input, from its known shape or from a method that the solver doesn't use. */
const heaviestAnswers: { [Id in ProblemId]: (input: Inputs[Id], bodies: Bodies) => Answer | Promise<Answer> } = {
  bishops: ({ board }) => ({
    text: fullBoardThreats(board.length, "text"),
    json: fullBoardThreats(board.length, "json"),
  }),
  knight: (input) => answer(["2 3", "2 5", "3 2", "3 6", "5 2", "5 6", "6 3", "6 5"], oracles.knight(input)),
  "is-valley": () => answer(["YES"], { valley: true }),
  valleys: () => {
    const valleys = gridOf(500, 500, (row, col) => [2 * row + 1, 2 * col + 1]).flat();
    return answer(
      valleys.map((cell) => cell.join(" ")),
      { valleys },
    );
  },
  isbn: () => answer(["6-6-7-0-8-2-1-6-2-X"], { valid: false, isbn: "6-6-7-0-8-2-1-6-2-X" }),
  seat: () => {
    const aisles = range(0, 24_999).map((index) => 4 * index + 1);
    return answer([aisles.join(" "), aisles.join(" ")], { afterRows: aisles, afterCols: aisles, separated: 150_000 });
  },
  // After an odd number of passes among four, exactly one of the two last passes reaches the first player.
  ball: () => answer([2n ** 9999n], { ways: String(2n ** 9999n) }),
  drawing: ({ heights }) => {
    // A solid block shows only its front, its right side and its top.
    const last = heights.length - 1;
    const { lines } = drawing({ heights }, (row, col) => (row === last || col === last ? 0 : heights[row][col] - 1));
    return answer(lines, { lines });
  },
  word: (input) => {
    const json = word(input);
    return answer(json.lucky ? ["Lucky Word", json.difference] : ["No Answer", 0], json);
  },
  matches: (input) => {
    const json = matchesFromTheLeft(input);
    return answer([json.count], json);
  },
  message: (input) => {
    const json = messageByCubicDp(input);
    return answer([json.total], json);
  },
  // No oracle reaches this size, so the replay shows that the answer sorts, but not that it is the smallest.
  twostack: async ({ permutation }, bodies) => {
    const response = await post("twostack", bodies, "json");
    await expectAccepted(response);
    const { operations } = (await response.json()) as { operations: string };
    const output = replay(permutation, operations);
    expect([operations.length, output.length]).toEqual([2 * permutation.length, permutation.length]);
    expect(output.findIndex((value, index) => value !== index + 1)).toBe(-1);
    return answer([[...operations].join(" ")], { sortable: true, operations });
  },
};

describe("the heaviest inputs", () => {
  test("cover the registry", () => {
    expect(problemIds.toSorted()).toEqual(problems.map(({ id }) => id).sort());
  });

  test.each(problemIds)("%s is answered rightly at the service limits", async (id) => {
    const bodies = heaviest(id, "service");
    const expected = await heaviestAnswers[id](JSON.parse(bodies.json), bodies);
    for (const format of FORMATS) await expectStream(await post(id, bodies, format), expected[format], format);
  });

  test.each(problemIds)("%s is accepted at the smaller scales, with one answer for both formats", async (id) => {
    for (const scale of scalesOf(id).filter((scale) => scale !== "service")) {
      const bodies = heaviest(id, scale);
      const query = scale === "contest" ? "?format=text&limits=contest" : "?format=text";
      const fromText = await post(id, bodies, "text", query);
      await expectAccepted(fromText);
      await expectStream(await post(id, bodies, "json", query), [await fromText.text()], "text");
    }
  });
});

type Bounds = [least: number | null, most: number];

/** One limited quantity, with an input that is valid but for the value it is given. */
interface Limit {
  id: ProblemId;
  quantity: string;
  service: Bounds;
  contest?: Bounds;
  bodiesWith: (value: number) => Bodies;
}

const limit = <Id extends ProblemId>(
  id: Id,
  quantity: string,
  bounds: Pick<Limit, "service" | "contest">,
  inputWith: (value: number) => Inputs[Id],
): Limit => ({ id, quantity, ...bounds, bodiesWith: (value) => bodiesOf(id, inputWith(value)) });

const SIDES: Bounds = [1, 100_000];
const SAFE_INTEGERS: Bounds = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER];
const INT32: Bounds = [-(2 ** 31), 2 ** 31 - 1];

/** Sides and cells, for a problem whose service limit is a million cells. */
function gridLimits<Id extends ProblemId>(id: Id, contest: Bounds, inputOf: (grid: number[][]) => Inputs[Id]) {
  const zeros = (rows: number, cols: number) => inputOf(new Array(rows).fill(new Array(cols).fill(0)));
  return [
    limit(id, "rows", { service: SIDES, contest }, (rows) => zeros(rows, 2)),
    limit(id, "columns", { service: SIDES, contest }, (cols) => zeros(2, cols)),
    // 1,000,001 is 101 × 9901.
    limit(id, "cells", { service: [null, 1_000_000] }, (cells) =>
      cells % 101 === 0 ? zeros(101, cells / 101) : zeros(10, cells / 10),
    ),
  ];
}

const room = (changes: Partial<Inputs["seat"]>) => ({
  rows: 7,
  cols: 9,
  rowAisles: 0,
  colAisles: 0,
  pairs: [],
  ...changes,
});
const pairOf = (first: Cell, second: Cell): [Cell, Cell] => [first, second];
const flatMatrix = gridOf(7, 9, () => 5);

const limits: Limit[] = [
  ...gridLimits("bishops", [1, 50], (grid) => ({ board: grid.map((row) => ".".repeat(row.length)) })),
  limit("knight", "row", { service: SAFE_INTEGERS, contest: [-100, 100] }, (row) => ({ row, col: 4 })),
  limit("knight", "column", { service: SAFE_INTEGERS, contest: [-100, 100] }, (col) => ({ row: 4, col })),
  ...gridLimits("is-valley", [1, 50], (matrix) => ({ matrix, row: 1, col: 1 })),
  limit("is-valley", "value", { service: INT32, contest: [-1000, 1000] }, (value) => ({
    matrix: [[5, value]],
    row: 1,
    col: 1,
  })),
  limit("is-valley", "row asked about", { service: [1, 7] }, (row) => ({ matrix: flatMatrix, row, col: 4 })),
  limit("is-valley", "column asked about", { service: [1, 9] }, (col) => ({ matrix: flatMatrix, row: 4, col })),
  ...gridLimits("valleys", [1, 50], (matrix) => ({ matrix })),
  limit("valleys", "value", { service: INT32, contest: [-1000, 1000] }, (value) => ({ matrix: [[5, value]] })),
  limit("isbn", "digits", { service: [10, 10] }, (digits) => ({ isbn: "7".repeat(digits) })),
  limit("seat", "rows", { service: SIDES, contest: [2, 1000] }, (rows) => room({ rows })),
  limit("seat", "columns", { service: SIDES, contest: [2, 1000] }, (cols) => room({ cols })),
  limit("seat", "row aisles", { service: [0, 6] }, (rowAisles) => room({ rowAisles })),
  limit("seat", "column aisles", { service: [0, 8] }, (colAisles) => room({ colAisles })),
  limit("seat", "pairs", { service: [null, 200_000], contest: [null, 2000] }, (count) =>
    room({ pairs: new Array(count).fill(pairOf([1, 1], [1, 2])) }),
  ),
  limit("seat", "row of a pair", { service: [1, 7] }, (row) => room({ pairs: [pairOf([row, 3], [row, 4])] })),
  limit("seat", "column of a pair", { service: [1, 9] }, (col) => room({ pairs: [pairOf([3, col], [4, col])] })),
  limit("ball", "players", { service: [3, 1_000_000], contest: [3, 30] }, (players) => ({ players, passes: 6 })),
  limit("ball", "passes", { service: [0, 10_000], contest: [1, 30] }, (passes) => ({ players: 5, passes })),
  limit("drawing", "rows", { service: [1, 500], contest: [1, 50] }, (rows) => ({ heights: gridOf(rows, 2, () => 2) })),
  limit("drawing", "columns", { service: [1, 500], contest: [1, 50] }, (cols) => ({
    heights: gridOf(2, cols, () => 2),
  })),
  limit("drawing", "height", { service: [1, 1000], contest: [1, 100] }, (height) => ({ heights: [[2, height]] })),
  limit("word", "letters", { service: [1, 1_000_000], contest: [1, 99] }, (letters) => ({ word: "a".repeat(letters) })),
  limit("matches", "sticks", { service: [0, 1000], contest: [0, 24] }, (sticks) => ({ sticks })),
  ...gridLimits("message", [2, 50], (grid) => ({ grid })),
  limit("message", "value", { service: [0, 10_000], contest: [0, 100] }, (value) => ({
    grid: [
      [0, value],
      [5, 0],
    ],
  })),
  limit("twostack", "items", { service: [1, 1_000_000], contest: [1, 1000] }, (items) => ({
    permutation: range(1, items),
  })),
  limit("twostack", "value", { service: [1, 3] }, (value) => ({ permutation: [2, value, value < 2 ? 3 : 1] })),
];

/** The numbers in an error's detail, leaving out those that only say where the fault is. */
const numbersIn = (detail: string) =>
  detail
    .replace(/\b(line|column) \d+|\/\d+/gi, "")
    .match(/-?\d+/g)
    ?.map(Number);

describe.each(["service", "contest"] as const)("the %s limits", (kind) => {
  const query = kind === "contest" ? "?limits=contest" : "";

  for (const { id, quantity, bodiesWith, [kind]: bounds } of limits) {
    if (!bounds) continue;
    for (const [bound, step] of [
      [bounds[0], -1],
      [bounds[1], 1],
    ] as const) {
      if (bound === null) continue;

      test(`${id}: ${quantity} may be ${bound}, and ${bound + step} is refused with the limit`, async () => {
        const [atLimit, pastLimit] = [bodiesWith(bound), bodiesWith(bound + step)];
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
});
