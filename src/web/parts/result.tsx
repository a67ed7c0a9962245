import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { reveal } from "./focus.ts";

interface Props {
  /** What a screen reader calls it. */
  label: string;
  /** Each new value but undefined brings the result into view, with focus. Give the reply to a button's press. */
  revealOn: unknown;
  /** For a result that is revealed at the press: when this turns false, it has grown, and is scrolled to again. */
  isLoading?: boolean;
  /** Leaves the focus in a text box if the result can be seen from there, so that Ctrl+Enter keeps one typing. */
  sparesTyping?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** About four lines: enough of a result to see that it came, and what it is. */
const GLIMPSE_PX = 120;

/** What a button led to. On a small screen it would otherwise appear out of sight. */
export function Result({ label, revealOn, isLoading, sparesTyping, class: kind = "", children }: Props): JSX.Element {
  const section = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    if (revealOn === undefined || !section.current) return;
    const isSeen = section.current.getBoundingClientRect().top + GLIMPSE_PX < innerHeight;
    if (!(sparesTyping && isSeen && document.activeElement instanceof HTMLTextAreaElement)) reveal(section.current);
  }, [revealOn]);
  useLayoutEffect(() => {
    if (document.activeElement === section.current) reveal(section.current);
  }, [isLoading]);
  return (
    <section ref={section} class={`result stack ${kind}`} aria-label={label} tabIndex={-1}>
      {children}
    </section>
  );
}
