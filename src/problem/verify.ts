/** Tells an author what is wrong with a problem, before a student finds it. */

import { Random } from "../format/random.ts";
import { type CheckResult, checkOutput } from "../judge/grade.ts";
import { printsOf } from "../judge/mistakes.ts";
import { normalise } from "../judge/output.ts";
import { encode } from "../text/encoding.ts";
import { bodyText } from "../text/writer.ts";
import { drawInput } from "./derived-suite.ts";
import { inputFromText } from "./input.ts";
import { unreachedEnds } from "./limit-ends.ts";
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

const SEEDS = ["0", "1", "2"];
const SLOW_MS = 1000;
/** The brute force gets ever larger inputs, until it takes this long on one. */
const BRUTE_FORCE_MS = 100;
/** What one output may pass of the default suite: more where there are only two. */
const CONSTANT_SHARE = { usual: 0.5, yesOrNo: 0.7 };

function excerpt(text: string): string {
  return JSON.stringify(text.length > 200 ? `${text.slice(0, 200)}…` : text);
}

class Verifier {
  /** Only the first finding of each kind is kept, since one fault tends to show in many tests. */
  readonly findings = new Map<string, Finding>();
  private readonly problem: Problem;
  private readonly options: Options;

  constructor(problem: Problem, options: Options) {
    this.problem = problem;
    this.options = options;
  }

  private report(member: string, fault: string, detail: string, level: Finding["level"] = "error"): void {
    if (!this.findings.has(member + fault))
      this.findings.set(member + fault, { level, member, message: `${fault} ${detail}` });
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
    const started = Date.now();
    const solved = this.attempt("solve", label, () => {
      const answer = problem.solve(input, options);
      return { answer, output: bodyText(problem.writeText(answer)) };
    });
    if (!solved) return undefined;
    const { answer, output } = solved;
    const took = Date.now() - started;
    if (took > SLOW_MS) this.report("solve", "It is slow:", `${took} ms, where ${SLOW_MS} is the most, on ${label}.`);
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
    this.attempt("explain", label, () => JSON.stringify(problem.explainer?.explain(input, answer, options)));
    this.attempt("picture", label, () => problem.picture?.(input, answer, options));
    return { label, input: read(), output };
  }

  private suite(seed: string): SolvedTest[] {
    const { problem } = this;
    const request = { seed, count: DEFAULT_COUNT, generator: problem.generators.length };
    const make = (): string[][] => Array.from(generateInputs(problem, request), ({ name, input }) => [name, input]);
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

  private checkMistakes(tests: SolvedTest[], seed: string): void {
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
        this.report(member, "It passes every test", `of seed ${seed}. Add a shape that exposes it.`);
        continue;
      }
      if (variant > 0) continue;
      const own = outputs.map((output) => normalise(encode(output)));
      for (const [other, theirs] of exposed) {
        if (!own.every((output, index) => comparison.isSame(output, [theirs[index]]))) continue;
        const detail = `on every test of seed ${seed}, so both hints would show. Add a shape that tells them apart.`;
        this.report(member, `It prints the same as ${other}`, detail, "warning");
      }
      exposed.set(id, own);
    }
  }

  /** Only a warning, since a rule or the size of a request may put an end out of reach. */
  private checkLimits(tests: SolvedTest[], seed: string): void {
    const { format, writeInput } = this.problem;
    const missed = unreachedEnds(
      format("contest"),
      tests.map(({ input }) => writeInput(input)),
    );
    if (missed.length === 0) return;
    const detail = `no test of seed ${seed} has ${missed.join(", or ")}. Add a shape, or narrow a limit that no input can reach.`;
    this.report("shapes", "The suite misses an end of a limit:", detail, "warning");
  }

  private checkConstants(tests: SolvedTest[]): void {
    const outputs = tests.map(({ output }) => output);
    const uses = (output: string): number => outputs.filter((other) => other === output).length;
    const commonest = outputs.reduce((best, output) => (uses(output) > uses(best) ? output : best));
    for (const output of this.problem.comparison.needsChecker ? ["", ...new Set(outputs)] : [commonest]) {
      const passed = tests.filter((test) => this.passes(test, output)).length;
      if (passed <= Math.max(1, CONSTANT_SHARE[this.problem.isYesOrNo ? "yesOrNo" : "usual"] * tests.length)) continue;
      const cure = `Add shapes with other answers${this.problem.comparison.needsChecker ? ", or make check stricter" : ""}.`;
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
      const started = Date.now();
      const output = this.attempt("bruteForce", test.label, () => {
        const answer = bruteForce(input, options);
        return answer === undefined ? undefined : bodyText(problem.writeText(answer));
      });
      took = Date.now() - started;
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
      if ([...this.findings.values()].some(({ member }) => member === "solve") || tests.length === 0) return;
      if (!isDefault) continue;
      this.checkMistakes(tests, seed);
      this.checkLimits(tests, seed);
      if (seed !== SEEDS[0]) continue;
      this.checkConstants(tests);
      if (tests.length <= problem.samples.length) {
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

/** Runs a problem on its tests: under its default options, and then with each other value of each. */
export function verifyProblem(problem: Problem): Finding[] {
  const changes = Object.entries(problem.options ?? {}).flatMap(([name, { values }]) =>
    values.slice(1).map((value) => ({ [name]: value })),
  );
  return [{}, ...changes].flatMap((change, index) => {
    const verifier = new Verifier(problem, { ...defaultOptions(problem), ...change });
    verifier.run(index === 0);
    const prefix = index === 0 ? "" : `With ${new URLSearchParams(change)}: `;
    return Array.from(verifier.findings.values(), (finding) => ({ ...finding, message: prefix + finding.message }));
  });
}
