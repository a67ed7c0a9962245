import type { JSX } from "preact";
import { currentLanguage } from "../../text/language.ts";
import type { ProblemDetail } from "../client.ts";
import { Scroller } from "../parts/scroller.tsx";
import { labelOf } from "./language.ts";
import { fieldsOf, Prose } from "./schema.tsx";
import { t } from "./words.ts";

function describeRange(range: { min: number; max: number } | undefined): string {
  return range ? t.range(range.min, range.max) : t.anyValue;
}

export function InputHelp({ problem: { limits, schemas } }: { problem: ProblemDetail }): JSX.Element {
  const limitNames = Object.keys({ ...limits.contest, ...limits.service });
  return (
    <details class="input-help">
      <summary class="muted">{t.limitsAndKeys}</summary>
      <div class="stack">
        {limitNames.length > 0 && (
          <Scroller label={t.limits} class="bare">
            <table>
              <thead>
                <tr>
                  <th>{t.limit}</th>
                  <th>{t.inContest}</th>
                  <th>{t.solvedHere}</th>
                </tr>
              </thead>
              <tbody>
                {limitNames.map((name) => (
                  <tr key={name}>
                    <td>{labelOf(name)}</td>
                    <td>{describeRange(limits.contest[name])}</td>
                    <td>{describeRange(limits.service[name])}</td>
                  </tr>
                ))}
              </tbody>
            </table>
          </Scroller>
        )}
        <p>
          <Prose text={t.jsonKeys} />
        </p>
        <ul>
          {Object.entries(fieldsOf(schemas.input)).map(([name, schema]) => (
            <li key={name}>
              <code>{name}</code>
              {/* The schemas are described in English only. */}
              {currentLanguage() === "en" && schema.description && <Prose text={`: ${schema.description}`} />}
            </li>
          ))}
        </ul>
      </div>
    </details>
  );
}
