import type { JSX } from "preact";
import type { CheckResult } from "../../problem/judge.ts";
import { type Place, tokenLength } from "./place.ts";
import { Scroller } from "./scroller.tsx";

const LOOKS: Record<CheckResult["verdict"], { title: string; sign: string; tone: string }> = {
  accepted: { title: "Accepted", sign: "✓", tone: "good" },
  wrong_answer: { title: "Wrong answer", sign: "✗", tone: "bad" },
  presentation_error: { title: "Presentation error", sign: "!", tone: "warn" },
};

/** Where to mark the quoted lines, which are clipped alike. `column` counts in the whole line, so it is second best. */
function firstDifference({ expected, actual, column }: CheckResult): number | undefined {
  if (expected === undefined || actual === undefined) {
    return column && !(expected ?? actual)?.startsWith("…") ? column - 1 : undefined;
  }
  let at = 0;
  while (at < actual.length && actual[at] === expected[at]) at++;
  return at;
}

function MarkedLine({ label, text, at }: { label: string; text?: string; at?: number }): JSX.Element | null {
  if (text === undefined) return null;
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

interface Props {
  /** Whatever is left out of it is not shown, so a page can keep the right answer hidden. */
  result: CheckResult;
  /** Leads to a place in the output. */
  onJump?(place: Place): void;
}

export function VerdictView({ result, onJump }: Props): JSX.Element {
  const { verdict, message, hints, line, column = 1, expected, actual, missing, extra } = result;
  const { title, sign, tone } = LOOKS[verdict];
  const at = firstDifference(result);
  const hasQuotes = expected !== undefined || actual !== undefined || Boolean(missing?.length || extra?.length);
  return (
    <div class={`verdict notice stack ${tone}`}>
      <p class="heading">
        <span aria-hidden="true">{sign}</span> {title}
      </p>
      <p>
        {message}{" "}
        {line !== undefined && onJump && (
          <button type="button" class="link" onClick={() => onJump({ line, column })}>
            {`Go to line ${line}`}
          </button>
        )}
      </p>
      {hasQuotes && (
        <Scroller label="The first difference">
          <dl class="difference">
            <MarkedLine label="Yours" text={actual} at={at} />
            <MarkedLine label="Expected" text={expected} at={at} />
            <Lines label="Missing" lines={missing} />
            <Lines label="Extra" lines={extra} />
          </dl>
        </Scroller>
      )}
      {hints.map((hint) => (
        <p key={hint.id}>
          <strong>Hint.</strong> {hint.message}
        </p>
      ))}
    </div>
  );
}
