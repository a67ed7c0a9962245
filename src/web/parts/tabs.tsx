import type { ComponentChildren, JSX } from "preact";
import { useId } from "preact/hooks";

export interface Tab<Id> {
  id: Id;
  label: string;
  /** It stays mounted while hidden, and so keeps its state. */
  panel: ComponentChildren;
}

interface Props<Id> {
  label: string;
  tabs: Tab<Id>[];
  /** If there is no such tab, the first is shown. */
  current: Id;
  onPick(id: Id): void;
}

export function Tabs<Id extends string>({ label, tabs, current, onPick }: Props<Id>): JSX.Element {
  const group = useId();
  const index = Math.max(
    0,
    tabs.findIndex(({ id }) => id === current),
  );
  const shown = tabs[index].id;

  function onKeyDown(event: KeyboardEvent): void {
    const targets: Record<string, number> = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: -1 };
    if (!(event.key in targets)) return;
    event.preventDefault();
    const next = tabs[(targets[event.key] + tabs.length) % tabs.length].id;
    onPick(next);
    document.getElementById(`${group}-tab-${next}`)?.focus();
  }

  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {tabs.map(({ id, label: name }) => (
          <button
            key={id}
            id={`${group}-tab-${id}`}
            type="button"
            role="tab"
            aria-selected={id === shown}
            aria-controls={`${group}-panel-${id}`}
            tabIndex={id === shown ? 0 : -1}
            onClick={() => onPick(id)}
          >
            {name}
          </button>
        ))}
      </div>
      {tabs.map(({ id, panel }) => (
        <div
          key={id}
          id={`${group}-panel-${id}`}
          class="stack"
          role="tabpanel"
          aria-labelledby={`${group}-tab-${id}`}
          hidden={id !== shown}
        >
          {panel}
        </div>
      ))}
    </>
  );
}
