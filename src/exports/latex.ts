import type { MarkedToken, Token, Tokens } from "marked";
import { markdown } from "../problem/statement/html.ts";
import type { Statement } from "../problem/statement/index.ts";

const ESCAPES: Record<string, string> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
  "<": "\\textless{}",
  ">": "\\textgreater{}",
  "|": "\\textbar{}",
  "≤": "$\\le$",
  "≥": "$\\ge$",
  "≠": "$\\ne$",
  "−": "$-$",
  "→": "$\\to$",
  "×": "$\\times$",
  // Bare, these would be read as an option of \item or of a row's end, and joined into a dash.
  "[": "{[}",
  "*": "{*}",
  "-": "-{}",
};

/** TeX stops at most control characters, even in verbatim, and none of them prints. */
function withoutControls(latex: string): string {
  return latex.replace(/[^\P{Cc}\n\t]/gu, " ");
}

function escapeLatex(text: string): string {
  return text.replace(/[\\^~<>|≤≥≠−→×[*#$%&_{}]|-(?=-)/g, (character) => ESCAPES[character] ?? `\\${character}`);
}

/** A blank line would end the paragraph inside a command's argument, which TeX refuses. */
function oneLine(text: string): string {
  return escapeLatex(text).replaceAll("\n", " ");
}

function environment(name: string, lines: readonly string[]): string {
  return [`\\begin{${name}}`, ...lines, `\\end{${name}}`].join("\n");
}

function render(tokens: Token[], between = ""): string {
  return tokens.flatMap((token) => renderToken(token as MarkedToken) || []).join(between);
}

function table({ header, rows }: Tokens.Table): string {
  const [head, ...body] = [header, ...rows].map((row) => `${row.map(({ tokens }) => render(tokens)).join(" & ")} \\\\`);
  return environment("tabular", [`{${"l".repeat(header.length)}}`, head, "\\hline", ...body]);
}

/** A package holds no pictures, so an image leaves its description. */
function renderToken(token: MarkedToken): string {
  switch (token.type) {
    case "heading":
      return `\\${token.depth > 2 ? "sub" : ""}section*{${render(token.tokens)}}`;
    case "code":
      // Nothing inside may end the environment.
      return environment("verbatim", [token.text.replaceAll("\\end{verbatim}", "\\end {verbatim}")]);
    case "list":
      return environment(
        token.ordered ? "enumerate" : "itemize",
        token.items.map(({ tokens }) => `\\item ${render(tokens, "\n")}`),
      );
    case "blockquote":
      return environment("quote", [render(token.tokens, "\n\n")]);
    case "table":
      return table(token);
    case "codespan":
      return `\\texttt{${escapeLatex(token.text)}}`;
    case "strong":
    case "em":
      return `\\${token.type === "em" ? "emph" : "textbf"}{${render(token.tokens)}}`;
    case "link":
      return token.text === token.href
        ? escapeLatex(token.href)
        : `${render(token.tokens)} (${escapeLatex(token.href)})`;
    case "br":
      // At a paragraph's start there would be no line to end.
      return "\\leavevmode\\newline\n";
    default:
      return "tokens" in token && token.tokens ? render(token.tokens) : "text" in token ? escapeLatex(token.text) : "";
  }
}

/** The body that an ICPC package wants: no preamble, and no samples, which the judge adds from data/sample. */
export function toLatex({ title, body, credit }: Statement): string {
  const parts = [
    `\\problemname{${oneLine(title)}}`,
    render(markdown.lexer(body), "\n\n"),
    ...(credit ? [`\\noindent\\emph{${oneLine(credit)}}`] : []),
  ];
  return `${withoutControls(parts.join("\n\n"))}\n`;
}
