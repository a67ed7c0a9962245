import dedent from "dedent";
import type { Constraint, Limit } from "../../format/codec.ts";
import type { Options } from "../../judge/judgeable.ts";
import type { Language, Phrase, Translatable } from "../../text/language.ts";

/** One text, or its paragraphs. */
export type Markdown = string | readonly string[];

/** A problem in one language. It holds no range and no sample: those come from the problem's definition. */
export interface Wording {
  /** By default, the problem's. */
  title?: string;
  task: Markdown;
  input?: Markdown;
  output?: Markdown;
  /** In place of the texts of the problem's rules, and of what its fields ask besides their ranges. */
  rules?: readonly string[];
}

export interface StatementSource {
  /** The first is for readers whose own language is not there. */
  wordings(options: Options): Translatable<Wording>;
  credit?: string | Translatable<string>;
  /** In Markdown. */
  ranges: string[];
  constraints: Constraint[];
  rules: Phrase[];
}

type Words = string | Translatable<Wording>;

export function wordingsOf(definition: {
  statement: Words | ((options: Options) => Words);
  language?: Language;
}): StatementSource["wordings"] {
  const { statement, language = "en" } = definition;
  return (options) => {
    const words = typeof statement === "function" ? statement(options) : statement;
    return typeof words === "string" ? { [language]: { task: words } } : words;
  };
}

/** A template literal is often indented with the code around it, which Markdown would take for a code block. */
export function proseOf(markdown: Markdown = []): string {
  // The library would also take the indent from a code block in a text that has none itself.
  const dedented = (text: string): string => (/^\S/m.test(text) || !/^\r?\n/.test(text) ? text.trim() : dedent(text));
  return [markdown].flat().map(dedented).join("\n\n");
}

export function summaryOf(wordings: Translatable<Wording>): string {
  const prose = proseOf(Object.values(wordings)[0].task)
    .replace(/^#.*|[`]|\*\*/gm, "")
    .trim();
  return prose.split(/\n\s*\n|(?<=[.?!])\s|(?<=[。？！])/, 1)[0].replace(/\s+/g, " ");
}

/** Fields that share a limit share its line. */
export function limitLines(limits: Limit[]): string[] {
  const shown = limits.filter(({ symbol }) => symbol);
  const lines = shown.map(({ key, ends }) => {
    const sharing = shown.filter((other) => other.key === key && `${other.ends}` === `${ends}`);
    return `${ends[0]} ≤ \`${[...new Set(sharing.map(({ symbol }) => symbol))].join(", ")}\` ≤ ${ends[1]}`;
  });
  return [...new Set(lines)];
}
