import { useEffect, useState } from "preact/hooks";
import { type Link, problemFragment, readLink } from "./link.ts";

/** What the address asks for. It follows Back and Forward, and a link pasted over the present one. */
export function useLink(): Link | undefined {
  const [link, setLink] = useState<Link>();
  useEffect(() => {
    async function follow(): Promise<void> {
      const read = await readLink(location.hash);
      if (read.fragment === location.hash) setLink(read);
    }
    void follow();
    // Not hashchange: two entries can have one address and different drafts.
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  return link;
}

export function goToProblem(id: string, method: "pushState" | "replaceState"): void {
  history[method](null, "", problemFragment(id));
  dispatchEvent(new PopStateEvent("popstate"));
}
