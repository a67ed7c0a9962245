import type { JSX } from "preact";
import { useCallback, useRef } from "preact/hooks";
import { MAX_BANK_TESTS } from "../../exports/bank-size.ts";
import { currentLanguage } from "../../text/language.ts";
import { BANK_PATH, type CallContext, type Export, listExports, type Options, type Question } from "../client.ts";
import { LANGUAGE_NAMES, listInWords } from "../parts/language.ts";
import { Select } from "../parts/select.tsx";
import { chosenRules } from "./bank-rules.ts";
import { useDownloads } from "./downloads.tsx";
import { useKept } from "./kept.ts";
import { DOWNLOAD_CHOICES } from "./key.tsx";
import { choiceLabelOf, labelOf } from "./language.ts";
import { ReplyView } from "./reply-view.tsx";
import { useReply } from "./use-reply.ts";
import { t } from "./words.ts";

/** The API's own default stands for whatever is empty. */
const FIRST_CHOICES = { system: "", seed: "", count: "", timeLimit: "", memoryLimit: "", lang: "", type: "python3" };
type Choices = typeof FIRST_CHOICES;

/** Anyone can fetch the tests of a seed that they can guess. */
function secretSeed(): string {
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}

interface Props {
  question: Question;
  /** How many a bank would hold. */
  problemCount: number;
}

interface FormProps extends Props {
  target: Export;
  choices: Choices;
  choose(change: Partial<Choices>): void;
  onDownload(path: string, query: Options): void;
}

function ExportForm({ question, problemCount, target, choices, choose, onDownload }: FormProps): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const { seed, count, timeLimit, memoryLimit, type } = choices;
  const lang = choices.lang || currentLanguage();
  const isMoodle = target.system === "moodle";
  const { testCount } = question.problem;
  const mostInBank = Math.floor(MAX_BANK_TESTS / problemCount);
  const isBankTooLarge = Number(count) > mostInBank;
  const rules = { ...chosenRules(), ...question.options };
  const ruleNames = Object.entries(rules).map(([name, value]) => `${labelOf(name)} = ${choiceLabelOf(value)}`);

  function download(path: string, options: Options): void {
    const given = Object.entries({ count, ...(target.hasLimits && { timeLimit, memoryLimit }) }).filter(
      ([, value]) => value,
    );
    const query = { ...options, seed, lang, ...Object.fromEntries(given), ...(isMoodle && { type }) };
    if (form.current?.reportValidity()) onDownload(path, query);
  }

  const field = (name: keyof Choices, label: string, attributes: object): JSX.Element => (
    <label class="row">
      {label}
      <input
        {...attributes}
        value={choices[name]}
        onInput={({ currentTarget }) => choose({ [name]: currentTarget.value })}
      />
    </label>
  );
  const limit = { type: "number", placeholder: t.byDefault };
  const questionTypes = {
    python3: "Python",
    multilanguage: listInWords(["C", "C++", "Java", "Python"], "disjunction"),
  };

  return (
    <>
      <form ref={form} class="row options">
        {field("seed", t.seed, { size: 14, required: true, maxLength: 64, autocomplete: "off" })}
        {field("count", t.tests, { type: "number", placeholder: testCount, min: 1, max: Math.max(100, testCount) })}
        {target.hasLimits && field("timeLimit", t.timeLimit, { ...limit, min: 1, max: 30 })}
        {target.hasLimits && field("memoryLimit", t.memoryLimit, { ...limit, min: 32, max: 2048 })}
        <Select
          label={t.writtenIn}
          value={lang}
          choices={Object.entries(LANGUAGE_NAMES)}
          onPick={(picked) => choose({ lang: picked })}
        />
        {isMoodle && (
          <Select
            label={t.answersIn}
            value={type}
            choices={Object.entries(questionTypes)}
            onPick={(picked) => choose({ type: picked })}
          />
        )}
      </form>
      <p class="muted">{t.seedAdvice}</p>
      {target.note && (
        <p class="notice warn" lang="en">
          {target.note}
        </p>
      )}
      <div class="row">
        <button type="button" class="primary" onClick={() => download(target.path, question.options)}>
          {t.downloadProblem}
        </button>
        {isMoodle && (
          <button type="button" disabled={isBankTooLarge} onClick={() => download(BANK_PATH, rules)}>
            {t.downloadBank}
          </button>
        )}
      </div>
      <p class="muted" role="status" hidden={!isMoodle}>
        {isBankTooLarge && t.tooManyTests(mostInBank)}
      </p>
      {isMoodle && ruleNames.length > 0 && <p class="muted">{t.bankRules(ruleNames)}</p>}
    </>
  );
}

/** Asks which system the teacher has, and offers what fits it. */
export function ExportsPanel({ question, problemCount }: Props): JSX.Element {
  const { problem } = question;
  // They outlive a reload and a change of problem, so that one seed serves a whole course.
  const [choices, choose] = useKept(DOWNLOAD_CHOICES, { ...FIRST_CHOICES, seed: secretSeed() });
  const [{ isOpen }, setPanel] = useKept("exports-panel", { isOpen: false });
  const load = useCallback((context: CallContext) => listExports(problem, context), [problem]);
  const reply = useReply(isOpen ? load : undefined);
  const [downloads, download] = useDownloads();

  function systems(exports: Export[]): JSX.Element {
    const target = exports.find(({ system }) => system === choices.system);
    const names = exports.map(({ system, name }) => [system, system === "files" ? t.otherSystem : name] as const);
    return (
      <>
        <Select
          label={t.whichSystem}
          value={target?.system ?? ""}
          choices={[["", t.chooseSystem], ...names]}
          onPick={(system) => choose({ system })}
        />
        {target?.refusal && (
          <div class="notice warn" role="alert">
            <p class="heading">{t.doesNotFit(target.name)}</p>
            <p lang="en">{target.refusal}</p>
          </div>
        )}
        {target && !target.refusal && (
          <ExportForm {...{ question, problemCount, target, choices, choose }} onDownload={download} />
        )}
      </>
    );
  }

  return (
    <details
      class="card exports-panel"
      open={isOpen}
      onToggle={({ currentTarget }) => setPanel({ isOpen: currentTarget.open })}
    >
      <summary class="heading">{t.downloadForClass}</summary>
      <div class="stack">
        <ReplyView reply={reply} activity={t.loadingSystems}>
          {systems}
        </ReplyView>
        {downloads}
      </div>
    </details>
  );
}
