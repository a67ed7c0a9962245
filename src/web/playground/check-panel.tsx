import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type CheckResult, check, isJson, type Question } from "../client.ts";
import { selectPlace } from "../parts/place.ts";
import { Result } from "../parts/result.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { VerdictView } from "../parts/verdict.tsx";
import type { InputEditor } from "./failure.tsx";
import { useKey } from "./key.tsx";
import { ReplyView } from "./reply-view.tsx";
import { UndoButton } from "./undo-button.tsx";
import { type Load, useReply } from "./use-reply.ts";
import { t } from "./words.ts";

export interface Sent {
  question: Question;
  output: string;
}

interface Props extends Sent {
  sent: Sent | undefined;
  editor: InputEditor;
  onEdit(output: string): void;
  onCheck(): void;
  onFile(output: string): void;
  onUndo?(): void;
  onFiles(files: File[]): Promise<void>;
  onCancel(): void;
}

export function CheckPanel({ question, output, sent, editor, ...on }: Props): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const load = useMemo(
    (): Load<CheckResult> | undefined => sent && ((context) => check(sent.question, sent.output, context)),
    [sent],
  );
  // A verdict on other text than what is on the page would mislead.
  const isCurrent =
    sent?.output === output && sent.question.input === question.input && sent.question.options === question.options;
  const reply = useReply(isCurrent ? load : undefined, useKey());

  if (isJson(question.input)) return <p class="notice">{t.checkNeedsText}</p>;
  return (
    <>
      <TextBox
        label={t.yourOutput}
        value={output}
        placeholder={t.outputPlaceholder}
        rows={4}
        areaRef={area}
        onEdit={on.onEdit}
        tools={<UndoButton label={t.undoOutput} onUndo={on.onUndo} />}
        onFile={on.onFile}
        onFiles={on.onFiles}
        onSubmit={on.onCheck}
      />
      <div>
        <button type="button" class="primary" title="Ctrl+Enter" onClick={on.onCheck}>
          {t.check}
        </button>
      </div>
      <Result label={t.verdict} revealOn={sent} isLoading={reply.status === "loading"} sparesTyping>
        <div aria-live="polite">
          <ReplyView
            reply={reply}
            activity={t.checking}
            locator={{ sent: question.input, editor }}
            onCancel={on.onCancel}
          >
            {(result) => <VerdictView result={result} onJump={(place) => selectPlace(area.current, place)} />}
          </ReplyView>
        </div>
      </Result>
    </>
  );
}
