import type { JSX } from "preact";

/** Shown while there is a replaced text to bring back. */
export function UndoButton({ label, onUndo }: { label: string; onUndo?(): void }): JSX.Element | null {
  if (!onUndo) return null;
  return (
    <button type="button" onClick={onUndo}>
      <span aria-hidden="true">↶ </span>
      {label}
    </button>
  );
}
