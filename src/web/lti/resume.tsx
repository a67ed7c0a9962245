/**
 * A launch works once, so a reload must not send it again. What the page needs is kept in its history entry, which
 * blocked storage does not touch, and which the next person at a shared computer can't open from the browser's history.
 */
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import type { ExercisePage, PageData, PickerPage } from "../../lti/page-data.ts";
import { setLanguage } from "../parts/language.ts";
import { send, useTask } from "./calls.ts";
import { ErrorNotice } from "./notices.tsx";
import { t } from "./words.ts";

type Bookmark = PickerPage | Pick<ExercisePage, "kind" | "ticket" | "language">;

export function keepForReload(bookmark: Bookmark): void {
  history.replaceState(bookmark, "", "resume");
}

/** In the page's language. */
export function fetchExercise(ticket: string): Promise<ExercisePage> {
  return send("exercise", ticket);
}

export function Resume({ onLoad }: { onLoad(page: PageData): void }): JSX.Element {
  const bookmark: Bookmark | null = history.state;
  setLanguage(bookmark?.kind === "exercise" ? bookmark.language : "");
  const { run, fault } = useTask();
  function load(): void {
    if (!bookmark) return;
    void run(async () => onLoad(bookmark.kind === "picker" ? bookmark : await fetchExercise(bookmark.ticket)));
  }
  useEffect(load, []);

  return (
    <div class="stack message">
      <h1>answerkey</h1>
      <ErrorNotice message={fault} />
      {fault ? (
        <p>
          <button type="button" onClick={load}>
            {t.tryAgain}
          </button>
        </p>
      ) : (
        <p>{bookmark ? t.loading : t.openFromCourse}</p>
      )}
    </div>
  );
}
