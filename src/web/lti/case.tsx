import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { CheckResult } from "../../problem/judge.ts";
import { CopyButton } from "../parts/copy-button.tsx";
import { DownloadLink } from "../parts/download-link.tsx";
import { selectPlace } from "../parts/place.ts";
import { Scroller } from "../parts/scroller.tsx";
import { TextBox } from "../parts/text-box.tsx";
import { VerdictView } from "../parts/verdict.tsx";

interface Props {
  problem: string;
  number: number;
  input: string;
  output: string;
  result: CheckResult | undefined;
  onEdit(output: string): void;
}

/** One input, the box for its output, and the verdict on that. */
export function Case({ problem, number, input, output, result, onEdit }: Props): JSX.Element {
  const area = useRef<HTMLTextAreaElement>(null);
  const file = useMemo(() => new Blob([input], { type: "text/plain" }), [input]);
  return (
    <section class="card case" aria-label={`Case ${number}`}>
      <div class="stack">
        <div class="row">
          <h2 class="heading grow">{`Input ${number}`}</h2>
          <DownloadLink label="Download" file={file} name={`${problem}-${number}.in`} />
          <CopyButton label="Copy" getText={() => input} />
        </div>
        <Scroller label={`Input ${number}`}>
          <pre>{input}</pre>
        </Scroller>
      </div>
      <div class="stack">
        <TextBox label={`Output ${number}`} value={output} rows={4} areaRef={area} onEdit={onEdit} />
        {result && <VerdictView result={result} onJump={(place) => selectPlace(area.current, place)} />}
      </div>
    </section>
  );
}
