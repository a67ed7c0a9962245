import { expect } from "vitest";

const files = import.meta.glob<Record<string, Record<string, string[]>>>("../../src/problems/*/pins.json", {
  eager: true,
  import: "default",
});

/** Holds each generator version of a problem to the hash in its folder's pins.json. */
export function expectPinned(id: string, key: string, hashes: string[]) {
  const pinned = Object.values(files).find((file) => file[id])?.[id][key] ?? [];
  const changed = `A released seed of ${id} has changed its meaning. Undo that, and add a generator version instead`;
  expect(hashes.slice(0, pinned.length), changed).toEqual(pinned);
  const missing = `Each generator needs a pin. In pins.json beside the problem, write ${JSON.stringify({ [id]: { [key]: hashes } })}`;
  expect(pinned, missing).toEqual(hashes);
}
