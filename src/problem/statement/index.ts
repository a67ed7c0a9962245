import { RETURN_WORDS, STATEMENT_WORDS } from "../../locales/index.ts";
import { inLanguage, type Language, type Phrase } from "../../text/language.ts";
import { writeSignature } from "../../text/literal.ts";
import { say } from "../../text/say.ts";
import { defaultOptions, type Options, type Problem } from "../problem.ts";
import { type Sample, samplesOf } from "../samples.ts";
import { proseOf, type Wording } from "./wording.ts";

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

/** The title that its statement has in this language. */
export function titleOf(problem: Problem, language: Language): string {
  return problem.statement.wordings(defaultOptions(problem))[language]?.title ?? problem.title;
}

export function escapeMarkdown(text: string): string {
  return text.replace(/[\\*_<[`]/g, "\\$&");
}

/** In Markdown. */
function rulesOf({ statement: { constraints, rules } }: Problem, language: Language): string[] {
  const plain = (phrase: Phrase): string => escapeMarkdown(inLanguage(phrase, language));
  const lines = constraints.map(({ subject, clauses }) =>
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
  const words = STATEMENT_WORDS[language];
  const { signature, comparison } = problem;
  const callWords = RETURN_WORDS[language];
  const labels = {
    input: signature ? callWords.callHeading : words.inputHeading,
    output: signature ? callWords.resultHeading : words.outputHeading,
    limits: words.limitsHeading,
    samples: words.samplesHeading,
    empty: words.noOutput,
  };
  const tolerance = comparison.reals?.tolerance;
  const limits = [...ranges, ...rules, ...(tolerance ? [words.tolerance(tolerance)] : [])];
  const section = (heading: string, text: string): string[] => (text ? [`## ${heading}`, text] : []);
  const streams = problem.format("contest").layout.length > 0 ? words.streams : words.onlyOutput;
  const parts = [
    proseOf(task),
    signature ? callWords.writeFunction(writeSignature(signature)) : streams,
    ...(signature && comparison.isOrderFree ? [callWords.itemsInAnyOrder] : []),
    ...section(signature ? callWords.parametersHeading : labels.input, proseOf(input)),
    ...section(labels.output, proseOf(output)),
    ...section(labels.limits, limits.map((limit) => `- ${limit}`).join("\n")),
  ];
  return {
    language,
    labels,
    title,
    body: parts.join("\n\n"),
    samples: samplesOf(problem, options),
    credit:
      (typeof credit === "object" ? credit[language] : credit) ?? (problem.source && words.source(problem.source)),
  };
}
