import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { unless } from "../../trial/api.ts";
import { ANSWERS_CLOSED, type NamedInput } from "../../trial/problem-client.ts";
import { getInputs, getTests, type Question } from "../client.ts";
import { toLabel } from "../parts/labels.ts";
import { Select } from "../parts/select.tsx";
import { useIsStudent, useKey } from "./key.tsx";
import { ReplyView } from "./reply-view.tsx";
import { UndoButton } from "./undo-button.tsx";
import { type Load, useReply } from "./use-reply.ts";
import { t } from "./words.ts";

interface Props {
  question: Question;
  onLoad(input: string): void;
  /** Given while there is an input to bring back. */
  onUndo?(): void;
}

/** The buttons that fill the editor. */
export function Examples({ question, onLoad, onUndo }: Props): JSX.Element {
  const isStudent = useIsStudent();
  const { problem, options, input } = question;
  const [wanted, setWanted] = useState<{ load: Load<NamedInput[]>; over: Question }>();
  const [fetched, setFetched] = useState<NamedInput[]>([]);
  // A late example must not replace what was typed or loaded in the meantime.
  const reply = useReply(wanted?.over === question ? wanted.load : undefined, useKey());

  useLayoutEffect(() => {
    if (reply.status !== "done") return;
    setWanted(undefined);
    setFetched(reply.value);
    onLoad(reply.value[Math.floor(Math.random() * reply.value.length)].input);
  });

  const generated: Load<NamedInput[]> = async (context) => {
    const query = { ...options, seed: Math.random().toString(36).slice(2) };
    // The key may be given after the press, so only the server can say what it opens.
    const { tests } = (await getTests(problem, query, context).catch(unless(...ANSWERS_CLOSED))) ?? {};
    if (!tests) return getInputs(problem, query, context);
    // A tiny problem may have no inputs but its samples.
    return tests.length > problem.samples.length ? tests.slice(problem.samples.length) : tests;
  };
  const shape = fetched.find((example) => example.input === input)?.name;

  return (
    <>
      <div class="row">
        {problem.samples.map((sample, index) => (
          <button key={index} type="button" onClick={() => onLoad(sample.input)}>
            {t.sample(index + 1)}
          </button>
        ))}
        {!isStudent && problem.jsonSample && (
          <button type="button" onClick={() => onLoad(JSON.stringify(problem.jsonSample))}>
            {t.jsonSample}
          </button>
        )}
        <button type="button" onClick={() => setWanted({ load: generated, over: question })}>
          {t.generate}
        </button>
        <UndoButton label={t.undo} onUndo={onUndo} />
      </div>
      {shape && (
        <div class="own-line">
          <Select
            label={t.generatedCase}
            value={shape}
            choices={fetched.map(({ name }, index) => [name, t.caseName(index + 1, toLabel(name))])}
            onPick={(picked) => onLoad(fetched.find(({ name }) => name === picked)?.input ?? input)}
          />
        </div>
      )}
      {reply.status !== "idle" && (
        <div class="own-line">
          <ReplyView reply={reply} activity={t.fetchingInput} />
        </div>
      )}
    </>
  );
}
