import { defaultOptions, type Problem } from "../../problem/problem.ts";
import { toHtmlFragment, toHtmlPage } from "../../problem/statement/html.ts";
import { statementOf } from "../../problem/statement/index.ts";
import { toMarkdown } from "../../problem/statement/markdown.ts";
import { cacheable } from "../cache.ts";
import { LANG_OPTION, languageOf } from "../language.ts";
import { acceptedFormats } from "../negotiate.ts";
import { type Operation, schemaName, textContent } from "../openapi/parts.ts";
import { choice, flagOption, optionsIn, problemQuery } from "../query.ts";
import { apiRoute, problemPath, type Route } from "../route.ts";

const FORMATS = { html: "text/html; charset=utf-8", markdown: "text/markdown; charset=utf-8" };

/** The page has its style inside it and runs no script, so a course page may frame it. */
const POLICY = "default-src 'none'; style-src 'unsafe-inline'; img-src data:";

export function statementRoute(problem: Problem): Route {
  return apiRoute({
    method: "GET",
    path: problemPath(problem.id, "/statement"),
    isPublic: true,
    query: {
      format: choice("It wins over Accept; with neither, HTML.", ["html", "markdown"], undefined),
      lang: LANG_OPTION,
      fragment: flagOption("For HTML: only the <article>, with no style, to go inside your own page."),
      ...problemQuery(problem),
    },
    handle(request, query): Promise<Response> {
      const format = query.format ?? acceptedFormats(request.headers.get("Accept"), FORMATS)[0];
      const statement = statementOf(problem, languageOf(request, query), optionsIn(query, problem));
      const render = format === "markdown" ? toMarkdown : query.fragment ? toHtmlFragment : toHtmlPage;
      return cacheable(request, render(statement), {
        "Content-Type": FORMATS[format],
        "Content-Language": statement.language,
        "Content-Security-Policy": POLICY,
        Vary: "Accept, Accept-Language",
      });
    },
    describe(): Operation {
      const statement = statementOf(problem, "en", defaultOptions(problem));
      return {
        operationId: `get${schemaName(problem.id)}Statement`,
        tag: problem.id,
        summary: "The statement",
        description: "In English, Spanish, Catalan or Chinese. The texts and their translations are model-written.",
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
