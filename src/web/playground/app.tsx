import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { currentLanguage } from "../../text/language.ts";
import { getProblem, listProblems, type ProblemDetail, type ProblemSummary } from "../client.ts";
import { useLanguage } from "./language.ts";
import { Masthead } from "./masthead.tsx";
import { ReplyView } from "./reply-view.tsx";
import { useLink } from "./use-link.ts";
import { type Load, useReply } from "./use-reply.ts";
import { t } from "./words.ts";
import { Workbench } from "./workbench.tsx";

export function App(): JSX.Element {
  const language = useLanguage();
  const lang = currentLanguage();
  const link = useLink();
  const list = useReply(useMemo((): Load<ProblemSummary[]> => (context) => listProblems(context), [lang]));
  // The picker stays while the titles come in another language.
  const problems = useRef<ProblemSummary[]>([]);
  if (list.status === "done") problems.current = list.value;
  const current = link && (problems.current.find(({ id }) => id === link.problemId) ?? problems.current.at(0));

  // It runs for each link, even to the same problem, and each language, so that each starts the workbench afresh.
  const load = useMemo(
    (): Load<ProblemDetail> | undefined => current && ((context) => getProblem(current, context)),
    [link, current?.id, lang],
  );
  const detail = useReply(load);

  return (
    <>
      <Masthead problems={problems.current} current={current?.id} language={language} />
      <main class="stack">
        {!current && <ReplyView reply={list} activity={t.loadingProblems} />}
        <ReplyView reply={detail} activity={t.loadingProblem}>
          {(problem) => link && <Workbench problem={problem} link={link} problemCount={problems.current.length} />}
        </ReplyView>
      </main>
      <footer class="muted">{lang !== "en" && t.translationNote}</footer>
    </>
  );
}
