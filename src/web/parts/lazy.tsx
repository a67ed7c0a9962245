import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "./words.ts";

/** `import()` has no time limit of its own. */
const TIMEOUT_MS = 60_000;

interface Props<Module> {
  /** An `import()`. See scripts/bundle-pages.ts. */
  load(): Promise<Module>;
  isNeeded: boolean;
  /** For a part that is not the editor. */
  words?: Pick<typeof t, "loadingEditor" | "editorFailed">;
  children(module: Module): JSX.Element;
}

/** What needs the editor, which is downloaded when it is first needed, and then stays. */
export function WithEditor<Module>({ load, isNeeded, words = t, children }: Props<Module>): JSX.Element | null {
  const [module, setModule] = useState<Module>();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (!isNeeded) return;
    const timer = setTimeout(setFailed, TIMEOUT_MS, true);
    load()
      .then(setModule, () => setFailed(true))
      .finally(() => clearTimeout(timer));
  }, [isNeeded]);

  if (module) return children(module);
  if (!isNeeded) return null;
  // A browser remembers a failed import until the page is loaded again.
  return hasFailed ? (
    <p class="notice bad" role="alert">
      {words.editorFailed}
    </p>
  ) : (
    <p class="progress row muted">
      <progress aria-label={words.loadingEditor} /> {words.loadingEditor}…
    </p>
  );
}
