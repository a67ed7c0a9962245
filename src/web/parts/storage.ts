import { useEffect, useState } from "preact/hooks";

type Store = "localStorage" | "sessionStorage";

/** A browser that blocks site data throws at any use of a store, and a full store throws at a write. */
function tryStore<Result>(store: Store, use: (storage: Storage) => Result): Result | undefined {
  try {
    return use(window[store]);
  } catch {
    return undefined;
  }
}

/** Whether it was stored. The empty string stands for no value. A failed write leaves no older value behind. */
export function writeStored(store: Store, name: string, value: string): boolean {
  const isStored = tryStore(store, (storage) => {
    storage.removeItem(name);
    if (value) storage.setItem(name, value);
    return true;
  });
  return isStored ?? false;
}

export function readStored(store: Store, name: string): string {
  return tryStore(store, (storage) => storage.getItem(name)) ?? "";
}

/** State that outlives a reload, or lasts as long as the page where storage is blocked. */
export function useStored(store: Store, name: string): [string, (value: string) => void] {
  const [value, setValue] = useState(() => readStored(store, name));
  function save(next: string): void {
    setValue(next);
    writeStored(store, name, next);
  }
  return [value, save];
}

/** Has the browser ask before the page is closed or reloaded. */
export function useLeaveWarning(wouldLoseText: boolean): void {
  useEffect(() => {
    if (!wouldLoseText) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [wouldLoseText]);
}
