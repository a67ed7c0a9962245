import { defaultOptions, type Problem } from "../../problem/problem.ts";
import { toHtmlFragment, toHtmlPage } from "../../problem/statement/html.ts";
import { statementOf } from "../../problem/statement/index.ts";
import { toMarkdown } from "../../problem/statement/markdown.ts";
import { eitherOf } from "../../text/faults.ts";
import { LANGUAGES } from "../../text/language.ts";
import { cacheable } from "../cache.ts";
import { LANG_OPTION, languageOf } from "../language.ts";
import { acceptedFormats } from "../negotiate.ts";
import { type Operation, textContent } from "../openapi/parts.ts";
import { choiceOption, flagOption } from "../query.ts";
import { problemRoute, type Route } from "../route.ts";

const FORMATS = { html: "text/html; charset=utf-8", markdown: "text/markdown; charset=utf-8" };

/** The page has its style inside it and runs no script, so a course page may frame it. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

const QUERY = {
  format: choiceOption("It wins over Accept; with neither, HTML.", ["html", "markdown"]).optional(),
  lang: LANG_OPTION,
  fragment: flagOption("For HTML: only the <article>, with no style, to go inside your own page."),
};

export function statementRoute(problem: Problem): Route {
  return problemRoute(problem, {
    method: "GET",
    path: "/statement",
    operationId: "get#Statement",
    access: "public",
    query: QUERY,
    handle({ request, query, options }): Promise<Response> {
      const format = query.format ?? acceptedFormats(request.headers.get("Accept"), FORMATS)[0];
      const statement = statementOf(problem, languageOf(request, query), options);
      const render = format === "markdown" ? toMarkdown : query.fragment ? toHtmlFragment : toHtmlPage;
      return cacheable(request, render(statement), {
        "Content-Type": FORMATS[format],
        "Content-Language": statement.language,
        "Content-Security-Policy": POLICY,
        Vary: "Accept, Accept-Language",
      });
    },
    describe(): Operation {
      const statements = LANGUAGES.map((language) => statementOf(problem, language, defaultOptions(problem)));
      const [statement] = statements;
      const names = new Intl.DisplayNames("en", { type: "language" });
      const languages = eitherOf([...new Set(statements.map(({ language }) => `${names.of(language)}`))]);
      return {
        summary: "The statement",
        description: `In ${languages}. The built-in problems' texts and translations are model-written.`,
        success: "The statement. The HTML example has fragment=true.",
        response: {
          "text/html": textContent(toHtmlFragment(statement)),
          "text/markdown": textContent(toMarkdown(statement)),
        },
        isNegotiated: true,
      };
    },
  });
}
