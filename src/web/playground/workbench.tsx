import type { JSX } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Options, ProblemDetail, Question } from "../client.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { WithEditor } from "../parts/lazy.tsx";
import { selectPlace } from "../parts/place.ts";
import { isInputFile, readTextFile } from "../parts/read-file.ts";
import { type Tab, Tabs } from "../parts/tabs.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { isProgramLanguage, type SourceCode } from "../run/source.ts";
import { AnswerPanel, type Asked } from "./answer-panel.tsx";
import { rememberRules } from "./bank-rules.ts";
import { CheckPanel, type Sent } from "./check-panel.tsx";
import { CodePanel } from "./code-panel.tsx";
import { Examples } from "./examples.tsx";
import { ExportsPanel } from "./exports-panel.tsx";
import type { InputEditor } from "./failure.tsx";
import { InputHelp } from "./input-help.tsx";
import { useIsStudent, useTimesForgotten } from "./key.tsx";
import { type Link, type TextName, type Texts, writeLink } from "./link.ts";
import { LinkNotice } from "./link-notice.tsx";
import { OptionPickers } from "./options.tsx";
import { StatementPanel } from "./statement-panel.tsx";
import { type Draft, replacing, undoing, useDraft } from "./use-draft.ts";
import { t } from "./words.ts";

interface Props {
  problem: ProblemDetail;
  link: Link;
  problemCount: number;
}

/** One problem: its statement, an input, and all that the API can say about that input. */
export function Workbench({ problem, link, problemCount }: Props): JSX.Element {
  const [draft, change] = useDraft(problem, link);
  const { options, input, output, program, language } = draft;
  const question = useMemo((): Question => ({ problem, options, input }), [problem, options, input]);
  const [asked, setAsked] = useState<Asked | undefined>(input === "" && !draft.isOwn ? undefined : { question });
  const [sent, setSent] = useState<Sent | undefined>(output === link.texts.output ? { question, output } : undefined);
  const isStudent = useIsStudent();
  const timesForgotten = useTimesForgotten();
  const area = useRef<HTMLTextAreaElement>(null);

  useEffect(() => {
    document.title = `${problem.title} · answerkey`;
    rememberRules({}, options);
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

  function check(changed: Partial<Draft> = {}): void {
    change({ ...changed, tab: "check" });
    setSent({ question: { ...question, input: changed.input ?? input }, output: changed.output ?? output });
  }

  function pickOptions(picked: Options): void {
    rememberRules(options, picked);
    ask({ options: picked });
  }

  async function openPair(files: File[]): Promise<void> {
    const [inputs, outputs] = [files.filter(isInputFile), files.filter((file) => !isInputFile(file))];
    if (inputs.length !== 1 || outputs.length !== 1) throw new Error(t.notInputAndOutput);
    const [given, printed] = await Promise.all([inputs[0], outputs[0]].map(readTextFile));
    const withInput = replacing(draft, "input", given);
    const changed = { ...withInput, ...replacing({ ...draft, ...withInput }, "output", printed) };
    ask(changed);
    check(changed);
  }

  function undoOf(name: TextName, apply: typeof change): (() => void) | undefined {
    const changed = undoing(draft, name);
    return changed && (() => apply(changed));
  }

  const undo = undoOf("input", ask);
  const source: SourceCode = { text: program, language: isProgramLanguage(language) ? language : "python" };
  const linked: Texts = {
    input,
    ...(draft.tab === "check" && output !== "" && { output }),
    ...(draft.tab === "run" && program !== "" && { program, language }),
  };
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
          onCheck={() => check()}
          onFile={(text) => check(replacing(draft, "output", text))}
          onUndo={undoOf("output", change)}
          onFiles={openPair}
          onCancel={() => setSent(undefined)}
        />
      ),
    },
    {
      id: "run",
      label: t.runMyProgram,
      panel: (
        <WithEditor load={() => import("./run-panel.tsx")} isNeeded={draft.tab === "run"}>
          {({ RunPanel }) => (
            <RunPanel
              {...{ question, source, editor }}
              onEdit={(edited) => change({ program: edited.text, language: edited.language })}
              onFile={(opened) => change({ ...replacing(draft, "program", opened.text), language: opened.language })}
              onUndo={undoOf("program", change)}
              onUseInput={(text) => {
                ask(replacing(draft, "input", text));
                area.current?.focus();
              }}
            />
          )}
        </WithEditor>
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
                <Examples
                  question={question}
                  onLoad={(text) => ask(replacing(draft, "input", text, { isExample: true }))}
                  onUndo={undo}
                />
              }
              onEdit={(text) => change({ input: text, isOwn: true })}
              onFile={(text) => ask(replacing(draft, "input", text))}
              onFiles={openPair}
              onSubmit={isStudent ? () => check() : solve}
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
              <CopyButton label={t.copyLink} getText={() => writeLink(question, linked)} />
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
          {!isStudent && <ExportsPanel key={timesForgotten} question={question} problemCount={problemCount} />}
        </div>
      </div>
    </>
  );
}
