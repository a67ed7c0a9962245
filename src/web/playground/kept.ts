/**
 * What a visitor typed or chose, kept for as long as the tab is open. It goes in `sessionStorage`. Where that is blocked
 * or full it goes in the state of the history entry, which also outlives a reload, and is carried from entry to entry.
 */
import { useRef, useState } from "preact/hooks";
import { readStored, writeStored } from "../parts/storage.ts";

/** Browsers refuse history writes past 100 in ten seconds, which a held key would reach. */
const WRITE_GAP_MS = 150;

interface EntryState {
  /** The draft that this history entry shows. */
  draft?: string;
  kept?: Record<string, { json: string; time: number }>;
}

const unstored: NonNullable<EntryState["kept"]> = {};
let isEntryBehind = false;
let isPausing = false;

export function readEntry(): EntryState {
  return history.state ?? {};
}

/** Without an address, the entry keeps its own. */
export function writeEntry(change: EntryState, address?: string): void {
  try {
    history.replaceState({ ...readEntry(), ...change, kept: unstored }, "", address);
    isEntryBehind = false;
  } catch {
    // Too large even for the history, so the warning below is all that is left.
  }
}

function catchUp(): void {
  if (!isEntryBehind || isPausing) return;
  writeEntry({});
  isPausing = !isEntryBehind;
  if (!isPausing) return;
  setTimeout(() => {
    isPausing = false;
    catchUp();
  }, WRITE_GAP_MS);
}

/** An entry holds what was kept when it was last shown, which may be older or newer than what we have. */
function mergeEntry(): void {
  for (const [name, theirs] of Object.entries(readEntry().kept ?? {})) {
    if (theirs.time > (unstored[name]?.time ?? 0)) unstored[name] = theirs;
  }
  isEntryBehind = !isAllStored();
  catchUp();
}

mergeEntry();
addEventListener("popstate", mergeEntry);
addEventListener("beforeunload", (event) => isEntryBehind && event.preventDefault());

/** If not, a link that leads off this page and back again would not find the work. */
export function isAllStored(): boolean {
  return Object.keys(unstored).length === 0;
}

export function readKept<Value>(name: string): Value | undefined {
  const json = readStored("sessionStorage", `answerkey.${name}`) || unstored[name]?.json;
  return json ? JSON.parse(json) : undefined;
}

export function keep(name: string, value: unknown): void {
  const json = JSON.stringify(value);
  if (writeStored("sessionStorage", `answerkey.${name}`, json)) {
    delete unstored[name];
  } else {
    unstored[name] = { json, time: Date.now() };
    isEntryBehind = true;
    catchUp();
  }
}

/** A record that is changed a few fields at a time. */
export function useKept<Value extends object>(name: string, first: Value): [Value, (change: Partial<Value>) => void] {
  const [value, setValue] = useState<Value>(() => ({ ...first, ...readKept<Value>(name) }));
  // One event may make several changes before the next render.
  const latest = useRef(value);
  function update(change: Partial<Value>): void {
    latest.current = { ...latest.current, ...change };
    keep(name, latest.current);
    setValue(latest.current);
  }
  return [value, update];
}
