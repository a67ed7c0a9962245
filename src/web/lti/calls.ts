import { useEffect, useRef, useState } from "preact/hooks";
import { currentLanguage } from "../../text/language.ts";
import { messageOf } from "../parts/labels.ts";
import { t } from "./words.ts";

/** In characters. A browser lets 64 kB of requests outlive their page. */
const KEEPALIVE_LENGTH = 16_000;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

/** A POST if there is a body. What it throws is fit to show. */
export async function send<Reply>(path: string, ticket: string, body?: unknown): Promise<Reply> {
  const json = JSON.stringify(body ?? "");
  const response = await fetch(path, {
    method: body === undefined ? "GET" : "POST",
    headers: {
      Authorization: `Bearer ${ticket}`,
      "Content-Type": "application/json",
      "Accept-Language": currentLanguage(),
    },
    body: body === undefined ? undefined : json,
    keepalive: json.length < KEEPALIVE_LENGTH,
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

/** Asks, ever less often, for as long as `isWaiting` holds and the page is in view. It starts afresh when `key` changes. */
export function usePolling<Reply>(
  isWaiting: boolean,
  key: unknown,
  ask: () => Promise<Reply>,
  onReply: (reply: Reply) => void,
): void {
  useEffect(() => {
    let isWatching = isWaiting;
    async function watch(): Promise<void> {
      for (let waitMs = FIRST_WAIT_MS; isWatching; waitMs = Math.min(2 * waitMs, LONGEST_WAIT_MS)) {
        await new Promise((resolve) => setTimeout(resolve, waitMs));
        const reply = isWatching && !document.hidden && (await ask().catch(() => undefined));
        if (reply && isWatching) onReply(reply);
      }
    }
    void watch();
    return () => {
      isWatching = false;
    };
  }, [isWaiting, key]);
}
