import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "./focus.ts";

interface Props {
  /** What a screen reader calls it. */
  label: string;
  /** Each new value but undefined brings the result into view, with focus. Give the reply to a button's press. */
  revealOn: unknown;
  class?: string;
  children: ComponentChildren;
}

/** What a button led to. On a small screen it would otherwise appear out of sight. */
export function Result({ label, revealOn, class: kind = "", children }: Props): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (revealOn !== undefined) reveal(section.current);
  }, [revealOn]);
  return (
    <section ref={section} class={`result stack ${kind}`} aria-label={label} tabIndex={-1}>
      {children}
    </section>
  );
}
