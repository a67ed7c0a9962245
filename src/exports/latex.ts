import { renderInline, type Statement } from "../problem/statement/index.ts";
import type { Block } from "../problem/statement/wording.ts";

const ESCAPES: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "≤": "$\\le$",
  "×": "$\\times$",
  // Bare, these would be read as an option of \item, and joined into a dash.
  "[": "{[}",
  "-": "-{}",
};

function escapeLatex(text: string): string {
  return text.replace(/[\\^~<>|≤×[#$%&_{}]|-(?=-)/g, (character) => ESCAPES[character] ?? `\\${character}`);
}

function inline(text: string): string {
  return renderInline(text, escapeLatex, (code) => `\\texttt{${escapeLatex(code)}}`);
}

function environment(name: string, lines: readonly string[]): string {
  return [`\\begin{${name}}`, ...lines, `\\end{${name}}`].join("\n");
}

function block(content: Block): string {
  if (typeof content === "string") return inline(content);
  if ("pre" in content) return environment("verbatim", [content.pre]);
  const items = content.list.map((item) => `\\item ${inline(item)}`);
  return environment("itemize", items);
}

/** The body that an ICPC package wants: no preamble, and no samples, which the judge adds from data/sample. */
export function toLatex({ title, task, sections, credit }: Statement): string {
  const parts = [
    `\\problemname{${inline(title)}}`,
    ...task.map(block),
    ...sections.flatMap(({ heading, blocks }) => [`\\section*{${inline(heading)}}`, ...blocks.map(block)]),
    `\\noindent\\emph{${inline(credit)}}`,
  ];
  return `${parts.join("\n\n")}\n`;
}
