import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CourseLink, DeepLinkReply, DeepLinkRequest, PickerPage } from "../../lti/page-data.ts";
import { toLabel } from "../parts/labels.ts";
import { LANGUAGE_NAMES } from "../parts/language.ts";
import { Result } from "../parts/result.tsx";
import { Select } from "../parts/select.tsx";
import { StatementView } from "../parts/statement.tsx";
import { send, useTask } from "./calls.ts";
import { Confirmation, ErrorNotice, Warnings } from "./notices.tsx";
import { keepForReload } from "./resume.tsx";

const ATTEMPTS = [0, 1, 2, 3, 5, 10];
const FORMS: [string, string][] = [
  ["", "A program"],
  ["function", "A function"],
];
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

function describeLink({ title, custom, students }: CourseLink): string {
  return `${title || "Untitled"} (${custom.problem}; ${students} ${students === 1 ? "student" : "students"})`;
}

export function Picker({ page }: { page: PickerPage }): JSX.Element {
  const { ticket, problems, counts, warnings, links, form, isDetached } = page;
  const settingsOf = (link: string | undefined): Record<string, string> => ({
    problem: problems[0].id,
    lang: "",
    count: `${counts.default}`,
    attempts: "0",
    ...links.find(({ id }) => id === link)?.custom,
  });
  const [editing, setEditing] = useState(page.editing);
  const [chosen, setChosen] = useState(page.chosen ?? settingsOf(editing));
  const [isAsking, setAsking] = useState(false);
  const current = links.find(({ id }) => id === editing);
  useEffect(() => keepForReload({ ...page, editing, chosen }), [editing, chosen]);
  const { run, isBusy, fault } = useTask();
  const [unsent, setUnsent] = useState<DeepLinkReply>();
  const problem = problems.find(({ id }) => id === chosen.problem) ?? problems[0];
  const options = Object.entries(problem.options);
  // Two problems may give one name to different options.
  const withoutOptions = Object.fromEntries(
    Object.entries(chosen).filter(([name]) => !(name in problem.options) && name !== "form"),
  );
  const statementQuery = [...new Set(["lang", "form", ...Object.keys(problem.options)])].flatMap((name) =>
    chosen[name] ? [[name, chosen[name]]] : [],
  );
  const countChoices = Array.from({ length: counts.max - counts.min + 1 }, (_, step): [string, string] => [
    `${counts.min + step}`,
    `${counts.min + step}`,
  ]);
  const attemptChoices = [...new Set([...ATTEMPTS, Number(current?.custom.attempts ?? 0)])]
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
    if (!editing) throw new Error("First choose which activity this is.");
    const existing = editing === "new" ? undefined : { title: form.title ?? current?.title, text: form.text };
    const request: DeepLinkRequest = { custom: { ...chosen, problem: problem.id }, existing };
    const reply = await send<DeepLinkReply>("deep-link", ticket, request);
    const target = isDetached ? openingFrame() : document;
    if (!target) return setUnsent(reply);
    returnToPlatform(target, reply);
    if (isDetached) window.close();
  }

  function edit(link: string): void {
    setEditing(link || undefined);
    if (links.some(({ id }) => id === link)) setChosen(settingsOf(link));
  }

  const activityChoices: [string, string][] = [
    ...(editing ? [] : [["", "Choose…"] as [string, string]]),
    ["new", "A new activity"],
    ...links.map((link): [string, string] => [link.id, describeLink(link)]),
    ["unlisted", "One that exists, but is not listed"],
  ];
  const exercise = {
    problem: problem.id,
    count: chosen.count,
    form: chosen.form || undefined,
    ...Object.fromEntries(options.map(([name, { values }]) => [name, chosen[name] ?? values[0]])),
  };
  const restartsClass =
    current !== undefined &&
    current.students > 0 &&
    Object.entries(exercise).some(
      ([name, value]) => value !== (current.custom[name] ?? problem.options[name]?.values[0]),
    );

  function answer(isYes: boolean): void {
    setAsking(false);
    if (isYes) void run(add);
  }

  return (
    <>
      <section class="card stack" aria-label="Your choice">
        <h1>Choose an exercise</h1>
        <div class="row choices">
          <Select label="Activity" value={editing ?? ""} choices={activityChoices} onPick={edit} />
        </div>
        {!editing && (
          <p class="muted">The LMS did not say which activity this is. One that exists keeps its settings.</p>
        )}
        {current && <p class="muted">These start as the activity's present settings.</p>}
        {editing === "unlisted" && (
          <p class="notice warn">
            Its settings are not known here. If students have begun, open it once, and select its content again.
          </p>
        )}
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
          {problem.hasFunctionForm && select("form", "Students write", FORMS)}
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
        <ErrorNotice message={fault} />
        <div class="row">
          <button
            type="button"
            class="primary"
            aria-disabled={isBusy}
            onClick={() => (restartsClass ? setAsking(true) : run(add))}
          >
            Add to the course
          </button>
        </div>
        {isAsking && restartsClass && (
          <Confirmation yes="Change the exercise" no="Cancel" onAnswer={answer}>
            {`Another problem, option or number of inputs gives new inputs and attempts to the students who have begun (${current.students}). Their grades stay. To allow more attempts, use the class page instead.`}
          </Confirmation>
        )}
        {unsent && <ByHand custom={unsent.custom} />}
      </section>
      <Preview
        url={`../v1/problems/${problem.id}/statement?${new URLSearchParams([["fragment", "true"], ...statementQuery])}`}
      />
    </>
  );
}
