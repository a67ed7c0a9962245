import type { JSX } from "preact";
import { revealsAnswer } from "../../../judge/revealing.ts";
import type { InstructorData } from "../../../lti/page-data.ts";
import { groupsOf } from "../../../trial/groups.ts";
import { Scroller } from "../../parts/scroller.tsx";
import { type ClassMember, nameOf, sorted } from "./students.ts";

/** Each likely mistake in the class, the commonest first, with who makes it and an input that shows it. */
export function Mistakes({ students, data }: { students: ClassMember[]; data: InstructorData }): JSX.Element {
  const ids = new Map(Object.entries(data.hints).map(([id, hint]) => [hint, id]));
  function leadOf(hint: string): string {
    const id = ids.get(hint) ?? "";
    if (revealsAnswer({ id })) return "It would give answers away, so only you are told";
    return !data.showsOnlyTotal || id.startsWith("slip-") ? "They are told" : "They see only a total, and not its hint";
  }
  return (
    <>
      {groupsOf(students, ({ likely }) => likely).map(({ keys: hints, members }, index) => {
        const input = hints.map((hint) => data.smallInputs[ids.get(hint) ?? ""]).find(Boolean);
        const count = `${members.length} ${members.length === 1 ? "student" : "students"}`;
        return (
          <div class="notice" key={hints[0]}>
            <p>
              <strong>{`${index === 0 ? "Commonest" : "Another"} likely mistake (${count}).`}</strong>{" "}
              {hints.map((hint) => `${leadOf(hint)}: “${hint}”`).join(" ")}
            </p>
            <details>
              <summary>{input ? "Who, and a small input that it gets wrong" : "Who"}</summary>
              <p>{sorted(members, "Name").map(nameOf).join("; ")}</p>
              {input && (
                <Scroller label={`Input for mistake ${index + 1}`}>
                  <pre>{input}</pre>
                </Scroller>
              )}
            </details>
          </div>
        );
      })}
    </>
  );
}
