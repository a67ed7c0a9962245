import { describeSize } from "./labels.ts";
import { t } from "./words.ts";

/** The API's 8 MiB, saved as UTF-16. A text box would freeze on much more. */
const MAX_FILE_BYTES = 16 * 2 ** 20;

function encodingOf([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return "utf-16le";
  return first === 0xfe && second === 0xff ? "utf-16be" : "utf-8";
}

/** A text area holds only LF line ends. Any others would put its offsets out of step with the text. */
export function withPlainLineEnds(text: string): string {
  return text.replace(/\r\n?/g, "\n");
}

/** `File.text()` won't do: it knows only UTF-8, and PowerShell's `>` writes UTF-16. */
export async function readTextFile(file: File): Promise<string> {
  if (file.size > MAX_FILE_BYTES) throw new Error(t.fileTooLarge(file.name, describeSize(file.size)));
  const buffer = await file.arrayBuffer().catch(() => Promise.reject(new Error(t.fileUnreadable(file.name))));
  const bytes = new Uint8Array(buffer);
  return withPlainLineEnds(new TextDecoder(encodingOf(bytes)).decode(bytes));
}

export function isInputFile({ name }: File): boolean {
  return /\.in$/i.test(name);
}

export function isProgramFile({ name }: File): boolean {
  return /\.(py[cw]?|ipynb|[ch]|[ch]pp|cc|cxx|java|class|jar|[cm]?js|exe|o)$/i.test(name) || name === "a.out";
}

/** The last number in the name: "ball-2.out", "out02.txt", "2.in.out". A browser's " (1)" on a copy is not it. */
function caseNumberOf({ name }: File): number {
  return Number(/(\d+)\D*$/.exec(name.replace(/ ?\(\d+\)/g, ""))?.[1]);
}

/**
 * The text for each of `count` cases that has a file, by the number in the file's name. Inputs and programs are left
 * out. It throws rather than guess, since an output under the wrong case would cost an attempt.
 */
export async function readOutputFiles(files: File[], count: number): Promise<(string | undefined)[]> {
  const outputs = files.filter((file) => !isInputFile(file) && !isProgramFile(file));
  if (outputs.length === 0) throw new Error(t.filesAreInputs);
  const byCase = Array.from({ length: count }, (_, index) =>
    outputs.filter((file) => caseNumberOf(file) === index + 1),
  );
  const matched = byCase.map((claimants) => (claimants.length === 1 ? claimants[0] : undefined));
  const unmatched = outputs.filter((file) => !matched.includes(file)).map(({ name }) => name);
  if (unmatched.length > 0) throw new Error(t.filesUnmatched(unmatched, count));
  return Promise.all(matched.map((file) => file && readTextFile(file)));
}
