import { useLayoutEffect, useState } from "preact/hooks";
import type { Options, ProblemDetail } from "../client.ts";
import { keep, readEntry, readKept, useKept, writeEntry } from "./kept.ts";
import { type Link, problemFragment } from "./link.ts";
import { knownOptions } from "./options.tsx";

const MAX_REPLACED = 10;

/** The work on one problem. */
export interface Draft {
  options: Options;
  input: string;
  /** Whether the input is the visitor's, and not an example that a button would give again. */
  isOwn: boolean;
  /** Inputs of their own that an example or a file took the place of, the newest first. */
  replaced: string[];
  output: string;
  tab: "answer" | "check" | "code";
}

/**
 * Each history entry names its draft. A link that gives an input or options starts a new one, so that Back finds the
 * work from before it. Any other entry goes on with the problem's latest.
 */
function open(problem: ProblemDetail, link: Link): { name: string; first: Draft } {
  const latest = readKept<string>(`latest.${problem.id}`);
  const isPlain = link.input === undefined && Object.keys(link.options).length === 0;
  const fresh = `draft.${problem.id}.${Math.random().toString(36).slice(2)}`;
  const named = readEntry().draft;
  const name = named?.startsWith(`draft.${problem.id}.`) ? named : (isPlain && latest) || fresh;

  const given = link.problemId === problem.id ? link.input : undefined;
  const before = latest && given === undefined ? readKept<Draft>(latest) : undefined;
  const input = given ?? problem.samples[0].input;
  const blank: Draft = { options: {}, input, isOwn: given !== undefined, replaced: [], output: "", tab: "answer" };
  const options = knownOptions(problem, { ...before?.options, ...link.options });
  return { name, first: { ...blank, ...before, options } };
}

export function useDraft(problem: ProblemDetail, link: Link): [Draft, (change: Partial<Draft>) => void] {
  const [{ name, first }] = useState(() => open(problem, link));
  const [draft, update] = useKept(name, first);

  useLayoutEffect(() => {
    keep(name, draft);
    keep(`latest.${problem.id}`, name);
    if (location.hash === link.fragment) writeEntry({ draft: name });
  }, [name]);

  function change(changed: Partial<Draft>): void {
    update(changed);
    // The address must not go on offering a link to what is no longer on the page.
    const plain = problemFragment(problem.id);
    if (("input" in changed || "options" in changed) && location.hash !== plain) writeEntry({}, plain);
  }
  return [draft, change];
}

export function replacing({ input, isOwn, replaced }: Draft, next: string, isNextOwn: boolean): Partial<Draft> {
  const isWorthKeeping = isOwn && input !== next && input.trim() !== "";
  return {
    input: next,
    isOwn: isNextOwn,
    replaced: isWorthKeeping ? [input, ...replaced].slice(0, MAX_REPLACED) : replaced,
  };
}

/** An input of their own that this takes the place of goes to the back of the queue, so undoing loses nothing either. */
export function undoing({ input, isOwn, replaced: [last, ...older] }: Draft): Partial<Draft> {
  return { input: last, isOwn: true, replaced: isOwn ? [...older, input] : older };
}
