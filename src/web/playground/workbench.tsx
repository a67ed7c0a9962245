import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Options, ProblemDetail, Question } from "../client.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { selectPlace } from "../parts/place.ts";
import { isInputFile, readTextFile } from "../parts/read-file.ts";
import { type Tab, Tabs } from "../parts/tabs.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { AnswerPanel, type Asked } from "./answer-panel.tsx";
import { rememberRules } from "./bank-rules.ts";
import { CheckPanel, type Sent } from "./check-panel.tsx";
import { CodePanel } from "./code-panel.tsx";
import { Examples } from "./examples.tsx";
import { ExportsPanel } from "./exports-panel.tsx";
import type { InputEditor } from "./failure.tsx";
import { InputHelp } from "./input-help.tsx";
import { useIsStudent } from "./key.tsx";
import { type Link, writeLink } from "./link.ts";
import { LinkNotice } from "./link-notice.tsx";
import { OptionPickers } from "./options.tsx";
import { StatementPanel } from "./statement-panel.tsx";
import { type Draft, replacing, undoing, useDraft } from "./use-draft.ts";
import { t } from "./words.ts";

/** One problem: its statement, an input, and all that the API can say about that input. */
export function Workbench({ problem, link }: { problem: ProblemDetail; link: Link }): JSX.Element {
  const [draft, change] = useDraft(problem, link);
  const { options, input, output } = draft;
  const question = useMemo((): Question => ({ problem, options, input }), [problem, options, input]);
  const [asked, setAsked] = useState<Asked | undefined>({ question });
  const [sent, setSent] = useState<Sent>();
  const isStudent = useIsStudent();
  const area = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    document.title = `${problem.title} · answerkey`;
    if (Object.keys(options).length > 0) rememberRules(problem, options);
  }, [problem]);

  /** Typing waits for Solve, since half an input is only an error. Any other change is solved at once. */
  function ask(changed: Partial<Draft>): void {
    change(changed);
    setAsked({ question: { problem, options: changed.options ?? options, input: changed.input ?? input } });
  }

  function solve(): void {
    change({ tab: "answer" });
    setAsked({ question, isPressed: true });
  }

  function check(text: string, against = input): void {
    change({ tab: "check", output: text });
    setSent({ question: { ...question, input: against }, output: text });
  }

  function pickOptions(picked: Options): void {
    rememberRules(problem, picked);
    ask({ options: picked });
  }

  async function openPair(files: File[]): Promise<void> {
    const [inputs, outputs] = [files.filter(isInputFile), files.filter((file) => !isInputFile(file))];
    if (inputs.length !== 1 || outputs.length !== 1) throw new Error(t.notInputAndOutput);
    const [given, printed] = await Promise.all([inputs[0], outputs[0]].map(readTextFile));
    ask(replacing(draft, given, true));
    check(printed, given);
  }

  const undo = draft.replaced.length > 0 ? () => ask(undoing(draft)) : undefined;
  const editor: InputEditor = { text: input, onJump: (place) => selectPlace(area.current, place) };
  const isOutdated = !isStudent && asked !== undefined && asked.question.input !== input;
  const tabs: Tab<Draft["tab"]>[] = [
    {
      id: "answer",
      label: t.answer,
      panel: <AnswerPanel asked={asked} editor={editor} onCancel={() => setAsked(undefined)} />,
    },
    {
      id: "check",
      label: t.checkMyOutput,
      panel: (
        <CheckPanel
          {...{ question, output, sent, editor }}
          onEdit={(text) => change({ output: text })}
          onCheck={check}
          onFiles={openPair}
          onCancel={() => setSent(undefined)}
        />
      ),
    },
    { id: "code", label: t.code, panel: <CodePanel question={question} output={output} /> },
  ];

  return (
    <>
      <LinkNotice problem={problem} link={link} />
      <div class="workbench">
        <StatementPanel problem={problem} options={question.options} />
        <div class="stack">
          <div class="card stack">
            <TextBox
              label={t.input}
              value={input}
              placeholder={t.inputPlaceholder}
              areaRef={area}
              tools={
                <Examples question={question} onLoad={(text) => ask(replacing(draft, text, false))} onUndo={undo} />
              }
              onEdit={(text) => change({ input: text, isOwn: true })}
              onFile={(text) => ask(replacing(draft, text, true))}
              onFiles={openPair}
              onSubmit={isStudent ? () => check(output) : solve}
              // Once they have typed, the browser's own undo has something to take back.
              onUndo={draft.isOwn ? undefined : undo}
            />
            <OptionPickers question={question} onChange={pickOptions} />
            <div class="row">
              {!isStudent && (
                <button type="button" class="primary" title="Ctrl+Enter" onClick={solve}>
                  {t.solve}
                </button>
              )}
              <CopyButton label={t.copyLink} getText={() => writeLink(question)} />
              <span class="muted" role="status">
                {isOutdated && t.inputChanged}
                {isStudent && t.studentKey}
              </span>
            </div>
            <InputHelp problem={problem} />
          </div>
          <div class="card stack results">
            <Tabs
              label={t.tabs}
              tabs={tabs.slice(isStudent ? 1 : 0)}
              current={draft.tab}
              onPick={(tab) => change({ tab })}
            />
          </div>
          {!isStudent && <ExportsPanel question={question} />}
        </div>
      </div>
    </>
  );
}
