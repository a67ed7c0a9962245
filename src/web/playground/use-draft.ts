import { useLayoutEffect, useState } from "preact/hooks";
import type { Options, ProblemDetail } from "../client.ts";
import { keep, readEntry, readKept, useKept, writeEntry } from "./kept.ts";
import { type Link, problemFragment, type TextName, type Texts } from "./link.ts";
import { knownOptions } from "./options.tsx";

const MAX_REPLACED = 10;

/** The work on one problem. */
export interface Draft extends Record<TextName, string> {
  options: Options;
  /** Whether the input is the visitor's, and not an example that a button would give again. */
  isOwn: boolean;
  /** Texts of their own that an example or a file took the place of, the newest first. */
  replaced: Partial<Record<TextName, Texts[]>>;
  tab: "answer" | "check" | "run" | "code";
}

/**
 * Each history entry names its draft. A link that gives a text or options starts a new one, so that Back finds the
 * work from before it. Any other entry goes on with the problem's latest.
 */
function open(problem: ProblemDetail, link: Link): { name: string; first: Draft } {
  const latest = readKept<string>(`latest.${problem.id}`);
  const isPlain = Object.keys({ ...link.texts, ...link.options }).length === 0;
  const fresh = `draft.${problem.id}.${Math.random().toString(36).slice(2)}`;
  const named = readEntry().draft;
  const name = named?.startsWith(`draft.${problem.id}.`) ? named : (isPlain && latest) || fresh;

  const given = link.problemId === problem.id ? link.texts : {};
  const before = latest && Object.keys(given).length === 0 ? readKept<Draft>(latest) : undefined;
  const blank = {
    input: problem.samples.at(0)?.input ?? "",
    output: "",
    program: "",
    language: "python",
    isOwn: "input" in given,
    replaced: {},
  };
  const tab = "program" in given ? "run" : "output" in given ? "check" : "answer";
  // A link's input is often one to try a program on, so the program comes along.
  const { program, language } = (latest && readKept<Draft>(latest)) || blank;
  const options = knownOptions(problem, { ...before?.options, ...link.options });
  return { name, first: { ...blank, program, language, ...given, tab, ...before, options } };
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
    const isOutdated = ["input", "options", ...Object.keys(link.texts)].some((name) => name in changed);
    if (isOutdated && location.hash !== plain) writeEntry({}, plain);
  }
  return [draft, change];
}

/** What a replacement must keep of one text, if anything. A program's language goes with it. */
function ownTexts(draft: Draft, name: TextName): Texts[] {
  if ((name === "input" && !draft.isOwn) || draft[name].trim() === "") return [];
  return [{ [name]: draft[name], ...(name === "program" && { language: draft.language }) }];
}

/** Puts `text` in place of the draft's, and keeps that for `undoing`. */
export function replacing(draft: Draft, name: TextName, text: string, { isExample = false } = {}): Partial<Draft> {
  const lost = draft[name] === text ? [] : ownTexts(draft, name);
  const replaced = { ...draft.replaced, [name]: [...lost, ...(draft.replaced[name] ?? [])].slice(0, MAX_REPLACED) };
  return { [name]: text, replaced, ...(name === "input" && { isOwn: !isExample }) };
}

/**
 * Nothing, where nothing was replaced. A text of their own that this takes the place of goes to the back of the queue,
 * so undoing loses nothing either.
 */
export function undoing(draft: Draft, name: TextName): Partial<Draft> | undefined {
  const [last, ...older] = draft.replaced[name] ?? [];
  if (last === undefined) return undefined;
  const replaced = { ...draft.replaced, [name]: [...older, ...ownTexts(draft, name)] };
  return { ...last, replaced, ...(name === "input" && { isOwn: true }) };
}
