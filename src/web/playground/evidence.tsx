import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { ApiFailure } from "../../trial/api.ts";
import { draw, explain, type Question } from "../client.ts";
import { Explanation } from "./explanation.tsx";
import { useKey } from "./key.tsx";
import { PictureView } from "./picture.tsx";
import { ReplyView } from "./reply-view.tsx";
import { type Load, useReply } from "./use-reply.ts";
import { t } from "./words.ts";

/** One call after the other, so that an input too large for both is not sent twice to learn it. */
function loadEvidence(question: Question): Load<{ explanation?: unknown; svg?: string }> {
  const { hasExplanation, hasPicture } = question.problem;
  return async (context) => ({
    explanation: hasExplanation ? await explain(question, context) : undefined,
    svg: hasPicture ? await draw(question, context) : undefined,
  });
}

function isPastContestSize(error: unknown): boolean {
  return error instanceof ApiFailure && error.faults.some(({ code }) => code === "not_contest_size");
}

/** The picture and the explanation of an answer, where its problem has them. */
export function Evidence({ question }: { question: Question }): JSX.Element {
  const load = useMemo(() => loadEvidence(question), [question]);
  const reply = useReply(load, useKey());
  if (reply.status === "failed" && isPastContestSize(reply.error)) {
    return <p class="notice">{t.pastContestSize}</p>;
  }
  return (
    <ReplyView reply={reply} activity={t.drawing}>
      {({ explanation, svg }) => (
        <>
          {svg && <PictureView svg={svg} name={`${question.problem.id}.svg`} />}
          {explanation !== undefined && <Explanation value={explanation} question={question} />}
        </>
      )}
    </ReplyView>
  );
}
