/** Tells an author what is wrong with a problem, before a student finds it. */

import { NO_PROMISES } from "../format/async.ts";
import { Random } from "../format/random.ts";
import { MAX_CASE_BYTES } from "../judge/comparison.ts";
import { type CheckResult, checkOutput } from "../judge/grade.ts";
import { printsOf } from "../judge/mistakes.ts";
import { normalise } from "../judge/output.ts";
import { encode } from "../text/encoding.ts";
import { bodyText } from "../text/writer.ts";
import { drawInput } from "./derived-suite.ts";
import { newestGenerator } from "./generators.ts";
import { inputFromText } from "./input.ts";
import { unreachedEnds } from "./limit-ends.ts";
import type { Replacer } from "./members.ts";
import { AnswerError, defaultOptions, type Options, type Problem } from "./problem.ts";
import { statementOf } from "./statement/index.ts";
import { DEFAULT_COUNT, generateInputs } from "./suite.ts";

export interface Finding {
  /** Only an error fails a problem. */
  level: "error" | "warning";
  /** The member of the definition to look at. */
  member: string;
  message: string;
}

interface SolvedTest {
  /** Which test it is, and how it starts. */
  label: string;
  input: unknown;
  output: string;
}

export interface VerifySettings {
  /** In ms. Give CPU time where there is such a clock, so that a busy machine makes nothing slow. */
  clock?(): number;
  /** Wraps each of the author's functions. */
  watch?: Replacer;
}

const SEEDS = ["0", "1", "2"];
const SLOW_MS = 1000;
/** The brute force gets ever larger inputs, until it takes this long on one. */
const BRUTE_FORCE_MS = 100;
/** What one output may pass of the default suite: more where there are only two. */
const CONSTANT_SHARE = { usual: 0.5, yesOrNo: 0.7 };
/** If this many random inputs are all in a suite, it is taken to hold every input. */
const EXHAUSTIVE_DRAWS = 300;
const JUNK = "abc";
const NUMBER_TOKEN = /(?<!\S)-?\d+(\.\d+)?(?!\S)/g;
const MAX_PROBED_LENGTH = 10_000;

function excerpt(text: string): string {
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}

class Verifier {
  /** Only the first finding of each kind is kept, since one fault tends to show in many tests. */
  readonly findings = new Map<string, Finding>();
  private readonly problem: Problem;
  private readonly options: Options;
  private readonly clock: () => number;
  /** How long each member's last call took. Reading its input and checking its answer are our time, and not in this. */
  private readonly took = new Map<string, number>();
  private hasPromise = false;

  constructor(problem: Problem, options: Options, { clock = Date.now, watch = (_, action) => action }: VerifySettings) {
    this.options = options;
    this.clock = clock;
    this.problem = problem.redefine((member, action) =>
      watch(member, (...args) => {
        const started = clock();
        const result = action(...args);
        this.took.set(member, clock() - started);
        if (!(result instanceof Promise)) return result;
        result.catch(() => undefined);
        this.report(member, NO_PROMISES, "");
        this.hasPromise = true;
        throw new Error(NO_PROMISES);
      }),
    );
  }

  private report(member: string, fault: string, detail: string, level: Finding["level"] = "error"): void {
    // After a promise, all else is its consequence.
    if (this.hasPromise || this.findings.has(member + fault)) return;
    this.findings.set(member + fault, { level, member, message: `${fault} ${detail}`.trim() });
  }

  private attempt<T>(member: string, label: string, action: () => T, fault = "It throws on"): T | undefined {
    try {
      return action();
    } catch (error) {
      this.report(
        member,
        error instanceof AnswerError ? "It gives a faulty answer to" : fault,
        `${label}: ${error instanceof Error ? error.message : error}`,
      );
      return undefined;
    }
  }

  private passes({ input }: Pick<SolvedTest, "input">, output: string): boolean {
    return this.judge(input, output).verdict === "accepted";
  }

  private judge(input: unknown, output: string): CheckResult {
    return checkOutput({ ...this.problem, mistakes: [] }, input, encode(output), this.options);
  }

  /** Each run gets a fresh copy of the input, as a request does. */
  private solve(name: string, text: string): SolvedTest | undefined {
    const { problem, options } = this;
    const label = `${name}, ${excerpt(text)}`;
    const read = (): unknown => inputFromText(problem, encode(text), "contest");
    const input = this.attempt("shapes", label, read, "The limits refuse");
    if (!input) return undefined;
    const solved = this.attempt("solve", label, () => {
      const answer = problem.solve(input, options);
      const [body, started] = [problem.writeText(answer), this.clock()];
      const output = bodyText(body);
      // A streamed answer is only worked out as it is read.
      return { answer, output, took: Math.round((this.took.get("solve") ?? 0) + this.clock() - started) };
    });
    if (!solved) return undefined;
    const { answer, output, took } = solved;
    if (took > SLOW_MS)
      this.report("solve", "It is slow:", `${took} ms of CPU, where ${SLOW_MS} is the most, on ${label}.`);
    if (problem.writeInput(input) !== text) {
      this.report(
        "solve",
        "It changes its input,",
        `which checks and tests go on to use. Work on a copy. Seen on ${label}.`,
      );
    } else if (
      this.attempt("solve", label, () => bodyText(problem.writeText(problem.solve(read(), options)))) !== output
    ) {
      this.report("solve", "It is not deterministic:", `a second run gave another answer to ${label}.`);
    } else if (!this.passes({ input }, output)) {
      this.report(
        "check",
        "It refuses the solver's own answer,",
        `${excerpt(output)}, to ${label}: ${this.judge(input, output).message}`,
      );
    }
    this.checkAnswerText(text, output, label);
    this.attempt("explain", label, () => JSON.stringify(problem.explainer?.explain(input, answer, options)));
    this.attempt("picture", label, () => problem.picture?.(input, answer, options));
    return { label, input: read(), output };
  }

  private checkAnswerText(input: string, output: string, label: string): void {
    const bytes = encode(input).length + encode(output).length;
    if (bytes > MAX_CASE_BYTES) {
      const detail = `an input and its output may total ${MAX_CASE_BYTES} bytes, and these take ${bytes}, on ${label}. Lower the limits.`;
      this.report("output", "No program can print so long an answer:", detail);
    }
    if (output.normalize() !== output && input.normalize() === input) {
      const detail = `${excerpt(output)}, to ${label}. Keyboards give one character for both, so call normalize() on the text.`;
      this.report("solve", "An accent is written apart from its letter in", detail, "warning");
    }
  }

  /** `Number("abc")` is NaN, which slips through any test for being too small, too large or too far off. */
  private checkJunk(tests: SolvedTest[]): void {
    for (const test of tests.filter(({ output }) => output.length <= MAX_PROBED_LENGTH)) {
      const { output, label } = test;
      // Only so that `respace` is called.
      this.judge(test.input, ` ${output}`);
      const numbers = [...output.matchAll(NUMBER_TOKEN)];
      const spoilt = [...numbers.slice(0, 3), ...numbers.slice(3).slice(-1)].map(
        ({ 0: number, index }) => output.slice(0, index) + JUNK + output.slice(index + number.length),
      );
      // Where the answer is only words, this one may be right too.
      const junk = numbers.length > 0 ? [JUNK, output.replace(NUMBER_TOKEN, JUNK), ...spoilt] : [];
      const passed = junk.find((each) => this.passes(test, each));
      if (passed) {
        const cure = "See that each value is a number, as with Number.isInteger, and that none is missing.";
        this.report("check", "It accepts a word for a number:", `${excerpt(passed)} passes ${label}. ${cure}`);
      } else if (output && this.passes(test, `${output}${JUNK} ${JUNK}\n`)) {
        const detail = `${excerpt(`${output}${JUNK} ${JUNK}`)} passes ${label}. Refuse what is left over.`;
        this.report("check", "It ignores what follows an answer:", detail, "warning");
      }
    }
  }

  /** Whether no shape could add a test. */
  private holdsEveryInput(tests: SolvedTest[]): boolean {
    const { format, writeInput, id } = this.problem;
    const inputs = new Set(tests.map(({ input }) => writeInput(input)));
    const random = new Random(id);
    for (let draws = 0; draws < EXHAUSTIVE_DRAWS; draws++) {
      const input = drawInput(format("contest"), random, ["", [40], "any"]);
      if (!input || !inputs.has(writeInput(input))) return false;
    }
    return true;
  }

  private suite(seed: string): SolvedTest[] {
    const { problem } = this;
    const request = { seed, count: DEFAULT_COUNT, generator: newestGenerator(problem) };
    const make = (): string[][] =>
      Array.from(generateInputs(problem, request, this.options), ({ name, input }) => [name, input]);
    const inputs = this.attempt("shapes", `seed ${seed}`, make) ?? [];
    if (seed === SEEDS[0] && inputs.length > 0 && `${inputs}` !== `${make()}`) {
      this.report(
        "shapes",
        "They are not deterministic:",
        "one seed gave two suites. Use only the random that make is given.",
      );
    }
    return inputs.flatMap(([name, text]) => this.solve(`test ${name} of seed ${seed}`, text) ?? []);
  }

  private checkMistakes(tests: SolvedTest[], seed: string, isExhaustive: boolean): void {
    const { mistakes, comparison } = this.problem;
    const exposed = new Map<string, Uint8Array[]>();
    const programs = mistakes.flatMap((mistake) =>
      printsOf(mistake).map((print, variant) => ({ id: mistake.id, print, variant })),
    );
    for (const { id, print, variant } of programs) {
      const member = `mistakes.${id}${variant > 0 ? `.variants.${variant - 1}` : ""}`;
      const outputs = tests.map(({ label, input }) =>
        this.attempt(member, label, () => bodyText(print(input, this.options))),
      );
      if (!outputs.every((output) => output !== undefined)) continue;
      if (outputs.every((output, index) => this.passes(tests[index], output))) {
        const cure = isExhaustive ? "There is no other input, so it is no mistake." : "Add a shape that exposes it.";
        this.report(member, "It passes every test", `of seed ${seed}. ${cure}`);
        continue;
      }
      if (variant > 0) continue;
      const own = outputs.map((output) => normalise(encode(output)));
      for (const [other, theirs] of exposed) {
        if (!own.every((output, index) => comparison.isSame(output, [theirs[index]]))) continue;
        const cure = isExhaustive ? "There is no other input, so keep one." : "Add a shape that tells them apart.";
        const detail = `on every test of seed ${seed}, so both hints would show. ${cure}`;
        this.report(member, `It prints the same as ${other}`, detail, "warning");
      }
      exposed.set(id, own);
    }
  }

  /** Only a warning, since a rule or the size of a request may put an end out of reach. */
  private checkLimits(tests: SolvedTest[], seed: string, isExhaustive: boolean): void {
    const { format, writeInput } = this.problem;
    const missed = unreachedEnds(
      format("contest"),
      tests.map(({ input }) => writeInput(input)),
    );
    if (missed.length === 0) return;
    const cure = `${isExhaustive ? "Narrow" : "Add a shape, or narrow"} a limit that no input can reach.`;
    const detail = `no test of seed ${seed} has ${missed.join(", or ")}. ${cure}`;
    this.report("shapes", "The suite misses an end of a limit:", detail, "warning");
  }

  private checkConstants(tests: SolvedTest[], isExhaustive: boolean): void {
    const outputs = tests.map(({ output }) => output);
    const uses = (output: string): number => outputs.filter((other) => other === output).length;
    const commonest = outputs.reduce((best, output) => (uses(output) > uses(best) ? output : best));
    const { needsChecker } = this.problem.comparison;
    // Among every input, an answer is as common as the task makes it.
    const answers = isExhaustive ? [] : needsChecker ? new Set(outputs) : [commonest];
    for (const output of [
      ...(needsChecker && !outputs.includes("") ? [""] : []),
      ...answers,
      ...(outputs.includes(`${JUNK}\n`) ? [] : [JUNK]),
    ]) {
      const passed = tests.filter((test) => this.passes(test, output)).length;
      if (passed <= Math.max(1, CONSTANT_SHARE[this.problem.isYesOrNo ? "yesOrNo" : "usual"] * tests.length)) continue;
      const cure = isExhaustive
        ? "Make check stricter."
        : `Add shapes with other answers${needsChecker ? ", or make check stricter" : ""}.`;
      this.report(
        "shapes",
        "One constant output passes most tests:",
        `${excerpt(output)} passes ${passed} of ${tests.length}. ${cure}`,
      );
    }
  }

  private checkBruteForce(bruteForce: NonNullable<Problem["bruteForce"]>): void {
    const { problem, options } = this;
    const random = new Random(problem.id);
    let compared = 0;
    // Values grow a step at a time at first, since a search may take twice as long for each.
    for (let step = 0, took = 0; step < 400 && took < BRUTE_FORCE_MS; step++) {
      const reach = step < 200 ? 1 + Math.floor(step / 5) : Math.floor(40 * 1.05 ** (step - 200));
      const input = drawInput(problem.format("contest"), random, ["", [Math.min(reach, 7)], reach]);
      const test = input && this.solve("a small input", problem.writeInput(input));
      if (!test) continue;
      const output = this.attempt("bruteForce", test.label, () => {
        const answer = bruteForce(input, options);
        return answer === undefined ? undefined : bodyText(problem.writeText(answer));
      });
      took = this.took.get("bruteForce") ?? 0;
      if (output === undefined) continue;
      compared++;
      if (this.passes(test, output)) continue;
      this.report(
        "bruteForce",
        "It disagrees with solve:",
        `it gives ${excerpt(output)}, and solve ${excerpt(test.output)}, on ${test.label}.`,
      );
    }
    if (compared === 0)
      this.report("bruteForce", "It answered no input,", "so solve was compared with nothing.", "warning");
  }

  /** Mistakes and constants are judged under the default options alone, since another choice may make a mistake right. */
  run(isDefault: boolean): void {
    const { problem } = this;
    for (const seed of isDefault ? SEEDS : SEEDS.slice(0, 1)) {
      const tests = this.suite(seed);
      const isBroken = [...this.findings.values()].some(({ member, level }) => member === "solve" && level === "error");
      if (isBroken || this.hasPromise || tests.length === 0) return;
      if (!isDefault) continue;
      const isExhaustive = this.holdsEveryInput(tests);
      this.checkMistakes(tests, seed, isExhaustive);
      // It watches the fields read their lines, which a call does not have.
      if (!problem.signature) this.checkLimits(tests, seed, isExhaustive);
      if (seed !== SEEDS[0]) continue;
      this.checkJunk(tests);
      this.checkConstants(tests, isExhaustive);
      if (tests.length <= problem.samples.length && !isExhaustive) {
        this.report(
          "shapes",
          "The suite has only the samples:",
          "no random input keeps the rules. Add shapes, or mend to a rule.",
          "warning",
        );
      }
      for (const [index, stated] of problem.sampleOutputs.entries()) {
        const test = this.solve("the sample", problem.writeInput(problem.samples[index]));
        if (!test || stated === undefined || !this.passes(test, test.output) || this.passes(test, stated)) continue;
        this.report(
          `samples.${index}`,
          "Its output is not right:",
          `it is ${excerpt(stated)}, but solve gives ${excerpt(test.output)}. ${this.judge(test.input, stated).message}`,
        );
      }
    }
    this.attempt("statement", "the options", () => statementOf(problem, "en", this.options));
    if (problem.bruteForce) this.checkBruteForce(problem.bruteForce);
  }
}

/** No change first, and then each other value of each option. */
export function optionChanges({ options = {} }: Problem): Options[] {
  const changes = Object.entries(options).flatMap(([name, { values }]) =>
    values.slice(1).map((value) => ({ [name]: value })),
  );
  return [{}, ...changes];
}

/** Runs a problem on its tests, under each of `optionChanges`. */
export function verifyProblem(problem: Problem, settings: VerifySettings = {}): Finding[] {
  return optionChanges(problem).flatMap((change, index) => {
    const verifier = new Verifier(problem, { ...defaultOptions(problem), ...change }, settings);
    verifier.run(index === 0);
    const prefix = index === 0 ? "" : `With ${new URLSearchParams(change)}: `;
    return Array.from(verifier.findings.values(), (finding) => ({ ...finding, message: prefix + finding.message }));
  });
}
