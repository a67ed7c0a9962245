/** Lays any explanation out by its shape, in the catalogue's words for it, or else in those of its schema. */

import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isJson, type Question } from "../client.ts";
import { labelOf, lookUp } from "./language.ts";
import { fieldsOf, isTuple, Prose, type Schema } from "./schema.tsx";
import { t } from "./words.ts";

const SHOWN_AT_FIRST = 20;

function itemsOf(schema: Schema | undefined): Schema | undefined {
  return schema?.items || undefined;
}

/** A tuple, such as a cell, reads "(2, 3)". */
function toWords(value: unknown, schema: Schema | undefined): string {
  if (value === null) return t.none.toLowerCase();
  if (typeof value === "boolean") return value ? t.yes : t.no;
  if (typeof value !== "object") return String(value);
  if (Array.isArray(value)) {
    const items = value.map((item) => toWords(item, itemsOf(schema)));
    return isTuple(schema) ? `(${items.join(",\u00a0")})` : items.join(" – ");
  }
  return Object.entries(value)
    .map(([name, field]) => `${labelOf(name).toLowerCase()} ${toWords(field, fieldsOf(schema)[name])}`)
    .join(", ");
}

function toEntries(value: unknown, schema: Schema | undefined): string[] {
  if (typeof value !== "object" || value === null || isTuple(schema)) return [toWords(value, schema)];
  if (Array.isArray(value)) return value.map((item) => toWords(item, itemsOf(schema)));
  return Object.entries(value).map(([name, field]) => `${name}: ${toWords(field, undefined)}`);
}

/** A bare list of stack numbers says little, so each is shown with the value that goes there. */
function toStackEntries(stacks: number[], input: string): string[] {
  const values: number[] = isJson(input)
    ? JSON.parse(input.trim()).permutation
    : input.normalize("NFKC").match(/\d+/g)?.slice(1).map(Number);
  return stacks.map((stack, index) => t.onStack(values[index], stack));
}

function Entries({ entries }: { entries: string[] }): JSX.Element {
  const [isWhole, setWhole] = useState(false);
  return (
    <div>
      <ul class="chips">
        {entries.length === 0 && <li>{t.none}</li>}
        {entries.slice(0, isWhole ? undefined : SHOWN_AT_FIRST).map((entry, index) => (
          <li key={index}>{entry}</li>
        ))}
      </ul>
      {entries.length > SHOWN_AT_FIRST && (
        <button type="button" class="link" onClick={() => setWhole(!isWhole)}>
          {isWhole ? t.showFewer : t.showAll(entries.length)}
        </button>
      )}
    </div>
  );
}

interface Props {
  value: unknown;
  question: Question;
}

function FieldView({ name, value, schema, question }: Props & { name: string; schema?: Schema }): JSX.Element {
  const id = `${question.problem.id}.${name}`;
  const [label, description] = lookUp(t.explanations, id) ?? [labelOf(name), schema?.description];
  const isStacks = id === "twostack.stacks" && Array.isArray(value);
  return (
    <div>
      <dt>
        <strong>{label}</strong>{" "}
        <span class="muted">
          <Prose text={description} />
        </span>
      </dt>
      <dd>
        <Entries entries={isStacks ? toStackEntries(value, question.input) : toEntries(value, schema)} />
      </dd>
    </div>
  );
}

/** An author's explanation may be any JSON: a sentence or a list as well as named fields. */
export function Explanation({ value, question }: Props): JSX.Element {
  const schema = fieldsOf(question.problem.schemas.output).explanation;
  const hasFields = typeof value === "object" && value !== null && !Array.isArray(value);
  return (
    <section class="stack explanation" aria-label={t.explanation}>
      <h2 class="heading">{t.explanation}</h2>
      {hasFields ? (
        <dl class="stack">
          {Object.entries(value).map(([name, field]) => (
            <FieldView key={name} name={name} value={field} schema={fieldsOf(schema)[name]} question={question} />
          ))}
        </dl>
      ) : (
        <Entries entries={toEntries(value, schema)} />
      )}
    </section>
  );
}
