/** Cuts a text to `length`, never inside a character. It needs no catalogue, so that any page can import it. */
export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** With any line ends. A last one starts no line. */
export function linesOf(text: string): string[] {
  return text === "" ? [] : text.replace(/(\r\n|\r|\n)$/, "").split(/\r\n|\r|\n/);
}
