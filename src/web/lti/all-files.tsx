import { strToU8, zipSync } from "fflate";
import type { JSX } from "preact";
import { OpenButton } from "../parts/files.tsx";
import { saveFile } from "../parts/save-file.ts";
import { t } from "./words.ts";

interface Props {
  problem: string;
  inputs: string[];
  /** Absent where nothing more can be handed in. */
  onFiles?(files: File[]): void;
}

export function inputFileName(problem: string, number: number): string {
  return `${problem}-${number}.in`;
}

export function DownloadInputs({ problem, inputs }: Props): JSX.Element {
  function download(): void {
    const files = inputs.map((input, index) => [inputFileName(problem, index + 1), strToU8(input)]);
    const zip = new Uint8Array(zipSync(Object.fromEntries(files)));
    saveFile(new File([zip], `${problem}-inputs.zip`, { type: "application/zip" }));
  }
  return (
    <button type="button" onClick={download}>
      {t.downloadAll}
    </button>
  );
}

export function AllFiles({ problem, inputs, onFiles }: Props): JSX.Element {
  return (
    <div class="row">
      <DownloadInputs problem={problem} inputs={inputs} />
      {onFiles && <OpenButton label={t.openAll} multiple onFiles={onFiles} />}
      {onFiles && <span class="muted">{t.dropAll}</span>}
    </div>
  );
}
