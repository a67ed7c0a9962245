import { useEffect, useMemo, useState } from "preact/hooks";
import type { CallContext } from "../client.ts";

export type Load<Value> = (context: CallContext) => Promise<Value>;

type ReplyState<Value> =
  | { status: "idle" }
  | { status: "loading"; bytes: number }
  | { status: "done"; value: Value }
  | { status: "failed"; error: unknown };

export type Reply<Value> = ReplyState<Value> & { retry(): void };

/**
 * Runs `load`, and again whenever it or the key changes, so `load` must be memoised. The call before is aborted, and
 * each outcome is tagged with its call: a stale reply is never returned, not even for one render.
 */
export function useReply<Value>(load: Load<Value> | undefined, key?: string): Reply<Value> {
  const [attempt, setAttempt] = useState(0);
  const call = useMemo(() => ({ load, key, attempt }), [load, key, attempt]);
  const [latest, setLatest] = useState<{ call: typeof call; outcome: ReplyState<Value> }>();

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    function report(outcome: ReplyState<Value>): void {
      if (!signal.aborted) setLatest({ call, outcome });
    }
    call.load?.({ signal, key: call.key, onProgress: (bytes) => report({ status: "loading", bytes }) }).then(
      (value) => report({ status: "done", value }),
      (error: unknown) => report({ status: "failed", error }),
    );
    return () => controller.abort();
  }, [call]);

  const waiting: ReplyState<Value> = load ? { status: "loading", bytes: 0 } : { status: "idle" };
  return { ...(latest?.call === call ? latest.outcome : waiting), retry: () => setAttempt(attempt + 1) };
}
