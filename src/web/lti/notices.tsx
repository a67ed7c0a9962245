import type { JSX } from "preact";
import { Result } from "../parts/result.tsx";

export function ErrorNotice({ message }: { message: string | undefined }): JSX.Element | null {
  return message === undefined ? null : (
    <Result label={message} revealOn={message}>
      <p class="notice bad" role="alert">
        {message}
      </p>
    </Result>
  );
}

interface QuestionProps {
  yes: string;
  no: string;
  children: string;
  onAnswer(isYes: boolean): void;
}

/** In the page, since a frame may not be allowed `confirm`. */
export function Confirmation({ yes, no, children, onAnswer }: QuestionProps): JSX.Element {
  return (
    <Result label={yes} revealOn={children} class="notice warn">
      <p role="alert">{children}</p>
      <div class="row">
        <button type="button" class="primary" onClick={() => onAnswer(false)}>
          {no}
        </button>
        <button type="button" onClick={() => onAnswer(true)}>
          {yes}
        </button>
      </div>
    </Result>
  );
}

/** For instructors. */
export function Warnings({ warnings }: { warnings: string[] }): JSX.Element {
  return (
    <>
      {warnings.map((warning) => (
        <p key={warning} class="notice warn">
          <strong>Warning.</strong> {warning}
        </p>
      ))}
      <p class="muted">Anyone can run answerkey at home, so these grades suit practice, not exams.</p>
    </>
  );
}
