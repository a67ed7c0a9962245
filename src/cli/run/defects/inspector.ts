/** Finds the lines to blame for a failure. It has builds of its own, so it can't change a verdict. */
import { decode, toUtf8 } from "../../../text/encoding.ts";
import type { Attempt } from "../../../trial/attempt.ts";
import { errorLineIn } from "../../../trial/error-line.ts";
import { languageOfFile } from "../languages.ts";
import type { BuildVariant, LocalProgram } from "../program.ts";
import type { Runner } from "../runner.ts";
import { nearestFirst, type Source } from "../source.ts";
import { type Defect, defectWords } from "./defect.ts";
import { SANITIZER_FLAGS, SANITIZER_VARIABLES, sanitizerDefectIn } from "./sanitizers.ts";
import { GCC_WARNING_FLAGS, WARNING_FLAGS, warningsIn } from "./warnings.ts";

type FailedRun = Pick<Attempt, "verdict" | "input" | "stderr">;

const MAX_WARNINGS = 3;
/** The checks take memory of their own, and their report has a line for each call. */
const CHECKED_RUN = { timeLimit: 1.5, overheadMb: 512, stderrBytes: 100_000, env: SANITIZER_VARIABLES };
const EXCEPTION =
  /^(?:Exception in thread "[^"]*" |Caused by: )?(?:[\w$]+\.)*([\w$]*(?:Error|Exception)|StopIteration)\b/gm;

export class Inspector {
  readonly #runner: Runner;
  readonly #source: Source;
  #builds: Promise<(LocalProgram | undefined)[]> | undefined;

  constructor(runner: Runner, source: Source) {
    this.#runner = runner;
    this.#source = source;
  }

  /** What a run shows comes first. Whatever goes wrong here, such as a compiler with no checks, only finds less. */
  async defectsIn(id: string, failure: FailedRun): Promise<Defect[]> {
    if (!languageOfFile(this.#source.entry)?.isUnchecked) return this.#exceptionIn(failure);
    const build = (variant: BuildVariant): Promise<LocalProgram | undefined> =>
      this.#runner.build(this.#source, variant).catch(() => undefined);
    this.#builds ??= Promise.all([
      build({ flags: SANITIZER_FLAGS, ...CHECKED_RUN }),
      build({ flags: GCC_WARNING_FLAGS }).then((program) => program ?? build({ flags: WARNING_FLAGS })),
    ]);
    const [checked, warned] = await this.#builds;
    const texts = this.#texts();
    const execution = await checked?.run(id, failure.input).catch(() => undefined);
    const found = execution && sanitizerDefectIn(execution.stderr, texts);
    // Checked calls take more of the stack.
    const isOurDoing = found?.id === "full-stack" && !["runtime_error", "memory_limit"].includes(failure.verdict);
    const seen = found && !isOurDoing ? [found] : [];
    const warnings = warningsIn(warned?.buildLog ?? "", texts);
    const distinct = [...seen, ...warnings].filter(
      (defect, index, all) => all.findIndex(({ message }) => message === defect.message) === index,
    );
    return distinct.slice(0, seen.length + MAX_WARNINGS);
  }

  async remove(): Promise<void> {
    for (const program of (await this.#builds) ?? []) program?.remove();
  }

  #texts(): Map<string, string> {
    return new Map(Array.from(this.#source.files, ([path, bytes]) => [path, decode(toUtf8(bytes, { fatal: false }))]));
  }

  #exceptionIn({ verdict, stderr }: FailedRun): Defect[] {
    if (!["runtime_error", "memory_limit"].includes(verdict)) return [];
    const [source, texts] = [this.#source, this.#texts()];
    const language = languageOfFile(source.entry);
    const own = [...nearestFirst(source).reverse(), source.entry].filter((path) => languageOfFile(path) === language);
    const paths = new Map(own.map((path) => [language?.compiledName?.(path, source) ?? path, path]));
    const files = new Map(Array.from(paths, ([compiled, path]) => [compiled, texts.get(path) ?? ""]));
    // Java gives the first cause last.
    const place = errorLineIn(stderr.split(/^Caused by: /m).at(-1) ?? "", files) ?? errorLineIn(stderr, files);
    if (!place) return [];
    const file = paths.get(place.file) ?? place.file;
    const name = [...stderr.matchAll(EXCEPTION)].at(-1)?.[1];
    const message = name ? defectWords.exception(name) : defectWords.stopped;
    return [{ id: "exception", message, ...place, file, foundBy: "run" }];
  }
}
