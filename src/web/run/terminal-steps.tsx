import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { CopyButton } from "../parts/copy-button.tsx";
import { Select } from "../parts/select.tsx";
import {
  COMPILED_LANGUAGES,
  type CompiledLanguage,
  OPERATING_SYSTEMS,
  type OperatingSystem,
  runCommand,
} from "./terminal-commands.ts";
import { runWords } from "./words.ts";

function Command({ text }: { text: string }): JSX.Element {
  return (
    <div class="row command">
      <code class="grow">{text}</code>
      <CopyButton label={runWords.copy} getText={() => text} />
    </div>
  );
}

function ownSystem(): OperatingSystem {
  const { userAgent } = navigator;
  return userAgent.includes("Mac") ? "macOS" : userAgent.includes("Linux") ? "Linux" : "Windows";
}

interface Props {
  problem: string;
  /** A button that saves `<problem>-1.in`, or a zip of it and the others. */
  children: ComponentChildren;
  /** The sentence that says where the outputs go. */
  lastStep: string;
  startsOpen?: boolean;
}

/** For the languages that the page can't run: from the inputs to the outputs, for someone who has never used a terminal. */
export function TerminalSteps({ problem, children, lastStep, startsOpen }: Props): JSX.Element {
  const [language, setLanguage] = useState<CompiledLanguage>("C");
  const [system, setSystem] = useState(ownSystem);
  const { file, compile } = COMPILED_LANGUAGES[language];
  const named = (names: readonly string[]): [string, string][] => names.map((name) => [name, name]);
  return (
    <details class="terminal-steps" open={startsOpen}>
      <summary>{runWords.otherLanguage}</summary>
      <div class="row">
        <Select
          label={runWords.myLanguage}
          value={language}
          choices={named(Object.keys(COMPILED_LANGUAGES))}
          onPick={(picked) => setLanguage(picked as CompiledLanguage)}
        />
        <Select
          label={runWords.myComputer}
          value={system}
          choices={named(OPERATING_SYSTEMS)}
          onPick={(picked) => setSystem(picked as OperatingSystem)}
        />
      </div>
      <ol class="stack">
        <li>
          {runWords.makeFolder(file)} {language === "Java" && runWords.nameClass}
        </li>
        <li>
          {runWords.saveInputs(`${problem}-1.in`)}
          <div class="row">{children}</div>
        </li>
        <li>{runWords.openTerminal[system]}</li>
        <li>
          {runWords.compile}
          <Command text={compile} />
          <p class="muted">
            {runWords.ifNotFound} {language === "Java" ? runWords.installJava : runWords.installCompiler[system]}
          </p>
        </li>
        <li>
          {runWords.runAll(`${problem}-1.out`)}
          <Command text={runCommand(problem, language, system)} />
        </li>
        <li>{lastStep}</li>
      </ol>
    </details>
  );
}
