import { ROUNDED_TOLERANCE } from "../../check/tolerance.ts";
import { say } from "../../messages/index.ts";
import { inLanguage, type Phrase } from "../../text/language.ts";
import { defaultOptions, type Options, type Problem } from "../problem.ts";
import { type Sample, samplesOf } from "../samples.ts";
import { escapeMarkdown } from "./markdown.ts";
import { joined, type Language, type Translated, type Wording } from "./wording.ts";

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
  /** In Markdown: all that comes between the title and the samples. */
  body: string;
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

export const SOURCE_LINES: Translated<(source: string) => string> = {
  en: (source) => `Source: ${source}.`,
  es: (source) => `Fuente: ${source}.`,
  ca: (source) => `Font: ${source}.`,
  zh: (source) => `来源：${source}。`,
};

/** The title that its statement has in this language. */
export function titleOf(problem: Problem, language: Language): string {
  return problem.statement.wordings(defaultOptions(problem))[language]?.title ?? problem.title;
}

/** In Markdown. */
function rulesOf({ statement: { notes, rules } }: Problem, language: Language): string[] {
  const plain = (phrase: Phrase): string => escapeMarkdown(inLanguage(phrase, language));
  const lines = notes.map(({ subject, clauses }) =>
    inLanguage(say.clauses(`\`${subject}\``, clauses.map(plain)), language),
  );
  return [...new Set(lines), ...rules.map(plain)];
}

/** In the language wanted if the problem has it, and otherwise in its first. */
export function statementOf(problem: Problem, wanted: Language, options: Options): Statement {
  const { wordings, ranges, credit } = problem.statement;
  const translations = wordings(options);
  const language = wanted in translations ? wanted : (Object.keys(translations)[0] as Language);
  const {
    title = problem.title,
    task,
    input,
    output,
    rules = rulesOf(problem, language),
  } = translations[language] as Wording;
  const labels = LABELS[language];
  const { tolerance = 0 } = problem.comparison;
  const limits = [
    ...ranges,
    ...rules,
    ...(tolerance > ROUNDED_TOLERANCE ? [inLanguage(say.tolerance(tolerance), language)] : []),
  ];
  const section = (heading: string, text: string): string[] => (text ? [`## ${heading}`, text] : []);
  const parts = [
    joined(task),
    STREAMS[language],
    ...section(labels.input, joined(input)),
    ...section(labels.output, joined(output)),
    ...section(labels.limits, limits.map((limit) => `- ${limit}`).join("\n")),
  ];
  return {
    language,
    labels,
    title,
    body: parts.join("\n\n"),
    samples: samplesOf(problem, options),
    credit:
      (typeof credit === "object" ? credit[language] : credit) ??
      (problem.source && SOURCE_LINES[language](problem.source)),
  };
}
