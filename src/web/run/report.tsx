/** How a run went, in the order and the words of the command's report. */

import type { ComponentChildren, JSX } from "preact";
import type { Hint } from "../../judge/grade.ts";
import { clip, linesOf } from "../../text/clip.ts";
import { type Attempt, hasFailed } from "../../trial/attempt.ts";
import { CompileError } from "../../trial/program.ts";
import { callWords, trialWords } from "../../trial/words.ts";
import { Scroller } from "../parts/scroller.tsx";
import { t } from "../parts/words.ts";
import { BrowserLimit } from "./runner.ts";
import { runWords } from "./words.ts";

const SHOWN_LINES = 200;
const SHOWN_COLUMNS = 1000;
const LINES_BEFORE_MARK = 3;

/** A text, cut to what a page can show. With a line to mark, that is kept in view. */
export function Excerpt({ label, text, mark = 0 }: { label: string; text: string; mark?: number }): JSX.Element {
  const lines = linesOf(text);
  const start = mark > 3 * LINES_BEFORE_MARK ? mark - 1 - LINES_BEFORE_MARK : 0;
  const more = (count: number): JSX.Element | false => count > 0 && <p class="muted">{trialWords.moreLines(count)}</p>;
  const shown = lines.slice(start, start + SHOWN_LINES).map((line, index) => {
    const cut = clip(line, SHOWN_COLUMNS);
    return [start + index + 1 === mark ? <mark key={index}>{cut || " "}</mark> : cut, "\n"];
  });
  return (
    <div class="excerpt">
      <h3 class="muted">{label}</h3>
      <Scroller label={label}>
        {more(start)}
        {lines.length > 0 ? <pre>{shown}</pre> : <p class="muted">{trialWords.empty}</p>}
        {more(lines.length - start - SHOWN_LINES)}
      </Scroller>
    </div>
  );
}

export interface ErrorPlace {
  /** From `errorLineIn`. */
  errorLine?: number;
  onGoToLine?(line: number): void;
}

interface NoticeProps extends ErrorPlace {
  tone: "good" | "bad" | "warn";
  title: string;
  children?: ComponentChildren;
}

function Notice({ tone, title, errorLine, onGoToLine, children }: NoticeProps): JSX.Element {
  return (
    <div class={`verdict notice stack ${tone}`}>
      <p class="heading">
        <span aria-hidden="true">{{ good: "✓", bad: "✗", warn: "!" }[tone]}</span> {title}
      </p>
      {children}
      {errorLine !== undefined && onGoToLine && (
        <p>
          <button type="button" class="link" onClick={() => onGoToLine(errorLine)}>
            {t.goToLine(errorLine)}
          </button>
        </p>
      )}
    </div>
  );
}

interface AttemptProps extends ErrorPlace {
  /** With a name, it is that test's. Whatever is left out is not shown. */
  attempt: Attempt & { name?: string; rightOutput?: string; patterns?: Hint[] };
  /** Sentences to show under the verdict's own. */
  notes?: string[];
}

export function AttemptView({ attempt, notes = [], ...place }: AttemptProps): JSX.Element {
  const {
    verdict,
    name,
    message,
    hints,
    patterns = [],
    line,
    expected,
    missing = [],
    extra = [],
    input,
    output,
    rightOutput,
    stderr,
  } = attempt;
  const { call, printed } = attempt;
  const title = `${trialWords.verdicts[verdict]} ${name === undefined ? "" : trialWords.failedOn(name)}`.trim();
  return (
    <>
      <Notice tone={hasFailed(attempt) ? "bad" : "good"} title={title} {...place}>
        <p>{message}</p>
        {hints.map((hint) => (
          <p key={hint.id}>
            <strong>{trialWords.likelyMistake}.</strong> {hint.message}
          </p>
        ))}
        {patterns.map((pattern) => (
          <p key={pattern.id}>
            <strong>{trialWords.whenItFails}.</strong> {pattern.message}
          </p>
        ))}
        {notes.length > 0 && <p class="muted">{notes.join(" ")}</p>}
      </Notice>
      <div class="excerpts">
        {/* A function's verdict has the call and both values in it. */}
        {!call && <Excerpt label={trialWords.input} text={input} />}
        {!call && <Excerpt label={trialWords.yourOutput} text={output} mark={line} />}
        {!call && rightOutput !== undefined && (
          <Excerpt label={trialWords.rightOutput} text={rightOutput} mark={expected === undefined ? undefined : line} />
        )}
        {missing.length > 0 && (
          <Excerpt label={call ? callWords.missingItems : trialWords.missing} text={missing.join("\n")} />
        )}
        {extra.length > 0 && <Excerpt label={call ? callWords.extraItems : trialWords.extra} text={extra.join("\n")} />}
      </div>
      {printed?.trim() && <Excerpt label={callWords.printed} text={printed} />}
      {stderr.trim() && <Excerpt label={trialWords.standardError} text={stderr.trimEnd()} />}
    </>
  );
}

/** What kept a program from being judged on its output. */
export type Obstacle = CompileError | BrowserLimit;

export function isObstacle(error: unknown): error is Obstacle {
  return error instanceof CompileError || error instanceof BrowserLimit;
}

/** For `errorLineIn`. */
export function stderrOf(obstacle: Obstacle): string {
  return obstacle instanceof BrowserLimit ? obstacle.stderr : obstacle.message;
}

export function ObstacleView({ obstacle, ...place }: ErrorPlace & { obstacle: Obstacle }): JSX.Element {
  if (obstacle instanceof CompileError) {
    return (
      <Notice tone="bad" title={trialWords.verdicts.compile_error} {...place}>
        <Scroller label={trialWords.verdicts.compile_error} class={obstacle.message.includes("\n") ? "" : "wrapped"}>
          <pre>{obstacle.message}</pre>
        </Scroller>
      </Notice>
    );
  }
  return (
    <>
      <Notice tone="warn" title={runWords.notJudged} {...place}>
        <p>{obstacle.message}</p>
      </Notice>
      <Excerpt label={trialWords.input} text={obstacle.input} />
      {obstacle.stderr.trim() && <Excerpt label={trialWords.standardError} text={obstacle.stderr.trimEnd()} />}
    </>
  );
}
