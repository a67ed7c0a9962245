import type { ComponentChildren, JSX, Ref } from "preact";
import { useId, useState } from "preact/hooks";
import type { Place } from "../../text/faults.ts";
import { OpenButton, useFileDrop } from "./files.tsx";
import { messageOf } from "./labels.ts";
import { placeAt } from "./place.ts";
import { readTextFile } from "./read-file.ts";
import { t } from "./words.ts";

interface Props {
  label: string;
  value: string;
  placeholder?: string;
  rows?: number;
  readOnly?: boolean;
  /** For `selectPlace`. */
  areaRef?: Ref<HTMLTextAreaElement>;
  /** Shown beside the label. */
  tools?: ComponentChildren;
  onEdit(text: string): void;
  /** Gets the text of a file that was dropped or opened. By default, that is an edit. What it throws is shown. */
  onFile?(text: string, file: File): void;
  /** Gets several files that came at once. What it throws is shown. Without it, they are refused. */
  onFiles?(files: File[]): Promise<void>;
  /** Ctrl+Enter or ⌘+Enter. */
  onSubmit?(): void;
  /** Ctrl+Z or ⌘+Z, in place of the browser's undo, which knows nothing of text that the page put there. */
  onUndo?(): void;
}

/** A box for judge text, which can be typed, pasted, dropped as a file or opened. */
export function TextBox({ label, value, placeholder, rows = 6, readOnly, areaRef, tools, ...on }: Props): JSX.Element {
  const id = useId();
  const [caret, setCaret] = useState<Place>();
  const [fileFault, setFileFault] = useState<{ message: string; value: string }>();

  const [isDropTarget, dropHandlers] = useFileDrop(open);

  async function open(files: File[]): Promise<void> {
    if (readOnly) return;
    try {
      if (files.length === 1) (on.onFile ?? on.onEdit)(await readTextFile(files[0]), files[0]);
      else if (files.length > 1) await (on.onFiles?.(files) ?? Promise.reject(t.oneFileOnly(files.length)));
      setFileFault(undefined);
    } catch (error) {
      setFileFault({ message: messageOf(error), value });
    }
  }

  function followCaret({ currentTarget: area }: { currentTarget: HTMLTextAreaElement }): void {
    setCaret(placeAt(area.value, area.selectionStart));
  }

  return (
    <div class="text-box" {...dropHandlers}>
      <div class="row">
        <label class="heading grow" for={id}>
          {label}
        </label>
        {tools}
      </div>
      <textarea
        id={id}
        ref={areaRef}
        class={isDropTarget && !readOnly ? "drop-target" : undefined}
        value={value}
        placeholder={placeholder}
        rows={rows}
        readOnly={readOnly}
        wrap="off"
        spellcheck={false}
        autocapitalize="off"
        autocomplete="off"
        onInput={({ currentTarget }) => on.onEdit(currentTarget.value)}
        onKeyDown={(event) => {
          const action = event.key === "Enter" ? on.onSubmit : event.key === "z" && on.onUndo;
          if (!action || !(event.ctrlKey || event.metaKey)) return;
          event.preventDefault();
          action();
        }}
        onKeyUp={followCaret}
        onClick={followCaret}
        onSelect={followCaret}
        onBlur={() => setCaret(undefined)}
      />
      <div class="row muted footer" hidden={readOnly}>
        <span class="grow">
          {t.dropOr}
          <OpenButton label={t.openOne} class="link" multiple={on.onFiles !== undefined} onFiles={open} />
        </span>
        {caret && <span class="caret">{t.place(caret.line, caret.column)}</span>}
      </div>
      {fileFault?.value === value && (
        <p class="notice bad" role="alert">
          {fileFault.message}
        </p>
      )}
    </div>
  );
}
