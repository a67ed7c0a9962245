import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { messageOf } from "./labels.ts";
import { t } from "./words.ts";

const CONFIRMATION_MS = 2000;

interface Props {
  label: string;
  /** Called on a click, since the text may be costly to make. What it throws is shown. */
  getText(): string | Promise<string>;
}

interface CopyAttempt {
  isCopied?: boolean;
  /** For copying by hand: plain HTTP and some frames have no clipboard. */
  uncopied?: string;
  fault?: string;
}

/** The older way, which still works in Moodle's frame, where the clipboard API is not allowed. */
function copyByCommand(text: string): boolean {
  function fill(event: ClipboardEvent): void {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
  }
  document.addEventListener("copy", fill);
  const isCopied = document.execCommand("copy");
  document.removeEventListener("copy", fill);
  return isCopied;
}

async function copy(text: string): Promise<CopyAttempt> {
  try {
    await navigator.clipboard.writeText(text);
    return { isCopied: true };
  } catch {
    return copyByCommand(text) ? { isCopied: true } : { uncopied: text };
  }
}

function selectAll(area: HTMLTextAreaElement | null): void {
  area?.focus();
  area?.select();
}

/** Put it in a `.row`, where its messages take a line of their own. */
export function CopyButton({ label, getText }: Props): JSX.Element {
  const [attempt, setAttempt] = useState<CopyAttempt>({});

  useEffect(() => {
    const timer = attempt.isCopied ? setTimeout(() => setAttempt({}), CONFIRMATION_MS) : undefined;
    return () => clearTimeout(timer);
  }, [attempt]);

  async function onClick(): Promise<void> {
    try {
      setAttempt(await copy(await getText()));
    } catch (error) {
      setAttempt({ fault: messageOf(error) });
    }
  }

  return (
    <>
      <button type="button" aria-live="polite" onClick={onClick}>
        {attempt.isCopied ? t.copied : label}
      </button>
      {attempt.fault && (
        <p class="notice warn own-line" role="alert">
          {attempt.fault}
        </p>
      )}
      {attempt.uncopied !== undefined && (
        <label class="own-line muted">
          {t.copyByHand}
          <textarea ref={selectAll} readOnly rows={2} value={attempt.uncopied} />
        </label>
      )}
      {(attempt.fault ?? attempt.uncopied) !== undefined && (
        <div class="own-line muted">
          <button type="button" class="link" onClick={() => setAttempt({})}>
            {t.dismiss}
          </button>
        </div>
      )}
    </>
  );
}
