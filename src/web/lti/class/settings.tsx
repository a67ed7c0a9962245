import type { JSX } from "preact";
import type { InstructorData } from "../../../lti/page-data.ts";
import type { Language } from "../../../text/language.ts";
import { toLabel } from "../../parts/labels.ts";
import { LANGUAGE_NAMES } from "../../parts/language.ts";

export function Settings({ instructor: { exercise, link } }: { instructor: InstructorData }): JSX.Element {
  const settings = [
    ["Problem", exercise.problem],
    ...Object.entries(exercise.options).map(([name, value]) => [toLabel(name), value]),
    ["Inputs", exercise.count],
    ["Attempts", exercise.attempts || "No limit"],
    ["Language", LANGUAGE_NAMES[exercise.lang as Language] ?? "Each student's own"],
    ["Generator", exercise.generator],
    ["Link id", link],
  ];
  return (
    <section class="card stack" aria-label="Settings" lang="en">
      <h2 class="heading">Settings</h2>
      <dl class="row choices">
        {settings.map(([name, value]) => (
          <div key={name}>
            <dt class="muted">{name}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
