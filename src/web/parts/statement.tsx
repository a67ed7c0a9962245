import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** `html` must be the API's statement fragment, which is escaped and holds nothing that a visitor wrote. */
export function StatementView({ html }: { html: string }): JSX.Element {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!holder.current) return;
    holder.current.innerHTML = html;
    // A wide sample or block of code scrolls, and the keyboard can scroll only what it can focus.
    for (const wide of holder.current.querySelectorAll<HTMLElement>("table, :not(td) > pre")) wide.tabIndex = 0;
  }, [html]);
  return <div ref={holder} />;
}
