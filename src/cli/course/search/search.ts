/** Looks for small inputs that reach a branch of `solve`, or tell it from one of its mutants, where the suite does not. */
import { Random } from "../../../format/random.ts";
import { checkOutput } from "../../../judge/grade.ts";
import { newestGenerator } from "../../../problem/generators.ts";
import type { Options, Problem } from "../../../problem/problem.ts";
import { type SavedInputs, withSavedInputs } from "../../../problem/saved-inputs.ts";
import { optionsOf } from "../../../problem/solver.ts";
import { DEFAULT_COUNT, generateInputs } from "../../../problem/suite.ts";
import { optionChanges } from "../../../problem/verify.ts";
import { encode } from "../../../text/encoding.ts";
import { bodyText } from "../../../text/writer.ts";
import { withSave } from "../saved.ts";
import { candidateMaker, type Recipe, type SearchCandidate } from "./candidates.ts";
import type { Goal, Instrumented } from "./instrument.ts";
import type { Probe } from "./probe.ts";

export interface FoundInput {
  input: string;
  /** One thing that it does and the suite does not. */
  reason: string;
}

export interface SearchTarget extends Pick<Instrumented, "goals" | "constants"> {
  probe: Probe;
  /** Told of each mutant before it runs, and of none afterwards, since one may never give control back. */
  onRun(goal?: Goal): void;
}

/** A goal is met if the default suite meets it on each of this many seeds. */
const SEEDS = 10;
/** In characters: of a test that counts toward that, and of an input to offer. */
const MAX_TEST_LENGTH = 5000;
const MAX_INPUT_LENGTH = 200;
/** Work is counted in steps and not in time, so that `--save` finds what was offered. */
const MAX_STEPS = { test: 200_000, candidate: 20_000, search: 20_000_000 };
/** What a run costs besides its steps. */
const STEPS_PER_RUN = 100;
const MAX_CANDIDATES = 6000;
/** New inputs push other tests out of the suite, so the search is made again, up to this many times. */
const MAX_ROUNDS = 3;
const MAX_FOUND = 20;

/** A branch is easier to tell of than a changed condition, and that than any other edit. */
function plainness(goal: Goal): number {
  return "outcome" in goal ? 2 : Number(typeof goal.replacement === "boolean");
}

class Search {
  private work = 0;
  private readonly problem: Problem;
  private readonly options: Options;
  private readonly subject: SearchTarget;
  /** By input, the goals that it was tried on, and whether it met each. */
  private readonly tried = new Map<string, Map<Goal, boolean>>();
  /** The inputs that met a goal that the suite missed. */
  private readonly witnesses = new Set<string>();
  private readonly searched = new Set<Goal>();

  constructor(problem: Problem, options: Options, subject: SearchTarget) {
    this.problem = problem;
    this.options = options;
    this.subject = subject;
  }

  private read(text: string): unknown {
    return this.problem.format("contest").read(encode(text));
  }

  private output(
    input: unknown,
    maxSteps: number,
    mutant?: Extract<Goal, { replacement: unknown }>,
  ): string | undefined {
    const { problem, options, subject } = this;
    if (mutant) subject.onRun(mutant);
    const output = subject.probe.run(
      () => bodyText(problem.writeText(problem.solve(input, options))),
      maxSteps,
      mutant,
    );
    this.work += STEPS_PER_RUN + subject.probe.steps + (output?.length ?? 0);
    return output;
  }

  /** Which of `goals` an input meets, and which way it takes each site. One that takes too long meets none. */
  private run(text: string, goals: readonly Goal[], maxSteps: number): { met: Goal[]; path: string } {
    const { problem, options, subject } = this;
    let input = this.read(text);
    const answer = this.output(input, maxSteps);
    if (answer === undefined) return { met: [], path: "" };
    const outcomes = subject.probe.outcomes.slice();
    // A mutant that takes much longer is taken to loop for ever.
    const mutantSteps = 20 * subject.probe.steps + MAX_STEPS.candidate;
    const met = goals.filter((goal) => {
      if ("outcome" in goal) return outcomes[goal.site] & goal.outcome;
      if (!outcomes[goal.site] || this.output(input, mutantSteps, goal) === answer) return false;
      // Again on a fresh copy, since a mutant may have changed the input.
      const output = this.output(this.read(text), mutantSteps, goal);
      input = this.read(text);
      const judged = { ...problem, mistakes: [] };
      return output === undefined || checkOutput(judged, input, encode(output), options).verdict !== "accepted";
    });
    subject.onRun();
    return { met, path: outcomes.join("") };
  }

  private metBy(text: string, goals: readonly Goal[]): Goal[] {
    const known = this.tried.get(text) ?? new Map<Goal, boolean>();
    this.tried.set(text, known);
    const unknown = goals.filter((goal) => !known.has(goal));
    const met = new Set(unknown.length > 0 ? this.run(text, unknown, MAX_STEPS.test).met : []);
    for (const goal of unknown) known.set(goal, met.has(goal));
    return goals.filter((goal) => known.get(goal));
  }

  /** For each goal that some seed's suite misses, on how many it does. Saved inputs count even where they come later. */
  private missed(saved: SavedInputs): Map<Goal, number> {
    const problem = withSavedInputs(this.problem, saved);
    const savedTexts = Object.hasOwn(saved, problem.id) ? saved[problem.id].flat() : [];
    const misses = new Map<Goal, number>();
    let count = DEFAULT_COUNT;
    for (let seed = 0; seed < SEEDS; seed++) {
      const request = { seed: `${seed}`, count, generator: newestGenerator(problem) };
      const tests = Array.from(generateInputs(problem, request, this.options), ({ input }) => input);
      // The large tests come last, and are not worth making again.
      count = tests.findLastIndex(({ length }) => length <= MAX_TEST_LENGTH) + 1;
      let left: readonly Goal[] = this.subject.goals;
      for (const text of [...savedTexts, ...tests].filter(({ length }) => length <= MAX_TEST_LENGTH)) {
        const met = new Set(this.metBy(text, left));
        left = left.filter((goal) => !met.has(goal));
      }
      for (const goal of left) misses.set(goal, (misses.get(goal) ?? 0) + 1);
    }
    return misses;
  }

  /** An input that takes a new path through `solve` is varied further, as in coverage-guided fuzzing. */
  private findWitnesses(wanted: readonly Goal[]): void {
    const { problem, subject } = this;
    const make = candidateMaker(problem.format("contest"), subject.constants);
    const random = new Random(problem.id);
    const promising = new Map<string, Recipe>();
    const neighbours: (() => SearchCandidate)[] = [];
    const seen = new Set<string>();
    let left = wanted.filter((goal) => !this.searched.has(goal));
    for (const goal of left) this.searched.add(goal);
    const end = this.work + MAX_STEPS.search;
    for (let tries = 0; left.length > 0 && tries < MAX_CANDIDATES && this.work < end; tries++) {
      // The latest path is likely the rarest, so its neighbours go first.
      const neighbour = random.chance(60) ? neighbours.pop() : undefined;
      const parent = !neighbour && promising.size > 0 && random.chance(60) && random.pick([...promising.values()]);
      const { input, recipe } = neighbour?.() ?? (parent ? make.varied(parent) : make.fresh());
      const text = input && problem.writeInput(input);
      if (text === undefined || text.length > MAX_INPUT_LENGTH || seen.size === seen.add(text).size) continue;
      const { met, path } = this.run(text, left, MAX_STEPS.candidate);
      if (path && !promising.has(path) && recipe.numbers.length > 0) {
        promising.set(path, recipe);
        neighbours.push(...make.neighbours(recipe));
      }
      if (met.length > 0) this.witnesses.add(text);
      left = left.filter((goal) => !met.includes(goal));
    }
  }

  /** Few inputs that between them meet all the missed goals that can be met, the most useful first. Greedy set cover. */
  find(saved: SavedInputs): FoundInput[] {
    const misses = this.missed(saved);
    this.findWitnesses([...misses.keys()]);
    const found: FoundInput[] = [];
    for (;;) {
      const worth = (goals: Goal[]): number => goals.reduce((sum, goal) => sum + (misses.get(goal) ?? 0), 0);
      const [best] = Array.from(this.witnesses, (input) => ({
        input,
        goals: this.metBy(input, [...misses.keys()]),
      })).sort((one, other) => worth(other.goals) - worth(one.goals) || one.input.length - other.input.length);
      if (!best?.goals.length) return found;
      const [{ description, place }] = best.goals.sort((one, other) => plainness(other) - plainness(one));
      found.push({ input: best.input, reason: `${description}, at ${place}` });
      for (const goal of best.goals) misses.delete(goal);
    }
  }
}

/** The inputs for one more save. A problem whose tests are all its author's gets none. */
export function searchProblem(problem: Problem, saved: SavedInputs, subject: SearchTarget): FoundInput[] {
  if (!problem.generators.at(-1)?.withInputs) return [];
  const found: FoundInput[] = [];
  const searches = optionChanges(problem).map((change) => new Search(problem, optionsOf(problem, change), subject));
  for (let round = 0, before = -1; round < MAX_ROUNDS && found.length > before; round++) {
    before = found.length;
    for (const search of searches) {
      const inputs = found.map(({ input }) => input);
      found.push(...search.find(withSave(saved, problem.id, inputs)));
    }
  }
  return found.slice(0, MAX_FOUND);
}
