import type { ComponentChildren, JSX } from "preact";
import { describeSize } from "../parts/labels.ts";
import { FailureView, type InputLocator } from "./failure.tsx";
import type { Reply } from "./use-reply.ts";
import { t } from "./words.ts";

interface Props<Value> {
  reply: Reply<Value>;
  /** What is going on while it loads, such as "Solving". */
  activity: string;
  locator?: InputLocator;
  onCancel?(): void;
  children?(value: Value): ComponentChildren;
}

/** Progress, then the failure or the value. */
export function ReplyView<Value>({ reply, activity, locator, onCancel, children }: Props<Value>): JSX.Element | null {
  switch (reply.status) {
    case "idle":
      return null;
    case "done":
      return <>{children?.(reply.value)}</>;
    case "failed":
      return <FailureView error={reply.error} locator={locator} onRetry={reply.retry} />;
    case "loading":
      return (
        <div class="progress row muted">
          <progress aria-label={activity} />
          <span>{reply.bytes > 0 ? t.progress(activity, describeSize(reply.bytes)) : `${activity}…`}</span>
          {onCancel && (
            <button type="button" class="link" onClick={onCancel}>
              {t.cancel}
            </button>
          )}
        </div>
      );
  }
}
