import { useRef, useState } from "preact/hooks";
import { currentLanguage } from "../../text/language.ts";
import { messageOf } from "../parts/labels.ts";
import { t } from "./words.ts";

/** A POST if there is a body. What it throws is fit to show. */
export async function send<Reply>(path: string, ticket: string, body?: unknown): Promise<Reply> {
  const response = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      Authorization: `Bearer ${ticket}`,
      "Content-Type": "application/json",
      "Accept-Language": currentLanguage(),
    },
    body: JSON.stringify(body),
  }).catch(() => undefined);
  const value = await response?.json().catch(() => undefined);
  if (!response || !value) throw new Error(t.noAnswer);
  if (!response.ok) throw new Error(t.refusal(value.title, value.detail));
  return value;
}

export interface Task {
  /** Does nothing while an earlier one runs, as after a second click. What it throws becomes `fault`. */
  run(action: () => Promise<void>): Promise<void>;
  isBusy: boolean;
  fault: string | undefined;
}

export function useTask(): Task {
  const [state, setState] = useState<Omit<Task, "run">>({ isBusy: false, fault: undefined });
  const isRunning = useRef(false);
  async function run(action: () => Promise<void>): Promise<void> {
    if (isRunning.current) return;
    isRunning.current = true;
    setState({ isBusy: true, fault: undefined });
    const fault = await action().then(() => undefined, messageOf);
    isRunning.current = false;
    setState({ isBusy: false, fault });
  }
  return { run, ...state };
}
