/** Keeps one answer from filling a suite. It is frozen with derived suite 2. */
import type { Random } from "../format/random.ts";
import { encode } from "../text/encoding.ts";
import type { Alternatives, Options, Problem, Shape } from "./problem.ts";

export interface Candidate {
  name: string;
  value: unknown;
  /** Its judge text. */
  input: string;
  /** Where it has been worked out already. */
  answer?: unknown;
}

/** Answers that agree this far count as one. */
const COMPARED_LENGTH = 1000;
/** An answer is common once it has this many uses, and half of the tests so far. */
const COMMON_USES = 6;
/** A longer input costs too much to draw again. */
const MAX_REDRAWN_LENGTH = 10_000;
/** An answer that is as rare as any so far is taken after this many tries for a new one. */
const TRIES_FOR_A_NEW_ANSWER = 8;

export class Balancer {
  private readonly uses = new Map<string, number>();
  private readonly tooLong = new Set<Shape<unknown>>();
  private readonly problem: Problem;
  private readonly options: Options;

  constructor(problem: Problem, options: Options) {
    this.problem = problem;
    this.options = options;
  }

  /** Undefined if `solve` fails. The test is then kept, and fails again where that can be reported. */
  private solved(candidate: Candidate): { candidate: Candidate; key: string; uses: number } | undefined {
    const { problem, options } = this;
    try {
      // On a copy, in case `solve` changes it.
      const answer = problem.solve(problem.format("contest").read(encode(candidate.input)), options);
      const json = problem.writeJson(answer);
      // Of a streamed answer, only the first chunk is worked out.
      const [start = ""] = typeof json === "string" ? [json] : json;
      const key = `${start.slice(0, COMPARED_LENGTH)}`;
      return { candidate: { ...candidate, answer }, key, uses: this.uses.get(key) ?? 0 };
    } catch {
      return undefined;
    }
  }

  /** Of `first` and what the alternatives make, the one whose answer is rarest so far. A new answer costs no second `solve`. */
  choose(first: Candidate, { ifRepeated, ifCommon }: Alternatives, random: Random, taken: Set<string>): Candidate {
    let best = this.solved(first);
    if (!best) return first;
    const rarest = this.uses.size > 1 ? Math.min(...this.uses.values()) : 0;
    const isCommon = best.uses >= Math.max(COMMON_USES, taken.size / 2);
    const alternatives = isCommon ? [...ifRepeated, ...ifCommon] : ifRepeated;
    const tried = new Set([first.input]);
    for (const [tries, shape] of alternatives.entries()) {
      if (first.input.length > MAX_REDRAWN_LENGTH || best.uses <= (tries < TRIES_FOR_A_NEW_ANSWER ? 0 : rarest)) break;
      if (this.tooLong.has(shape)) continue;
      const value = shape.make(random);
      const input = this.problem.writeInput(value);
      if (input.length > MAX_REDRAWN_LENGTH) this.tooLong.add(shape);
      if (this.tooLong.has(shape) || taken.has(input) || tried.size === tried.add(input).size) continue;
      const other = this.solved({ name: shape.name, value, input });
      if (other && other.uses < best.uses) best = other;
    }
    this.uses.set(best.key, best.uses + 1);
    return best.candidate;
  }
}
