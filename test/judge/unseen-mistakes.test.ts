import { describe, expect, it } from "vitest";
import { problems } from "../../src/problems/index.ts";
import { textSamples } from "../http/helpers.ts";
import { call, postJson, postText } from "../support.ts";
import { suiteFactsOf } from "./suite-facts.ts";

const SEEDS = Array.from({ length: 50 }, (_, seed) => seed);

const UNSEEN_MISTAKES = problems.flatMap(({ id }) =>
  (suiteFactsOf(id).unseen ?? []).map((mistake) => ({ ...mistake, problem: id })),
);
type UnseenMistake = (typeof UNSEEN_MISTAKES)[number];

async function verdictOn({ problem, run }: UnseenMistake, input: string) {
  const response = await postJson(`/v1/problems/${problem}/check`, { input, output: run(input) });
  expect(response.status).toBe(200);
  return ((await response.json()) as { verdict: string }).verdict;
}

async function isCaught(mistake: UnseenMistake, seed: number) {
  const response = await call(`/v1/problems/${mistake.problem}/tests?seed=${seed}`);
  const { tests } = (await response.json()) as { tests: { input: string; output: string }[] };
  for (const { input, output } of tests) {
    if (mistake.run(input) !== output && (await verdictOn(mistake, input)) === "wrong_answer") return true;
  }
  return false;
}

describe.each(UNSEEN_MISTAKES)("$problem: $id", (mistake) => {
  it("passes the samples", async () => {
    for (const { input } of await textSamples(mistake.problem)) {
      expect(await verdictOn(mistake, input), input).toBe("accepted");
    }
  });

  it("is wrong on an input inside the contest limits", async () => {
    const vetted = await postText(`/v1/problems/${mistake.problem}/solve?limits=contest`, mistake.witness);
    expect(vetted.status, await vetted.text()).toBe(200);
    expect(await verdictOn(mistake, mistake.witness)).toBe("wrong_answer");
  });

  it("fails the default suite of every seed", async () => {
    const survived: number[] = [];
    for (const seed of SEEDS) if (!(await isCaught(mistake, seed))) survived.push(seed);
    expect(survived.join(" "), "seeds survived").toBe("");
  });
});
