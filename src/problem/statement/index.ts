import type { Options, Problem } from "../problem.ts";
import { type Sample, samplesOf } from "../samples.ts";
import type { Block, Language, Translated } from "./wording.ts";

export interface Labels {
  input: string;
  output: string;
  limits: string;
  samples: string;
  /** Stands for a sample's output when it has no lines. */
  empty: string;
}

/** A statement that is ready to render, in any format. */
export interface Statement {
  language: Language;
  labels: Labels;
  title: string;
  task: readonly Block[];
  sections: { heading: string; blocks: readonly Block[] }[];
  samples: Sample[];
  credit: string;
}

const LABELS: Translated<Labels> = {
  en: { input: "Input", output: "Output", limits: "Limits", samples: "Samples", empty: "(no output)" },
  es: { input: "Entrada", output: "Salida", limits: "Límites", samples: "Ejemplos", empty: "(sin salida)" },
  ca: { input: "Entrada", output: "Sortida", limits: "Límits", samples: "Exemples", empty: "(sense sortida)" },
  zh: { input: "输入", output: "输出", limits: "数据范围", samples: "样例", empty: "（无输出）" },
};

const STREAMS: Translated<string> = {
  en: "Read from standard input, and write to standard output.",
  es: "Lee de la entrada estándar y escribe en la salida estándar.",
  ca: "Llegeix de l'entrada estàndard i escriu a la sortida estàndard.",
  zh: "从标准输入读入数据，并将结果写到标准输出。",
};

const CREDITS: Translated<(source: string) => string> = {
  en: (source) => `Source: ${source}. Retold by answerkey.`,
  es: (source) => `Fuente: ${source}. Versión de answerkey.`,
  ca: (source) => `Font: ${source}. Versió d'answerkey.`,
  zh: (source) => `来源：${source}。题面由 answerkey 改写。`,
};

export function statementOf(problem: Problem, language: Language, options: Options): Statement {
  const { symbols, source, wordings } = problem.statement;
  const { title, task, input, output, rules = [] } = wordings(options)[language];
  const labels = LABELS[language];
  const ranges = Object.entries(problem.limits.contest).flatMap(([name, { min, max }]) =>
    symbols[name] ? `${min} ≤ \`${symbols[name]}\` ≤ ${max}` : [],
  );
  return {
    language,
    labels,
    title,
    task: [...task, STREAMS[language]],
    sections: [
      { heading: labels.input, blocks: input },
      { heading: labels.output, blocks: output },
      { heading: labels.limits, blocks: [{ list: [...ranges, ...rules] }] },
    ],
    samples: samplesOf(problem, options),
    credit: CREDITS[language](source[language]),
  };
}

/** Renders a paragraph's plain text and its `code` with a function for each. */
export function renderInline(text: string, plain: (text: string) => string, code: (text: string) => string): string {
  return text
    .split("`")
    .map((part, index) => (index % 2 === 0 ? plain(part) : code(part)))
    .join("");
}
