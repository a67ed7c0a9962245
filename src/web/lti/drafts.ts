/** Drafts are kept by the server: a frame's storage may be blocked, and a shared computer's is not one student's. */
import { useEffect, useRef, useState } from "preact/hooks";
import { type Drafts, type ExercisePage, MAX_KEPT_LENGTH } from "../../lti/page-data.ts";
import { send } from "./calls.ts";

/** While someone types. Each save counts against the free plan's daily requests and writes. */
const SAVE_INTERVAL_MS = 10_000;

interface DraftKeeper {
  drafts: Drafts;
  /** Those that would be lost with the page. */
  unsaved: Drafts;
  hasFailed: boolean;
  edit(changes: Drafts): void;
  save(): void;
}

/** Saves the first edit at once, later ones at intervals, and all that is left whenever the student turns away. */
export function useDrafts({ ticket, role, drafts: first }: ExercisePage): DraftKeeper {
  const [, redraw] = useState({});
  const kept = useRef({
    drafts: first,
    saved: first,
    isSaving: false,
    isWanted: false,
    hasFailed: false,
    timer: 0,
  }).current;
  const unsaved = (): Drafts =>
    Object.fromEntries(Object.entries(kept.drafts).filter(([box, text]) => text !== kept.saved[box]));

  async function save(): Promise<void> {
    // One at a time, or an older text could arrive last.
    kept.isWanted = kept.isSaving;
    const batch = Object.entries(unsaved()).filter(([, text]) => text.length <= MAX_KEPT_LENGTH);
    if (kept.isSaving || batch.length === 0 || role !== "student") return;
    kept.isSaving = true;
    clearTimeout(kept.timer);
    kept.timer = setTimeout(() => {
      kept.timer = 0;
      if (!kept.hasFailed) void save();
    }, SAVE_INTERVAL_MS);
    const changes = Object.fromEntries(batch);
    const reply = await send<{ isSaved: boolean }>("drafts", ticket, changes).catch(() => undefined);
    if (reply?.isSaved) kept.saved = { ...kept.saved, ...changes };
    Object.assign(kept, { isSaving: false, hasFailed: !reply?.isSaved });
    redraw({});
    if (kept.isWanted) void save();
  }

  function edit(changes: Drafts): void {
    kept.drafts = { ...kept.drafts, ...changes };
    redraw({});
    // Text that came from a file has no box to leave.
    if (kept.timer === 0 || !document.activeElement?.matches("textarea, .code-view")) void save();
  }

  useEffect(() => {
    const events = ["focusout", "visibilitychange", "beforeunload", "online"];
    for (const name of events) addEventListener(name, save);
    return () => {
      for (const name of events) removeEventListener(name, save);
    };
  }, []);
  return { drafts: kept.drafts, unsaved: unsaved(), hasFailed: kept.hasFailed, edit, save };
}
