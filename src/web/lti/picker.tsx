import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DeepLinkReply, PickerPage } from "../../lti/page-data.ts";
import { LANGUAGE_NAMES } from "../parts/language.ts";
import { Select } from "../parts/select.tsx";
import { StatementView } from "../parts/statement.tsx";
import { toLabel } from "../parts/wording.ts";
import { Fault, Warnings } from "./notices.tsx";
import { useCall } from "./use-call.ts";

const ATTEMPTS: [string, string][] = [
  ["0", "No limit"],
  ...["1", "2", "3", "5", "10"].map((limit): [string, string] => [limit, limit]),
];
const LANGUAGES = Object.entries({ "": "Each student's own", ...LANGUAGE_NAMES });

/** The platform takes the answer only as a form that the browser posts. */
function returnToPlatform({ returnUrl, jwt }: DeepLinkReply): void {
  const form = Object.assign(document.createElement("form"), { method: "post", action: returnUrl });
  form.append(Object.assign(document.createElement("input"), { type: "hidden", name: "JWT", value: jwt }));
  document.body.appendChild(form).submit();
}

function Preview({ url }: { url: string }): JSX.Element {
  const [html, setHtml] = useState("");
  useEffect(() => {
    const controller = new AbortController();
    fetch(url, { signal: controller.signal })
      .then(async (response) => setHtml(response.ok ? await response.text() : ""))
      .catch(() => controller.signal.aborted || setHtml(""));
    return () => controller.abort();
  }, [url]);
  return (
    <section class="card" aria-label="The statement">
      {html ? <StatementView html={html} /> : <p class="muted">No preview yet.</p>}
    </section>
  );
}

export function Picker({ page: { ticket, problems, counts, warnings } }: { page: PickerPage }): JSX.Element {
  const [chosen, setChosen] = useState<Record<string, string>>({
    problem: problems[0].id,
    lang: "",
    count: `${counts.default}`,
    attempts: "0",
  });
  const { call, isBusy, fault } = useCall(ticket);
  const problem = problems.find(({ id }) => id === chosen.problem) ?? problems[0];
  const options = Object.entries(problem.options);
  const statementQuery = ["lang", ...Object.keys(problem.options)].flatMap((name) =>
    chosen[name] ? [[name, chosen[name]]] : [],
  );
  const countChoices = Array.from({ length: counts.max - counts.min + 1 }, (_, step): [string, string] => [
    `${counts.min + step}`,
    `${counts.min + step}`,
  ]);

  const select = (name: string, label: string, choices: [string, string][], description?: string): JSX.Element => (
    <Select
      key={name}
      label={label}
      description={description}
      value={chosen[name] ?? choices[0][0]}
      choices={choices}
      onPick={(value) => setChosen({ ...chosen, [name]: value })}
    />
  );

  async function add(): Promise<void> {
    const reply = await call<DeepLinkReply>("/lti/deep-link", chosen);
    if (reply) returnToPlatform(reply);
  }

  return (
    <>
      <section class="card stack" aria-label="Your choice">
        <h1>Choose an exercise</h1>
        <div class="row choices">
          {select(
            "problem",
            "Problem",
            problems.map(({ id, title }) => [id, title]),
          )}
          {options.map(([name, { values, description }]) =>
            select(
              name,
              toLabel(name),
              values.map((value) => [value, value]),
              description,
            ),
          )}
          {select("lang", "Language", LANGUAGES)}
          {select("count", "Inputs", countChoices, "How many inputs each student gets.")}
          {select("attempts", "Attempts", ATTEMPTS)}
        </div>
        {problem.showsOnlyTotal && (
          <p class="notice">
            Each answer is one of two, so students see only their total. A guess gets about half, and many guesses get
            all: limit the attempts.
          </p>
        )}
        <Warnings warnings={warnings} />
        <Fault message={fault} />
        <div class="row">
          <button type="button" class="primary" disabled={isBusy} onClick={add}>
            Add to the course
          </button>
        </div>
      </section>
      <Preview
        url={`/v1/problems/${problem.id}/statement?${new URLSearchParams([["fragment", "true"], ...statementQuery])}`}
      />
    </>
  );
}
