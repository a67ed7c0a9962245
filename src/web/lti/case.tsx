import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { CheckResult } from "../../judge/grade.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { DownloadLink } from "../parts/download-link.tsx";
import { reveal } from "../parts/focus.ts";
import { selectPlace } from "../parts/place.ts";
import { isInputFile, isProgramFile } from "../parts/read-file.ts";
import { Scroller } from "../parts/scroller.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { VerdictView } from "../parts/verdict.tsx";
import { inputFileName } from "./all-files.tsx";
import { t } from "./words.ts";

interface Props {
  problem: string;
  number: number;
  input: string;
  output: string;
  result: CheckResult | undefined;
  /** What the student should see to before handing this in. */
  warnings: string[];
  readOnly: boolean;
  onEdit(output: string): void;
  onFiles(files: File[]): Promise<void>;
  onSubmit(): void;
}

/** Leads to a case's output and verdict, which a small frame can't show together with its input. */
export function revealCase(number: number): void {
  reveal(document.getElementById(`answer-${number}`));
}

/** One input, the box for its output, and the verdict on that. */
export function CaseView({ problem, number, input, output, result, warnings, ...on }: Props): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const inputFile = useMemo(() => new Blob([input], { type: "text/plain" }), [input]);
  function open(text: string, file: File): void {
    if (isInputFile(file) || isProgramFile(file)) throw new Error(t.notAnOutputFile(file.name));
    on.onEdit(text);
  }
  return (
    <section class="card case" aria-label={t.caseName(number)}>
      <div class="stack">
        <div class="row">
          <h2 class="heading grow">{t.input(number)}</h2>
          <DownloadLink label={t.download} file={inputFile} name={inputFileName(problem, number)} />
          <CopyButton label={t.copy} getText={() => input} />
        </div>
        <Scroller label={t.input(number)}>
          <pre>{input}</pre>
        </Scroller>
      </div>
      <div class="stack result" id={`answer-${number}`}>
        <TextBox label={t.output(number)} value={output} rows={4} areaRef={area} onFile={open} {...on} />
        {warnings.map((warning) => (
          <p key={warning} class="notice warn">
            {warning}
          </p>
        ))}
        {result && <VerdictView result={result} onJump={(place) => selectPlace(area.current, place)} />}
      </div>
    </section>
  );
}
