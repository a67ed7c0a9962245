export interface SourceLine {
  file: string;
  /** From 1. */
  line: number;
  /** Its text, without the indentation. */
  code: string;
}

/** Its files may have a student's names, such as Stack.java. */
const JAVA_LIBRARY_FRAME = /^\s+at (java|jdk)\.[\w.]+\/.*/gm;

function escaped(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}

/**
 * The innermost of the student's own lines in a traceback, a stack trace or a compiler's message. Python lists that last,
 * and the others first. `files` are the texts, by the names that the report has for them.
 */
export function errorLineIn(report: string, files: ReadonlyMap<string, string>): SourceLine | undefined {
  // A JavaScript module is named by its URL.
  const byName = new Map([...files.keys()].flatMap((file) => [file, encodeURI(file)].map((name) => [name, file])));
  const names = [...byName.keys()].map(escaped).join("|");
  const linesAt = (pattern: string): SourceLine[] =>
    [...report.replace(JAVA_LIBRARY_FRAME, "").matchAll(new RegExp(pattern, "gm"))].flatMap(([, name, number]) => {
      const [file = "", line] = [byName.get(name), Number(number)];
      const code = files.get(file)?.split(/\r\n|\r|\n/)[line - 1];
      return code === undefined ? [] : { file, line, code: code.trim() };
    });
  return linesAt(`^ +File "(${names})", line (\\d+)`).at(-1) ?? linesAt(`(?<![^\\s(@])(${names}):(\\d+)`)[0];
}
