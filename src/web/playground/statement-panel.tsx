import type { JSX } from "preact";
import { useCallback, useMemo, useState } from "preact/hooks";
import { currentLanguage } from "../../text/language.ts";
import { type CallContext, getStatement, type Options, type ProblemDetail } from "../client.ts";
import { StatementView } from "../parts/statement.tsx";
import { ReplyView } from "./reply-view.tsx";
import { useReply } from "./use-reply.ts";
import { t } from "./words.ts";

/** Where the stylesheet puts the statement beside the input. Above it, an open one would push the input out of sight. */
const SIDE_BY_SIDE = "(min-width: 60rem)";

function firstParagraphOf(html: string): string {
  return new DOMParser().parseFromString(html, "text/html").querySelector("p")?.textContent ?? "";
}

export function StatementPanel({ problem, options }: { problem: ProblemDetail; options: Options }): JSX.Element {
  const [startsOpen] = useState(() => matchMedia(SIDE_BY_SIDE).matches);
  const load = useCallback((context: CallContext) => getStatement(problem, options, context), [problem, options]);
  const reply = useReply(load);
  const loaded = reply.status === "done" ? reply.value : "";
  // A problem's summary has only one language.
  const gist = useMemo(
    () => (currentLanguage() === "en" ? problem.summary : firstParagraphOf(loaded)),
    [problem, loaded],
  );
  return (
    <details class="card statement-panel" open={startsOpen}>
      <summary>
        <span class="heading">{t.statement}</span>
        <span class="gist">{gist}</span>
      </summary>
      <ReplyView reply={reply} activity={t.loadingStatement}>
        {(html) => <StatementView html={html} />}
      </ReplyView>
    </details>
  );
}
