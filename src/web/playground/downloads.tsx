import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { ApiFailure, getFile, type Options } from "../client.ts";
import { Result } from "../parts/result.tsx";
import { saveFile } from "../parts/save-file.ts";
import { useKey } from "./key.tsx";
import { ReplyView } from "./reply-view.tsx";
import { type Load, useReply } from "./use-reply.ts";
import { t } from "./words.ts";

interface Download {
  /** The same for two presses that ask for the same file. */
  id: string;
  load: Load<void>;
  hasFailed?: boolean;
}

/** The API's advice names its query options, which the page calls by other names. */
function inPageWords(error: unknown): unknown {
  if (!(error instanceof ApiFailure) || error.kind !== "invalid-query") return error;
  const most = /a bank holds.*count=(\d+)/.exec(error.message)?.[1];
  const labels: Record<string, string> = { count: t.tests, timeLimit: t.timeLimit, memoryLimit: t.memoryLimit };
  error.message = most
    ? t.tooManyTests(Number(most))
    : error.message.replace(/\b(count|timeLimit|memoryLimit)\b/g, (name) => labels[name]);
  return error;
}

function DownloadView({ download, onDone }: { download: Download; onDone(): void }): JSX.Element {
  const reply = useReply(download.load, useKey());
  useLayoutEffect(() => {
    download.hasFailed = reply.status === "failed";
    if (reply.status === "done") onDone();
  }, [reply.status]);
  return (
    <Result label={t.download} revealOn={reply.status === "failed" ? reply.error : undefined}>
      <ReplyView reply={reply} activity={t.makingFile} />
    </Result>
  );
}

/** Any number of downloads at once. They are fetched, since a plain link can't carry the key. */
export function useDownloads(): [view: JSX.Element[], start: (path: string, query: Options) => void] {
  const [downloads, setDownloads] = useState<Download[]>([]);

  function start(path: string, query: Options): void {
    const id = JSON.stringify([path, query]);
    // It has no signal, so the file still comes after a move to another problem.
    const load: Load<void> = ({ key }) =>
      getFile(path, query, { key }).then(saveFile, (error: unknown) => Promise.reject(inPageWords(error)));
    setDownloads((all) => {
      const running = all.filter(({ hasFailed }) => !hasFailed);
      return running.some((other) => other.id === id) ? running : [...running, { id, load }];
    });
  }

  const views = downloads.map((download) => (
    <DownloadView
      key={download.id}
      download={download}
      onDone={() => setDownloads((all) => all.filter((other) => other !== download))}
    />
  ));
  return [views, start];
}
