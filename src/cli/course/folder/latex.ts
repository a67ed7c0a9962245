/** The LaTeX of a plain Kattis statement, as Markdown. What it does not know stays, and `verify` points it out. */

// biome-ignore format: a table
const SYMBOLS: Record<string, string> = {
  le: "≤", leq: "≤", ge: "≥", geq: "≥", ne: "≠", neq: "≠", lt: "<", gt: ">", approx: "≈", pm: "±", in: "∈",
  times: "×", cdot: "·", ldots: "…", dots: "…", cdots: "…", to: "→", rightarrow: "→", infty: "∞", sum: "Σ",
  pi: "π", alpha: "α", beta: "β", ell: "ℓ", lfloor: "⌊", rfloor: "⌋", lceil: "⌈", rceil: "⌉", oplus: "⊕", degree: "°",
  left: "", right: "", noindent: "", centering: "", min: "min", max: "max", gcd: "gcd", log: "log", bmod: "mod",
};
const MARKS: Record<string, string> = { texttt: "`", emph: "*", textit: "*", textbf: "**", caption: "*" };
const ARGUMENT = String.raw`\{((?:[^{}]|\{[^{}]*\})*)\}`;

function command(names: string, more = ""): RegExp {
  return new RegExp(String.raw`\\(${names})\*?${ARGUMENT}${more}`, "g");
}

function grouped(formula: string): string {
  return /^-?[\w.]+$/.test(formula) ? formula : `(${formula})`;
}

function withSymbols(text: string): string {
  return text
    .replace(command("text|mathrm|mathit|mathbf|mathtt|operatorname|textsc|textrm"), "$2")
    .replace(/\\([a-z]+)(?:\{\})?/g, (whole, name) => (Object.hasOwn(SYMBOLS, name) ? SYMBOLS[name] : whole))
    .replace(/(?<=\d)\\,(?=\d)|(?<!\\)(\\[,; ]|~)/g, " ");
}

/** A formula becomes code, so that Markdown leaves its _ and * alone. */
function formulaOf(latex: string): string {
  const plain = withSymbols(latex)
    .replace(command("texttt"), "$2")
    .replace(command("frac", ARGUMENT), (_, __, over, under) => `${grouped(over)}/${grouped(under)}`)
    .replace(command("sqrt"), (_, __, value) => `√${grouped(value)}`)
    .replace(/([_^])\{([^{}]*)\}/g, (_, mark, value) => mark + grouped(value))
    .replace(/\\([{}%_&#$])/g, "$1");
  return `\`${plain.replace(/\s+/g, " ").trim()}\``;
}

const MARKED = command(Object.keys(MARKS).join("|"));

function marked(_whole: string, name: string, text: string): string {
  const inner = name === "texttt" ? text.replace(/`|\\(?=[{}%_&#$])/g, "") : text.replace(MARKED, marked);
  return MARKS[name] + inner + MARKS[name];
}

function tableOf(cells: string): string {
  const plain = cells.replace(/\\(hline|toprule|midrule|bottomrule)|\s+/g, " ");
  const rows = plain.split("\\\\").flatMap((row) => (row.trim() ? [row.split(/(?<!\\)&/)] : []));
  const lines = rows.map((row) => `| ${row.map((cell) => cell.trim()).join(" | ")} |`);
  const rule = `|${":-|".repeat(rows[0]?.length ?? 0)}`;
  return `\n${[lines[0], rule, ...lines.slice(1)].join("\n")}\n`;
}

/** Statements name their limits, as in \newcommand{\maxn}{1000}. */
function withConstants(latex: string): string {
  const definition = new RegExp(String.raw`\\newcommand\{?\\(\w+)\}?${ARGUMENT}`, "g");
  const values = new Map(Array.from(latex.matchAll(definition), ([, name, value]) => [name, value]));
  return latex.replace(definition, "").replace(/\\([a-z]+)(?:\{\})?/gi, (whole, name) => values.get(name) ?? whole);
}

function proseOf(latex: string): string {
  const pieces = withConstants(latex.replace(/(?<!\\)%.*\n?/g, ""))
    .replace(/^[ \t]+/gm, "")
    .replace(/``|''/g, '"')
    .replace(/`/g, "'")
    .replace(command("problemname"), (_, __, name) => (name ? `# ${name}\n` : ""))
    .replace(command("(?:sub)*section"), "\n## $2\n")
    .replace(command("illustration", ARGUMENT + ARGUMENT), "")
    .replace(/\\includegraphics(?:\[[^\]]*\])?\{([^}]*)\}/g, "![]($1)")
    .replace(
      /\\(?:begin|end)\{(?:itemize|enumerate|center|figure|minipage)\}(?:\[[\w!]*\])?(?:\{[^}]*\})?|\\label\{[^}]*\}/g,
      "\n",
    )
    .replace(/\\(begin|end)\{(Input|Output)\}/g, (_, end, name) => (end === "end" ? "\n" : `\n## ${name}\n`))
    .replace(/\\item\s*/g, "- ")
    .split(/(?<!\\)\$\$?((?:[^$\\]|\\[\s\S])+)\$\$?|(?<!\\)\\[[(]([\s\S]+?)\\[\])]/);
  return pieces
    .map((piece = "", index) => (index % 3 === 0 ? withSymbols(piece) : piece && formulaOf(piece)))
    .join("")
    .replace(MARKED, marked)
    .replace(new RegExp(String.raw`\\begin\{tabular\}${ARGUMENT}([\s\S]*?)\\end\{tabular\}`, "g"), (_, __, cells) =>
      tableOf(cells),
    )
    .replace(/\\\\/g, "\n\n");
}

export function latexToMarkdown(latex: string): string {
  return latex
    .split(/\\begin\{verbatim\}\n?([\s\S]*?)\n?\\end\{verbatim\}/)
    .map((piece, index) => (index % 2 === 0 ? proseOf(piece).replace(/\n\s*\n/g, "\n\n") : `\n~~~\n${piece}\n~~~\n`))
    .join("");
}

/** Code, which stays, or a formula. By Pandoc's rule, "$5 and $10" is none: no space is inside a $, and no digit after. With a space inside both, it takes a command. */
const CODE_OR_FORMULA =
  /^(```|~~~)[\s\S]*?^\1|`[^`\n]*`|\$\$([^$]+)\$\$|(?<![\\\w])\$((?!\s)[^$\n]+(?<![\s\\])|(?=[^$\n]*\\[a-z]) [^$\n]+ )\$(?! ?\d)/gm;

/** Nothing typesets a statement, so the formulas in a Markdown one become plain too. */
export function withPlainFormulas(markdown: string): string {
  return markdown.replace(CODE_OR_FORMULA, (whole, _fence, displayed, inline) =>
    (displayed ?? inline) ? formulaOf(displayed ?? inline) : whole,
  );
}
