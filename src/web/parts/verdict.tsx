import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { SHOWN_BEFORE } from "../../judge/comparison.ts";
import type { CheckResult } from "../../judge/grade.ts";
import type { Place } from "../../text/faults.ts";
import { tokenLength } from "./place.ts";
import { Scroller } from "./scroller.tsx";
import { t } from "./words.ts";

const LOOKS: Record<CheckResult["verdict"], { title(): string; sign: string; tone: string }> = {
  accepted: { title: () => t.accepted, sign: "✓", tone: "good" },
  wrong_answer: { title: () => t.wrongAnswer, sign: "✗", tone: "bad" },
  presentation_error: { title: () => t.presentationError, sign: "!", tone: "warn" },
};

/** What stands before the fault in its quoted line. `column` counts characters of the whole line, which may be clipped. */
function beforeFault({ expected, actual, column }: CheckResult): string | undefined {
  if (!column) return undefined;
  const quote = actual ?? expected ?? "";
  const count = quote.startsWith("…") ? Math.min(column - 1, SHOWN_BEFORE + 1) : column - 1;
  return [...quote].slice(0, count).join("");
}

function MarkedLine({ label, text, before }: { label: string; text?: string; before?: string }): JSX.Element | null {
  if (text === undefined) return null;
  // Where many answers are right, ours may start otherwise, and then has no such place.
  const at = before !== undefined && text.startsWith(before) ? before.length : undefined;
  const start = at ?? 0;
  const end = at === undefined ? text.length : at + tokenLength(text.slice(at));
  return (
    <div>
      <dt>{label}</dt>
      <dd>
        {text.slice(0, start)}
        <mark>{text.slice(start, end) || "↵"}</mark>
        {text.slice(end)}
      </dd>
    </div>
  );
}

function Lines({ label, lines = [] }: { label: string; lines?: string[] }): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <div>
      <dt>{label}</dt>
      {lines.map((line, index) => (
        <dd key={index}>{line || "↵"}</dd>
      ))}
    </div>
  );
}

/** Scrolls sideways only, unlike `scrollIntoView`, which would also move the page to each verdict on it. */
function showMark(quotes: HTMLElement | null): void {
  const [scroller, mark, label] = [quotes?.parentElement, quotes?.querySelector("mark"), quotes?.querySelector("dt")];
  if (!scroller || !mark || !label) return;
  scroller.scrollLeft = 0;
  const { left, right } = mark.getBoundingClientRect();
  const [start, end] = [label.getBoundingClientRect().right, scroller.getBoundingClientRect().right];
  // To the middle of what the labels leave free, unless that would hide the mark's start.
  if (right > end) scroller.scrollLeft = Math.min(left - start, (left + right - start - end) / 2);
}

interface Props {
  /** Whatever is left out of it is not shown, so a page can keep the right answer hidden. */
  result: CheckResult;
  /** Leads to a place in the output. */
  onJump?(place: Place): void;
}

export function VerdictView({ result, onJump }: Props): JSX.Element {
  const { verdict, message, hints, line, column = 1, expected, actual, missing, extra } = result;
  const { title, sign, tone } = LOOKS[verdict];
  const before = beforeFault(result);
  const hasQuotes = expected !== undefined || actual !== undefined || Boolean(missing?.length || extra?.length);
  const quotes = useRef<HTMLDListElement>(null);
  useLayoutEffect(() => showMark(quotes.current), [result]);
  return (
    <div class={`verdict notice stack ${tone}`}>
      <p class="heading">
        <span aria-hidden="true">{sign}</span> {title()}
      </p>
      <p>
        {message}{" "}
        {line !== undefined && onJump && (
          <button type="button" class="link" onClick={() => onJump({ line, column })}>
            {t.goToLine(line)}
          </button>
        )}
      </p>
      {hasQuotes && (
        <Scroller label={t.firstDifference}>
          <dl ref={quotes} class="difference">
            <MarkedLine label={t.yours} text={actual} before={before} />
            <MarkedLine label={t.expected} text={expected} before={before} />
            <Lines label={t.missing} lines={missing} />
            <Lines label={t.extra} lines={extra} />
          </dl>
        </Scroller>
      )}
      {hints.map((hint) => (
        <p key={hint.id}>
          <strong>{t.hint}</strong> {hint.message}
        </p>
      ))}
    </div>
  );
}
