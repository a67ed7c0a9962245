import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { DeepLinkReply, PickerPage } from "../../lti/page-data.ts";
import { toLabel } from "../parts/labels.ts";
import { LANGUAGE_NAMES } from "../parts/language.ts";
import { Result } from "../parts/result.tsx";
import { Select } from "../parts/select.tsx";
import { StatementView } from "../parts/statement.tsx";
import { send, useTask } from "./calls.ts";
import { Fault, Warnings } from "./notices.tsx";
import { keepForReload } from "./resume.tsx";

const ATTEMPTS = [0, 1, 2, 3, 5, 10];
const LANGUAGES = Object.entries({ "": "Each student's own", ...LANGUAGE_NAMES });

/** The platform takes the answer only as a form, posted from the frame or window that it opened. */
function returnToPlatform(from: Document, { returnUrl, jwt }: DeepLinkReply): void {
  const form = Object.assign(from.createElement("form"), { method: "post", action: returnUrl });
  form.append(Object.assign(from.createElement("input"), { type: "hidden", name: "JWT", value: jwt }));
  from.body.appendChild(form).submit();
}

/** The tool's page in the LMS's frame, unless that has been closed, has moved on, or has been cut off from us. */
function openingFrame(): Document | undefined {
  try {
    return window.opener?.closed === false ? window.opener.document : undefined;
  } catch {
    return undefined;
  }
}

function ByHand({ custom }: Pick<DeepLinkReply, "custom">): JSX.Element {
  return (
    <Result label="Nothing was added" revealOn={custom} class="notice bad">
      <p role="alert">
        Nothing was added: this window can no longer reach the course's page. Select the content there again and leave
        that page open, or put these in the activity's custom parameters and turn its grading on.
      </p>
      <pre>{Object.entries(custom).map(([name, value]) => `${name}=${value}\n`)}</pre>
    </Result>
  );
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

export function Picker({ page }: { page: PickerPage }): JSX.Element {
  const { ticket, problems, counts, warnings, current, isDetached } = page;
  const [chosen, setChosen] = useState<Record<string, string>>({
    problem: problems[0].id,
    lang: "",
    count: `${counts.default}`,
    attempts: "0",
    ...current,
    ...page.chosen,
  });
  useEffect(() => keepForReload({ ...page, chosen }), [chosen]);
  const { run, isBusy, fault } = useTask();
  const [unsent, setUnsent] = useState<DeepLinkReply>();
  const problem = problems.find(({ id }) => id === chosen.problem) ?? problems[0];
  const options = Object.entries(problem.options);
  // Two problems may give one name to different options.
  const withoutOptions = Object.fromEntries(Object.entries(chosen).filter(([name]) => !(name in problem.options)));
  const statementQuery = ["lang", ...Object.keys(problem.options)].flatMap((name) =>
    chosen[name] ? [[name, chosen[name]]] : [],
  );
  const countChoices = Array.from({ length: counts.max - counts.min + 1 }, (_, step): [string, string] => [
    `${counts.min + step}`,
    `${counts.min + step}`,
  ]);
  const attemptChoices = [...new Set([...ATTEMPTS, Number(current?.attempts ?? 0)])]
    .sort((one, other) => one - other)
    .map((limit): [string, string] => [`${limit}`, `${limit || "No limit"}`]);

  const select = (name: string, label: string, choices: [string, string][], description?: string): JSX.Element => (
    <Select
      key={name}
      label={label}
      description={description}
      value={chosen[name] ?? choices[0][0]}
      choices={choices}
      onPick={(value) => setChosen({ ...(name === "problem" ? withoutOptions : chosen), [name]: value })}
    />
  );

  async function add(): Promise<void> {
    const reply = await send<DeepLinkReply>("deep-link", ticket, { ...chosen, problem: problem.id });
    const target = isDetached ? openingFrame() : document;
    if (!target) return setUnsent(reply);
    returnToPlatform(target, reply);
    if (isDetached) window.close();
  }

  return (
    <>
      <section class="card stack" aria-label="Your choice">
        <h1>Choose an exercise</h1>
        <p class="muted">
          {current
            ? "These are the activity's present settings."
            : "If this activity has an exercise already, the LMS did not say which. Its preview shows the settings."}{" "}
          Another problem, option or number of inputs gives students new inputs and attempts, and their grades stay.
        </p>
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
          {select("attempts", "Attempts", attemptChoices)}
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
          <button type="button" class="primary" aria-disabled={isBusy} onClick={() => run(add)}>
            Add to the course
          </button>
        </div>
        {unsent && <ByHand custom={unsent.custom} />}
      </section>
      <Preview
        url={`../v1/problems/${problem.id}/statement?${new URLSearchParams([["fragment", "true"], ...statementQuery])}`}
      />
    </>
  );
}
