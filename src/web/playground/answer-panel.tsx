import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { ApiFailure } from "../../trial/api.ts";
import { getInputs, isJson, type Question, solve } from "../client.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { DownloadLink } from "../parts/download-link.tsx";
import { describeSize } from "../parts/labels.ts";
import { Result } from "../parts/result.tsx";
import { Scroller } from "../parts/scroller.tsx";
import { Evidence } from "./evidence.tsx";
import type { InputEditor } from "./failure.tsx";
import { useKey, useMarkAsStudent } from "./key.tsx";
import { ReplyView } from "./reply-view.tsx";
import { type Load, useReply } from "./use-reply.ts";
import { t } from "./words.ts";

const SHOWN_BYTES = 50_000;

interface Answer {
  question: Question;
  whole: Blob;
  /** The only part that ever becomes a string. */
  shown: string;
}

function loadAnswer(question: Question): Load<Answer> {
  return async (context) => {
    const whole = await solve(question, context);
    const start = await whole.slice(0, SHOWN_BYTES).text();
    // Half a line would look like a wrong one.
    const end = whole.size > SHOWN_BYTES ? start.lastIndexOf("\n") + 1 : 0;
    return { question, whole, shown: start.slice(0, end || undefined) };
  };
}

function AnswerText({ question: { problem, input }, whole, shown }: Answer): JSX.Element {
  const isClipped = whole.size > SHOWN_BYTES;
  const name = `${problem.id}.${isJson(input) ? "json" : "out"}`;
  return (
    <div class="stack">
      <div class="row">
        <h2 class="heading grow">{t.output}</h2>
        {!isClipped && <CopyButton label={t.copy} getText={() => shown} />}
        <DownloadLink
          label={isClipped ? t.downloadAll(describeSize(whole.size)) : t.download}
          file={whole}
          name={name}
        />
      </div>
      <Scroller label={t.output} class={isJson(input) ? "wrapped" : ""}>
        {shown ? <pre>{shown}</pre> : <p class="muted">{t.emptyOutput}</p>}
      </Scroller>
      {isClipped && <p class="muted">{t.onlyStartShown(describeSize(shown.length))}</p>}
    </div>
  );
}

export interface Asked {
  question: Question;
  /** Whether Solve was pressed. What is solved unasked must not move the page. */
  isPressed?: boolean;
}

interface Props {
  asked: Asked | undefined;
  editor: InputEditor;
  onCancel(): void;
}

export function AnswerPanel({ asked, editor, onCancel }: Props): JSX.Element {
  const load = useMemo(() => asked && loadAnswer(asked.question), [asked]);
  const key = useKey();
  const reply = useReply(load, key);
  const markAsStudent = useMarkAsStudent();
  const isForbidden =
    reply.status === "failed" && reply.error instanceof ApiFailure && reply.error.kind === "forbidden";
  const isKeyless =
    key === "" && reply.status === "failed" && reply.error instanceof ApiFailure && reply.error.status === 401;
  const problem = asked?.question.problem;
  // A deployed course gives anyone verdicts, and only its teacher answers.
  const probe = useMemo(
    (): Load<unknown> | undefined => problem && ((context) => getInputs(problem, { count: "1" }, context)),
    [problem],
  );
  const isOpenForVerdicts = useReply(isKeyless ? probe : undefined).status === "done";
  useLayoutEffect(() => {
    if (isForbidden) markAsStudent();
  }, [isForbidden]);

  return (
    <Result label={t.answer} revealOn={asked?.isPressed && asked} isLoading={reply.status === "loading"} sparesTyping>
      <span class="unseen" role="status">
        {reply.status === "done" && t.answerReady}
      </span>
      {isOpenForVerdicts && <p class="notice">{t.onlyAnswersNeedKey(t.runMyProgram, t.checkMyOutput)}</p>}
      {asked ? (
        <ReplyView
          reply={reply}
          activity={t.solving}
          locator={{ sent: asked.question.input, editor }}
          onCancel={onCancel}
        >
          {(answer) => (
            <div class="answer">
              <AnswerText {...answer} />
              <Evidence question={asked.question} />
            </div>
          )}
        </ReplyView>
      ) : (
        <p class="muted">{t.notAsked}</p>
      )}
    </Result>
  );
}
