import type { ComponentChildren, JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { type Signature, writeSignature } from "../../text/literal.ts";
import { OpenButton, useFileDrop } from "../parts/files.tsx";
import { messageOf } from "../parts/labels.ts";
import { isProgramFile, readTextFile } from "../parts/read-file.ts";
import { saveFile } from "../parts/save-file.ts";
import { Select } from "../parts/select.tsx";
import { t } from "../parts/words.ts";
import { CodeView } from "./code-view.ts";
import { PROGRAM_LANGUAGES, type ProgramLanguage, type SourceCode } from "./source.ts";
import { runWords } from "./words.ts";

const MAX_FILE_BYTES = 1_000_000;
const LANGUAGES = Object.keys(PROGRAM_LANGUAGES) as ProgramLanguage[];

interface Props {
  source: SourceCode;
  /** By default, "Your program". */
  label?: string;
  /** A saved file's name, without its extension. */
  name: string;
  /** Of the function to write, where a program won't do. */
  signature?: Signature;
  errorLine?: number;
  readOnly?: boolean;
  /** For `goToLine`. */
  viewRef?: RefObject<CodeView | null>;
  /** Shown beside the label. */
  tools?: ComponentChildren;
  /** Gets each keystroke, and each choice of language. */
  onEdit?(source: SourceCode): void;
  /** Gets a file that was dropped or opened. By default, that is an edit. */
  onFile?(source: SourceCode): void;
  /** Ctrl+Enter or ⌘+Enter. */
  onSubmit?(): void;
}

async function readSource(files: File[], language: ProgramLanguage): Promise<SourceCode> {
  if (files.length > 1) throw new Error(t.oneFileOnly(files.length));
  const [file] = files;
  const named = LANGUAGES.find((each) => PROGRAM_LANGUAGES[each].extensions.test(file.name));
  const text = file.size > MAX_FILE_BYTES ? undefined : await readTextFile(file);
  if (text === undefined || text.includes("\0") || (!named && isProgramFile(file))) {
    throw new Error(runWords.notRunnable(file.name));
  }
  return { language: named ?? language, text };
}

function headOf(signature: Signature, language: ProgramLanguage): string {
  return language === "python" ? `def ${writeSignature(signature)}:` : `function ${writeSignature(signature)} {`;
}

export function ProgramEditor(props: Props): JSX.Element {
  const { source, label = runWords.yourProgram, name, errorLine, readOnly = false, viewRef, tools } = props;
  const { language, text } = source;
  const host = useRef<HTMLDivElement>(null);
  const view = useRef<CodeView>(null);
  const latest = useRef(props);
  latest.current = props;
  const [fileFault, setFileFault] = useState<{ message: string; text: string }>();
  const [isDropTarget, { onDrop, ...dragHandlers }] = useFileDrop(open);

  useLayoutEffect(() => {
    const made = new CodeView(host.current as HTMLElement, text, {
      edit: (edited) => latest.current.onEdit?.({ ...latest.current.source, text: edited }),
      submit: () => latest.current.onSubmit?.(),
    });
    view.current = made;
    if (viewRef) viewRef.current = made;
    return () => made.destroy();
  }, []);
  const { signature } = props;
  const placeholder = signature ? headOf(signature, language) : runWords.placeholder[language];
  useLayoutEffect(
    () => view.current?.configure({ language, label, placeholder, readOnly }),
    [language, label, placeholder, readOnly],
  );
  useLayoutEffect(() => view.current?.setText(text), [text]);
  useLayoutEffect(() => view.current?.markError(errorLine), [errorLine]);

  async function open(files: File[]): Promise<void> {
    if (readOnly || files.length === 0) return;
    try {
      const opened = await readSource(files, language);
      (latest.current.onFile ?? latest.current.onEdit)?.(opened);
      setFileFault(undefined);
    } catch (error) {
      setFileFault({ message: messageOf(error), text });
    }
  }

  const save = (): void => saveFile(new File([text], PROGRAM_LANGUAGES[language].fileName.replace("program", name)));
  return (
    // Captured, so that CodeMirror does not paste a dropped file into the text.
    <div class="text-box" {...dragHandlers} onDropCapture={onDrop}>
      <div class="row">
        <h2 class="heading grow">{label}</h2>
        {tools}
        {!readOnly && (
          <Select
            label={runWords.writtenIn}
            value={language}
            choices={LANGUAGES.map((each) => [each, PROGRAM_LANGUAGES[each].name])}
            onPick={(picked) => props.onEdit?.({ text, language: picked as ProgramLanguage })}
          />
        )}
      </div>
      <div ref={host} class={`code-view ${isDropTarget && !readOnly ? "drop-target" : ""}`} />
      <div class="row muted">
        <span class="grow">
          {!readOnly && t.dropOr}
          {!readOnly && <OpenButton label={t.openOne} class="link" onFiles={open} />}
        </span>
        <button type="button" class="link" onClick={save}>
          {runWords.save}
        </button>
      </div>
      {fileFault?.text === text && (
        <p class="notice bad" role="alert">
          {fileFault.message}
        </p>
      )}
    </div>
  );
}
