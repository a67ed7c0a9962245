/** The requests of the load: what a class sends, and what goes wrong on the way. */

import { Random } from "../../src/format/random.ts";
import { defaultOptions, type Problem } from "../../src/problem/problem.ts";
import { DEFAULT_COUNT, generateTests } from "../../src/problem/suite.ts";
import { problems } from "../../src/problems/index.ts";
import { heaviest, problemIds, scalesOf } from "../heaviest.ts";
import { type Call, JSON_BODY, type KnownCall, known, post } from "./calls.ts";

export interface Step {
  kind: string;
  action: "complete" | "cutUpload" | "abandonDownload";
  call: KnownCall;
}

interface Share extends Omit<Step, "call"> {
  perThousand: number;
  calls: KnownCall[];
}

function casesOf(problem: Problem): { input: string; output: string }[] {
  const suite = generateTests(problem, { seed: "load", count: DEFAULT_COUNT, generator: 1 }, defaultOptions(problem));
  // Every third output is wrong.
  return Array.from(suite, ({ input, output }, index) => ({ input, output: index % 3 ? output : `${output}1\n` }));
}

function solves(id: string, { text, json }: { text: string; json: string }): Call[] {
  return [post(id, "solve", text), post(id, "solve", json, JSON_BODY)];
}

function alsoChunked(calls: Call[]): Call[] {
  return calls.flatMap((call) => [call, { ...call, isChunked: true }]);
}

function allKnown(calls: Call[], status?: number): Promise<KnownCall[]> {
  return Promise.all(calls.map((call) => known(call, status)));
}

async function badCalls(): Promise<KnownCall[]> {
  const byStatus = problemIds.flatMap((id): [number, Call][] => {
    const { text, json } = heaviest(id, "contest");
    return [
      [400, post(id, "solve", json.slice(0, -1), JSON_BODY)],
      [400, post(id, "solve?fromat=json", text)],
      [401, post(id, "solve", text, { Authorization: "Bearer wrong" })],
      [404, post(`${id}x`, "solve", text)],
      [405, { path: `/v1/problems/${id}/solve` }],
      [406, post(id, "solve", text, { Accept: "video/mp4" })],
      [415, post(id, "solve", text, { "Content-Type": "application/pdf" })],
      [422, post(id, "solve", `${text}1 2 3\n`)],
      [422, post(id, "check", "{}", JSON_BODY)],
    ];
  });
  return Promise.all(byStatus.map(([status, call]) => known(call, status)));
}

async function shares(): Promise<Share[]> {
  const suites = problems.map((problem) => ({ id: problem.id, cases: casesOf(problem) }));
  const cases = suites.flatMap(({ id, cases }) => cases.map((body) => ({ id, body })));
  const texts = cases.map(({ id, body }) => post(id, "solve", body.input));
  const jsons = problems.flatMap(({ id, samples, format }) =>
    samples.map((sample) => post(id, "solve", JSON.stringify(format("contest").toJson(sample)), JSON_BODY)),
  );
  const contest = problemIds.flatMap((id) => solves(id, heaviest(id, "contest")));
  const checks = cases.map(({ id, body }) => post(id, "check", JSON.stringify(body), JSON_BODY));
  const grades = suites.map(({ id, cases }) => post(id, "grade", JSON.stringify({ cases }), JSON_BODY));
  const tests = problemIds.map((id) => ({ path: `/v1/problems/${id}/tests?seed=load&count=8` }));
  const gets = ["/health", "/openapi.yaml", "/v1/problems", ...problemIds.map((id) => `/v1/problems/${id}`)];
  const large = await allKnown(
    problemIds.filter((id) => scalesOf(id).includes("tenth")).flatMap((id) => solves(id, heaviest(id, "tenth"))),
  );
  const withLongAnswers = large.filter(({ expected }) => expected.length > 4e6);
  const uploads = large.flatMap((call) => [call, { ...call, isChunked: true }]);

  const complete = async (kind: string, perThousand: number, calls: Call[]): Promise<Share> => ({
    kind,
    action: "complete",
    perThousand,
    calls: await allKnown(calls),
  });
  return [
    await complete("solve as text", 280, alsoChunked(texts)),
    await complete("solve as JSON", 220, alsoChunked(jsons)),
    await complete("solve at contest size", 60, contest),
    await complete("check", 150, checks),
    await complete("grade", 10, grades),
    await complete("tests", 15, tests),
    await complete(
      "GET",
      130,
      gets.map((path) => ({ path })),
    ),
    { kind: "large", action: "complete", perThousand: 5, calls: large },
    { kind: "bad", action: "complete", perThousand: 100, calls: await badCalls() },
    { kind: "cut off", action: "cutUpload", perThousand: 20, calls: uploads },
    { kind: "abandoned", action: "abandonDownload", perThousand: 10, calls: withLongAnswers },
  ];
}

/** Each round has the same requests in another order, so that the rounds' memory can be compared. */
export async function planRounds(rounds: number, requestsPerRound: number): Promise<Step[][]> {
  const random = new Random("load");
  const steps = (await shares()).flatMap(({ kind, action, perThousand, calls }) => {
    const deck = random.shuffled(calls);
    const length = (requestsPerRound * perThousand) / 1000;
    return Array.from({ length }, (_, index) => ({ kind, action, call: deck[index % deck.length] }));
  });
  return Array.from({ length: rounds }, () => random.shuffled(steps));
}
