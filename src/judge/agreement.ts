/** The slips that one output may show by chance, and that are named only when the failures agree. */

import { decode } from "../text/encoding.ts";
import { say } from "../text/say.ts";
import type { Judgeable, Options } from "./judgeable.ts";
import { havePrompts, sampleAnswers } from "./prompts.ts";
import { MIN_EVIDENCE, sharedSlips } from "./shared-slips.ts";
import { GARBAGE, type Slip, type SlipName, slipOf } from "./slips.ts";
import type { Judgement } from "./verdict.ts";

/** To say anything of how the outputs vary. */
const MIN_CASES = 5;
/** Up to this many outputs may have been pasted by hand, so an empty one may only be a box that is not filled in yet. */
const MAX_PASTED = 10;
const HABITS: SlipName[] = ["extra-text", "collection", "words", "separators", "endless"];
/** Only some values show these, so a few failures are enough. */
const SPELLINGS: SlipName[] = ["padding", "decimal-point", "decimals", "decimal-comma", "case-or-spacing"];
/** Enough of an output to hold a prompt. */
const START_BYTES = 600;

function isConstant(printed: Judgement[]): boolean {
  const [{ output: first }] = printed;
  return printed.every(
    ({ output }) => output.length === first.length && output.every((byte, at) => byte === first[at]),
  );
}

/** A habit of printing shows in most failures, counting empty ones. Where a few look so, they do by chance. */
function dropChanceSlips(
  slips: Map<Judgement, Slip[]>,
  failed: Judgement[],
  silent: number,
  samples: () => string,
): void {
  for (const name of [...HABITS, ...SPELLINGS]) {
    const shown = failed.filter((judgement) => slips.get(judgement)?.some(({ id }) => id === slipOf(name).id));
    const least = HABITS.includes(name) ? (failed.length + silent) / 2 : Math.min(failed.length / 2, MIN_EVIDENCE);
    if (shown.length === 0 || shown.length >= least) continue;
    // Where the statement pads its numbers, to leave that out is no accident.
    if (name === "padding" && /(?<![\d.])0\d/.test(samples())) continue;
    for (const judgement of shown) slips.set(judgement, []);
  }
}

/** `slips` has every case of one program, with those that it shows by itself. */
export function addAgreedSlips(problem: Judgeable, slips: Map<Judgement, Slip[]>, options: Options): void {
  const printed = [...slips.keys()].filter(({ output }) => output.length > 0);
  const failed = printed.filter(({ verdict }) => verdict !== "accepted");
  function add(slip: Slip, judgements: Judgement[]): void {
    for (const judgement of judgements) {
      const own = slips.get(judgement) ?? [];
      if (!own.some(({ id }) => id === slip.id)) slips.set(judgement, [slip, ...own]);
    }
  }

  if (problem.signature) {
    for (const [slip, shown] of sharedSlips(problem, failed)) add(slip, shown);
    return;
  }
  const silent = [...slips.keys()].filter(({ output, verdict }) => output.length === 0 && verdict !== "accepted");
  // Among many other failures, a few empty outputs are only more of the same.
  const isOftenSilent = slips.size >= MIN_CASES && silent.length >= failed.length / 2;
  // So are many, where the program gets nothing right.
  if (isOftenSilent && printed.length > failed.length) add(slipOf("no-output"), silent);
  if (failed.length === 0) return;
  if (!problem.isYesOrNo)
    dropChanceSlips(slips, failed, slips.size > MAX_PASTED ? silent.length : 0, () => sampleAnswers(problem, options));
  // What else is true of an endless output only follows from that.
  const endless = failed.filter((judgement) => slips.get(judgement)?.[0]?.id === slipOf("endless").id);
  if (endless.length >= failed.length / 2) return;
  const unexplained = failed.filter((judgement) => slips.get(judgement)?.length === 0);
  // Where there are only two answers, any other output has a slip already.
  if (unexplained.length === 0 && !problem.isYesOrNo) return;
  const starts = failed.map(({ output, key }) => ({
    start: decode(output.subarray(0, START_BYTES)),
    input: key.input,
  }));
  const hasPrompts = failed.length === printed.length && havePrompts(problem, starts, options);
  // What follows the words may be no answer at all, and this hint does not say that it is.
  if (hasPrompts) add(slipOf("extra-text", say.ownWordsFirst), failed);

  const garbled = failed.filter((_, index) => GARBAGE.test(starts[index].start));
  // A prompt's or an answer's accent in another encoding looks the same, and has its own message.
  const mayBeAccents = (): boolean => hasPrompts || /\P{ASCII}/u.test(sampleAnswers(problem, options));
  // One input may have been sent many times.
  const failedInputs = (): number => new Set(failed.map(({ key }) => problem.writeInput(key.input))).size;
  // An output that was saved in another encoding looks so too, but then none would pass.
  const leastGarbled = printed.length - failed.length >= MIN_CASES ? 1 : MIN_EVIDENCE;
  const areMany = (): boolean => printed.length >= MIN_CASES && failedInputs() >= MIN_EVIDENCE;
  if (garbled.length >= Math.max(leastGarbled, failed.length / 2) && !mayBeAccents()) {
    add(slipOf("garbage"), garbled);
  } else if (isConstant(printed) && !isOftenSilent && areMany()) {
    add(slipOf("constant"), failed);
  } else if (problem.bothAnswers.length > 0 && unexplained.length === slips.size && areMany()) {
    // A total of 0 has told as much.
    add(slipOf("opposite"), failed);
  } else if (!hasPrompts && unexplained.length >= failed.length / 2) {
    // Otherwise the outputs would be found to share what a slip that is already named does to them.
    for (const [slip, shown] of sharedSlips(problem, failed).reverse()) add(slip, shown);
  }
}
