import type { JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { MOODLE_UPLOAD_BYTES } from "../../exports/bank-size.ts";
import { ApiFailure } from "../../trial/api.ts";
import { getFile, type Options } from "../client.ts";
import { describeSize } from "../parts/labels.ts";
import { Result } from "../parts/result.tsx";
import { saveFile } from "../parts/save-file.ts";
import { useKey } from "./key.tsx";
import { ReplyView } from "./reply-view.tsx";
import { type Load, useReply } from "./use-reply.ts";
import { t } from "./words.ts";

interface Download {
  /** The same for two presses that ask for the same file. */
  id: string;
  load: Load<File>;
  hasFailed?: boolean;
}

/** The API's advice names its query options, which the page calls by other names. */
function inPageWords(error: unknown): unknown {
  if (!(error instanceof ApiFailure) || error.kind !== "invalid-query") return error;
  const labels: Record<string, string> = { count: t.tests, timeLimit: t.timeLimit, memoryLimit: t.memoryLimit };
  error.message = error.message.replace(/\b(count|timeLimit|memoryLimit)=/g, (_, name) => `${labels[name]} = `);
  return error;
}

function DownloadView({ download, onDone }: { download: Download; onDone(file: File): void }): JSX.Element {
  const reply = useReply(download.load, useKey());
  useLayoutEffect(() => {
    download.hasFailed = reply.status === "failed";
    if (reply.status === "done") onDone(reply.value);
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
  const [saved, setSaved] = useState<File>();

  function start(path: string, query: Options): void {
    const id = JSON.stringify([path, query]);
    // It has no signal, so the file still comes after a move to another problem.
    const load: Load<File> = async ({ key }) => {
      const file = await getFile(path, query, { key }).catch((error: unknown) => Promise.reject(inPageWords(error)));
      saveFile(file);
      return file;
    };
    setSaved(undefined);
    setDownloads((all) => {
      const running = all.filter(({ hasFailed }) => !hasFailed);
      return running.some((other) => other.id === id) ? running : [...running, { id, load }];
    });
  }

  const views = downloads.map((download) => (
    <DownloadView
      key={download.id}
      download={download}
      onDone={(file) => {
        setSaved(file);
        setDownloads((all) => all.filter((other) => other !== download));
      }}
    />
  ));
  if (saved?.name.endsWith(".xml") && saved.size > MOODLE_UPLOAD_BYTES) {
    views.push(
      <p key="large" class="notice warn" role="status">
        {t.largeForMoodle(describeSize(saved.size))}
      </p>,
    );
  }
  return [views, start];
}
