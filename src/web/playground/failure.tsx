import type { JSX } from "preact";
import type { Place } from "../../text/faults.ts";
import { ApiFailure } from "../../trial/api.ts";
import type { Fault } from "../client.ts";
import { messageOf } from "../parts/labels.ts";
import { placeAfterEdit } from "../parts/place.ts";
import { findPointer } from "./json-pointer.ts";
import { KeyForm } from "./key.tsx";
import { lookUp } from "./language.ts";
import { t } from "./words.ts";

/** The input as it is now, and the way to a place in it. */
export interface InputEditor {
  text: string;
  onJump(place: Place): void;
}

export interface InputLocator {
  sent: string;
  editor: InputEditor;
}

function placeOf({ line, column = 1, pointer }: Fault, input: string): Place | undefined {
  if (line) return { line, column };
  return pointer ? findPointer(input, pointer) : undefined;
}

/** The link follows its text through an edit elsewhere, and is no link once that text itself has changed. */
function PlaceLink({ fault, sent, editor }: InputLocator & { fault: Fault }): JSX.Element | null {
  const found = placeOf(fault, sent);
  if (!found) return null;
  const place = placeAfterEdit(sent, editor.text, found);
  if (!place) return <s>{t.place(found.line, found.column)}: </s>;
  return (
    <>
      <button type="button" class="link" onClick={() => editor.onJump(place)}>
        {t.place(place.line, place.column)}
      </button>
      {": "}
    </>
  );
}

function describe(error: unknown): string[] {
  if (!(error instanceof ApiFailure)) return [t.wentWrong, messageOf(error)];
  const { kind, status, message, faults } = error;
  if (status === undefined) return t.failures.none;
  if (kind === "no-answer") return [t.noAnswer, message];
  if (faults.length > 0) return [t.invalidInput];
  // Without a kind, a proxy or the platform itself answered in the API's place.
  if (kind === undefined) return [t.wentWrong, t.unexpectedStatus(status)];
  return lookUp(t.failures, kind) ?? [status < 500 ? t.refused : t.wentWrong, message];
}

interface Props {
  error: unknown;
  locator?: InputLocator;
  onRetry(): void;
}

export function FailureView({ error, locator, onRetry }: Props): JSX.Element {
  const { status, faults = [] } = error instanceof ApiFailure ? error : {};
  if (status === 401) return <KeyForm />;
  const [title, detail] = describe(error);
  const mayPass = status === undefined || status === 429 || status >= 500;
  return (
    <div class="notice bad stack" role="alert">
      <p class="heading">{title}</p>
      {detail && <p>{detail}</p>}
      {faults.map((fault, index) => (
        <p key={index}>
          {locator && <PlaceLink fault={fault} {...locator} />}
          {fault.detail}
        </p>
      ))}
      {mayPass && (
        <div>
          <button type="button" onClick={onRetry}>
            {t.tryAgain}
          </button>
        </div>
      )}
    </div>
  );
}
