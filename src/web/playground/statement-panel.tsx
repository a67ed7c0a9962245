import type { JSX } from "preact";
import { useCallback, useState } from "preact/hooks";
import { type CallContext, getStatement, type Options, type ProblemDetail } from "../client.ts";
import { StatementView } from "../parts/statement.tsx";
import { t } from "./messages/index.ts";
import { ReplyView } from "./reply-view.tsx";
import { useReply } from "./use-reply.ts";

/** Where the stylesheet puts the statement beside the input. Above it, an open one would push the input out of sight. */
const SIDE_BY_SIDE = "(min-width: 60rem)";

export function StatementPanel({ problem, options }: { problem: ProblemDetail; options: Options }): JSX.Element {
  const [startsOpen] = useState(() => matchMedia(SIDE_BY_SIDE).matches);
  const load = useCallback((context: CallContext) => getStatement(problem, options, context), [problem, options]);
  const reply = useReply(load);
  return (
    <details class="card statement-panel" open={startsOpen}>
      <summary>
        <span class="heading">{t.statement}</span>
        <span class="gist">{problem.summary}</span>
      </summary>
      <ReplyView reply={reply} activity={t.loadingStatement}>
        {(html) => <StatementView html={html} />}
      </ReplyView>
    </details>
  );
}
