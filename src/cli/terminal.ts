import picocolors from "picocolors";

const { NO_COLOR, TERM } = process.env;

export const paint = picocolors.createColors(process.stdout.isTTY === true && !NO_COLOR && TERM !== "dumb");

const hasProgress = process.stderr.isTTY && TERM !== "dumb";

/** Makes control characters visible, so that what a program printed, or a file's name, can't drive the terminal. */
export function harmless(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, (control) => `\\x${control.charCodeAt(0).toString(16).padStart(2, "0")}`);
}

/** One line that each call replaces, on a terminal only. With no text, it is cleared. */
export function progress(text = ""): void {
  // Wrapping is off meanwhile, since only the last row of a wrapped line could be cleared.
  if (hasProgress) process.stderr.write(`\r\x1b[K\x1b[?7l${text}\x1b[?7h`);
}

export function print(text: string): void {
  progress();
  process.stdout.write(`${text}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value, undefined, 2));
}

export function warn(message: string): void {
  progress();
  console.error(`answerkey: ${harmless(message)}`);
}
