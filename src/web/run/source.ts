/** A student's program as text. A page may import this without loading the editor or the runner. */

export const PROGRAM_LANGUAGES = {
  python: { name: "Python", fileName: "program.py", extensions: /\.pyw?$/i },
  javascript: { name: "JavaScript", fileName: "program.js", extensions: /\.[cm]?js$/i },
} as const;

export type ProgramLanguage = keyof typeof PROGRAM_LANGUAGES;

export interface SourceCode {
  language: ProgramLanguage;
  text: string;
}

export function isProgramLanguage(name: string | undefined): name is ProgramLanguage {
  return name !== undefined && Object.hasOwn(PROGRAM_LANGUAGES, name);
}
