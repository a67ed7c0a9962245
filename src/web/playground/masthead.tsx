import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { ProblemSummary } from "../client.ts";
import { LanguagePicker } from "../parts/language-picker.tsx";
import { Select } from "../parts/select.tsx";
import { isAllStored } from "./kept.ts";
import { ForgetKeyButton } from "./key.tsx";
import type { LanguageChoice } from "./language.ts";
import { goToProblem } from "./use-link.ts";
import { t } from "./words.ts";

function ProblemPicker({ problems, current }: { problems: ProblemSummary[]; current: string }): JSX.Element {
  // Each arrow key picks a problem, but one visit to the list should leave one history entry.
  const arrivedAt = useRef<string>(undefined);
  function pick(id: string): void {
    goToProblem(id, arrivedAt.current === current ? "replaceState" : "pushState");
    if (document.activeElement?.closest(".problem-picker")) arrivedAt.current = id;
  }
  return (
    <div
      class="problem-picker"
      onFocusOut={() => {
        arrivedAt.current = undefined;
      }}
    >
      <Select label={t.problem} value={current} choices={problems.map(({ id, title }) => [id, title])} onPick={pick} />
    </div>
  );
}

interface Props {
  problems: ProblemSummary[];
  current: string | undefined;
  language: LanguageChoice;
}

export function Masthead({ problems, current, language }: Props): JSX.Element {
  return (
    <header class="masthead">
      <button type="button" class="skip primary" onClick={() => document.querySelector("textarea")?.focus()}>
        {t.skipToInput}
      </button>
      <div class="row">
        <span class="brand row">
          <img src="assets/icon.svg" alt="" width={26} height={26} />
          answerkey
        </span>
        {current !== undefined && <ProblemPicker problems={problems} current={current} />}
        <nav class="row">
          <ForgetKeyButton />
          {/* Without storage, the reference's link back here could not find the work, so this page stays open. */}
          <a
            href="docs"
            onClick={({ currentTarget }) => currentTarget.setAttribute("target", isAllStored() ? "" : "_blank")}
          >
            {t.apiReference}
          </a>
        </nav>
        <LanguagePicker {...language} />
      </div>
    </header>
  );
}
